import Foundation
import TintypeScene

/// A plate beside a view, with an arrow that points at it. Its lengths are estimated.
@MainActor
struct Popover {
  private static let arrowLength: Double = 13
  private static let screenMargin: Double = 10

  let source: Rect
  /// The popover's own edge that has the arrow, if the view has a wish.
  let arrowEdge: Edge?
  let occasion: Occasion

  private var room: Rect { occasion.safeArea.outset(by: -Self.screenMargin) }

  func layer(holding content: Node, cornerRadius: CGFloat?, plate: some View, in context: Context) -> Layer {
    var size = content.size(.unspecified)
    size.width = min(size.width, room.width)
    size.height = min(content.size(Proposal(width: size.width)).height, room.height)
    let edges = (arrowEdge.map { [leftToRight($0)] } ?? []) + [.top, .bottom, .leading, .trailing]
    let edge = edges.first { spare(for: size, arrowAt: $0) >= 0 } ?? (source.midY < room.midY ? .top : .bottom)
    let frame = frame(of: size, arrowAt: edge).moved(into: room)
    let radius = min(cornerRadius ?? occasion.look.menus.cornerRadius, size.width / 2, size.height / 2)
    let body = RoundedRectangle(cornerRadius: radius).outline(in: frame, inset: 0)
    let arrow = arrow(at: edge, of: frame, radius: radius)
    let backdrop = plate.padding(-Self.arrowLength).amending { output, _ in
      output.commands = [.clip(arrow, .nonZero, output.commands), .clip(body, .nonZero, output.commands)]
    }
    let view = Modified { _ in [content] }.frame(width: size.width, height: size.height)
      .clipShape(RoundedRectangle(cornerRadius: radius)).background { backdrop }
    return Layer(node: context.node(view), frame: frame, underlay: [Layer.shadow(of: body)])
  }

  private func leftToRight(_ edge: Edge) -> Edge {
    guard occasion.environment.isRightToLeft, edge == .leading || edge == .trailing else { return edge }
    return edge == .leading ? .trailing : .leading
  }

  private func spare(for size: Size, arrowAt edge: Edge) -> Double {
    let frame = frame(of: size, arrowAt: edge)
    return switch edge {
    case .top: room.maxY - frame.maxY
    case .bottom: frame.y - room.y
    case .leading: room.maxX - frame.maxX
    case .trailing: frame.x - room.x
    }
  }

  private func frame(of size: Size, arrowAt edge: Edge) -> Rect {
    var origin = Point(x: source.midX - size.width / 2, y: source.midY - size.height / 2)
    switch edge {
    case .top: origin.y = source.maxY + Self.arrowLength
    case .bottom: origin.y = source.y - Self.arrowLength - size.height
    case .leading: origin.x = source.maxX + Self.arrowLength
    case .trailing: origin.x = source.x - Self.arrowLength - size.width
    }
    return Rect(origin: origin, size: size)
  }

  /// Its base reaches under the plate, so that no seam shows.
  private func arrow(at edge: Edge, of frame: Rect, radius: Double) -> Outline {
    let axis: Axis = edge == .top || edge == .bottom ? .vertical : .horizontal
    let across = axis.other
    let outwards: Double = edge == .top || edge == .leading ? -1 : 1
    let center = frame.point(at: .center)
    let reach = max(0, frame.size[across] / 2 - radius - Self.arrowLength)
    var tip = center
    tip[across] += min(max(source.point(at: .center)[across] - center[across], -reach), reach)
    tip[axis] += outwards * (frame.size[axis] / 2 + Self.arrowLength - 1)
    let corners = [-1.0, 1].map { side in
      var corner = tip
      corner[axis] -= outwards * (Self.arrowLength + 2)
      corner[across] += side * (Self.arrowLength + 4)
      return corner
    }
    return Outline(elements: [.move(tip), .line(corners[0]), .line(corners[1]), .close])
  }
}

extension Layer {
  /// The wide, faint shadow of what floats over a screen that is not dimmed.
  static func shadow(of outline: Outline) -> DrawCommand {
    let shade = DrawCommand.fill(outline, .nonZero, .solid(RGBA(hex: 0, alpha: 0.2)))
    let around = Outline(elements: Outline(rect: outline.bounds.outset(by: 90)).elements + outline.elements)
    return .clip(around, .evenOdd, [.transform(Transform(ty: 6), [.blur(sigma: 22, [shade])])])
  }
}

extension Rect {
  /// Moved as little as it must be to lie in an area.
  func moved(into area: Rect) -> Rect {
    Rect(
      x: max(area.x, min(x, area.maxX - width)), y: max(area.y, min(y, area.maxY - height)), width: width,
      height: height)
  }
}
