import Foundation
import TintypeScene

extension View {
  /// Changes where or how each element is drawn.
  func drawing(_ effect: @escaping @MainActor (Node, Placement, Context) -> Output) -> Modified {
    wrapping { node, context in EffectNode(node, in: context.environment) { effect($0, $1, context) } }
  }

  /// Draws only what lies inside a shape.
  public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some View {
    drawing { content, placement, context in
      let outline = shape.outline(in: placement.pixelFrame, environment: context.environment)
      var output = content.place(placement.clipped(to: outline.bounds))
      output.commands = output.commands.isEmpty ? [] : [.clip(outline, style.rule, output.commands)]
      let summary = shape.summary
      output.record.properties += [.init("clip", summary.kind)] + summary.properties
      return output
    }
  }

  /// Draws only what lies inside the frame.
  public func clipped(antialiased: Bool = false) -> some View { clipShape(Rectangle()) }

  /// Draws only what lies inside the frame with its corners rounded.
  public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
    clipShape(RoundedRectangle(cornerRadius: radius, style: .circular))
  }

  /// Draws the view only where another is opaque.
  public func mask(alignment: Alignment = .center, @ViewBuilder _ mask: () -> some View) -> some View {
    let mask = mask()
    return wrapping { node, context in
      let stencil = context.node(mask, stacking: nil)
      return EffectNode(node, in: context.environment) { content, placement in
        var output = content.place(placement)
        let offer = Proposal(placement.frame.size)
        let slot = Node.Slot(
          origin: stencil.origin(aligned: alignment, in: placement.frame.size, offer), proposal: offer)
        var placed = content.place(stencil, in: slot, of: placement)
        output.commands = [.mask(placed.commands, content: output.commands)]
        placed.record.markInvisible()
        output.record.children.append(placement.record("mask", children: [placed.record]))
        return output
      }
    }
  }

  /// Draws the view only where another is opaque.
  @_disfavoredOverload
  public func mask(_ mask: some View) -> some View { self.mask { mask } }

  /// Keeps the view's place in layout, and draws nothing.
  public func hidden() -> some View {
    drawing { content, placement, _ in
      var output = content.place(placement)
      output.commands = []
      output.record = placement.record(
        output.record.kind, title: output.record.title, properties: [.init("hidden", "yes")])
      return output
    }
  }

  /// Leaves what shows of this view's frame out of snapshot comparisons, wherever layout puts it.
  ///
  /// Use it for what changes from run to run, such as a clock. This modifier is Tintype's own.
  public func snapshotMask() -> some View {
    amending { output, placement in
      output.record.isMasked = true
      output.record.frame = placement.pixelFrame
      output.commands.append(.tagged(.masked(frame: placement.pixelFrame), []))
    }
  }
}
