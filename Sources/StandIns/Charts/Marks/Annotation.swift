/// Where an annotation, a legend or an axis's title goes.
@nonexhaustive public enum AnnotationPosition: Hashable, Sendable {
  case automatic, overlay, top, bottom, leading, trailing, topLeading, topTrailing, bottomLeading, bottomTrailing

  /// Before the thing (-1), over it (0) or after it (1).
  func side(along axis: Axis) -> Int {
    let before: [Self] =
      axis == .horizontal ? [.leading, .topLeading, .bottomLeading] : [.top, .topLeading, .topTrailing]
    let after: [Self] =
      axis == .horizontal ? [.trailing, .topTrailing, .bottomTrailing] : [.bottom, .bottomLeading, .bottomTrailing]
    if before.contains(self) { return -1 }
    return after.contains(self) ? 1 : 0
  }
}

/// What is done with an annotation that reaches outside the chart.
public struct AnnotationOverflowResolution: Sendable {
  /// What an annotation must stay inside.
  @nonexhaustive public enum Boundary: Sendable { case automatic, chart, plot }

  /// What is done along one axis.
  public struct Strategy: Sendable {
    var boundary: Boundary?
    var padsScale: Bool = false

    public static let automatic: Strategy = Strategy()
    public static let disabled: Strategy = Strategy()
    public static let fit: Strategy = Strategy(boundary: .automatic)
    public static let padScale: Strategy = Strategy(boundary: .plot, padsScale: true)
    public static func fit(to boundary: Boundary) -> Strategy { Strategy(boundary: boundary) }
  }

  let x: Strategy
  let y: Strategy

  public init(x: Strategy = .automatic, y: Strategy = .automatic) {
    self.x = x
    self.y = y
  }

  public static let automatic: AnnotationOverflowResolution = Self()
}

/// What an annotation knows of its mark.
public struct AnnotationContext {
  public let targetSize: CGSize
}

struct Annotation {
  let position: AnnotationPosition
  let alignment: Alignment
  let spacing: Double
  let overflow: AnnotationOverflowResolution
  let content: (AnnotationContext) -> AnyView

  /// Where it goes beside a mark. The bounds of the plot and the chart are in the same coordinates.
  func origin(of size: CGSize, beside target: CGRect, plot: CGRect, chart: CGRect) -> CGPoint {
    func start(along axis: Axis, _ strategy: AnnotationOverflowResolution.Strategy) -> Double {
      let span = target.span(along: axis)
      let length = size.length(along: axis)
      let wanted =
        switch (position == .automatic ? .top : position).side(along: axis) {
        case -1: span.low - spacing - length
        case 1: span.high + spacing
        default: span.low + (span.length - length) * alignment.share(along: axis)
        }
      if strategy.padsScale {
        EnvironmentValues.report("annotation", "is moved into the plot, where padScale would widen the scale.")
      }
      guard let boundary = strategy.boundary else { return wanted }
      let limits = (boundary == .plot ? plot : chart).span(along: axis)
      return max(limits.low, min(wanted, limits.high - length))
    }
    return CGPoint(x: start(along: .horizontal, overflow.x), y: start(along: .vertical, overflow.y))
  }
}

extension ChartContent {
  /// Puts a view beside each mark.
  public func annotation(
    position: AnnotationPosition = .automatic, alignment: Alignment = .center, spacing: CGFloat? = nil,
    overflowResolution: AnnotationOverflowResolution = .automatic, @ViewBuilder content: () -> some View
  ) -> some ChartContent {
    let view = content()
    return annotation(
      position: position, alignment: alignment, spacing: spacing, overflowResolution: overflowResolution
    ) { _ in view }
  }

  /// Puts a view beside each mark, given the mark's size.
  public func annotation(
    position: AnnotationPosition = .automatic, alignment: Alignment = .center, spacing: CGFloat? = nil,
    overflowResolution: AnnotationOverflowResolution = .automatic,
    @ViewBuilder content: @escaping (AnnotationContext) -> some View
  ) -> some ChartContent {
    let annotation = Annotation(
      position: position, alignment: alignment, spacing: spacing?.native ?? ChartLook.annotationSpacing,
      overflow: overflowResolution
    ) { AnyView(content($0)) }
    return changingMarks { $0.annotations.append(annotation) }
  }
}
