import Foundation
import TintypeScene

/// Empty space that grows along its stack.
public struct Spacer: Sendable {
  /// The least it takes. Nil means 8 pt.
  public var minLength: CGFloat?

  public init(minLength: CGFloat? = nil) { self.minLength = minLength }
}

extension Spacer: View {
  public var body: some View {
    Primitive { [SpacerNode(axis: $0.axis, minimum: minLength ?? ViewSpacing.standardGap, in: $0.environment)] }
  }
}

final class SpacerNode: Node {
  /// Outside a stack there is none, and the spacer grows both ways.
  private let axis: Axis?
  private let minimum: Double

  init(axis: Axis?, minimum: Double, in environment: EnvironmentValues) {
    self.axis = axis
    self.minimum = minimum
    super.init(in: environment)
  }

  override var naturalPriority: Double { -.infinity }

  override func measure(_ proposal: Proposal) -> Size {
    Size(
      width: axis == .vertical ? 0 : max(minimum, proposal.width ?? 0),
      height: axis == .horizontal ? 0 : max(minimum, proposal.height ?? 0))
  }

  override func findSpacing() -> ViewSpacing { ViewSpacing.zero.only(axis.map { .along($0) } ?? .all) }

  override func draw(_ placement: Placement) -> Output {
    Output(record: placement.record("Spacer", properties: [.init("minimum length", minimum.brief)]))
  }
}

/// A thin line across its stack.
public struct Divider: Sendable {
  public init() {}
}

extension Divider: View {
  public var body: some View {
    Primitive { context in
      let environment = context.environment
      if let divider = context.itemDivider { return [divider] }
      let thickness = environment.dynamicTypeSize.isAccessibilitySize ? 1 : environment.pixelLength
      let isUpright = context.axis == .horizontal
      // iOS 26 made the separator colour fainter, but not this line.
      let line = Color(.separator).environment(\.systemLook, .iOS18)
        .frame(width: isUpright ? thickness : nil, height: isUpright ? nil : thickness)
      return [context.node(line).amended { output, _ in output.record.kind = "Divider" }]
    }
  }
}
