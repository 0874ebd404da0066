import Foundation
import TintypeScene

/// What a frame asks for along one axis.
private struct FrameLength {
  var minimum: Double?
  var ideal: Double?
  var maximum: Double?

  var isConstrained: Bool { minimum != nil || ideal != nil || maximum != nil }
  var fixed: Double? { minimum == maximum ? minimum : nil }

  /// Whether a length is one that SwiftUI calls invalid. Those are mended here, and reported.
  var isInvalid: Bool {
    [minimum, ideal].contains { $0.map { !($0 >= 0 && $0.isFinite) } ?? false }
      || maximum.map { !($0 >= minimum ?? 0) } ?? false
  }

  var mended: FrameLength {
    let least = minimum.flatMap { $0.isFinite ? max(0, $0) : nil }
    return FrameLength(
      minimum: least, ideal: ideal.flatMap { $0.isFinite ? max(0, $0) : nil },
      maximum: maximum.flatMap { $0.isNaN ? nil : max($0, least ?? 0) })
  }

  func clamp(_ length: Double) -> Double { min(max(length, minimum ?? 0), maximum ?? .infinity) }

  func offer(_ proposed: Double?) -> Double? { (proposed ?? ideal).map(clamp) }

  func length(proposed: Double?, content: Double) -> Double {
    guard let offered = offer(proposed) else { return clamp(content) }
    if proposed == nil || (minimum != nil && maximum != nil) { return offered }
    if let minimum { return max(minimum, min(content, offered)) }
    if let maximum { return min(maximum, max(content, offered)) }
    return content
  }

  /// What the content is offered once the frame's own length is known.
  func finalOffer(_ proposed: Double?, length: Double) -> Double? {
    guard isConstrained else { return proposed }
    let isFree = proposed == nil && ideal == nil && length > minimum ?? -1 && length < maximum ?? .infinity
    return isFree ? nil : length
  }

  func describe(_ name: String) -> [String] {
    if let fixed { return ["\(name) \(fixed.brief)"] }
    return [("min", minimum), ("ideal", ideal), ("max", maximum)].compactMap { word, length in
      length.map { "\(word) \(name) \($0.brief)" }
    }
  }
}

private final class FrameNode: WrapperNode {
  private let width: FrameLength
  private let height: FrameLength
  private let alignment: Alignment

  init(_ content: Node, width: FrameLength, height: FrameLength, alignment: Alignment, in context: Context) {
    self.width = width.mended
    self.height = height.mended
    self.alignment = alignment
    super.init(content, in: context.environment)
    let parts = width.describe("width") + height.describe("height") + (alignment == .center ? [] : [alignment.name])
    let description = parts.joined(separator: ", ")
    properties = [.init("frame", description)]
    if width.isInvalid || height.isInvalid {
      _ = diagnosed(
        "frame(\(description))", "has a negative, infinite or contradictory length. The nearest valid frame is drawn.")
    }
  }

  override var naturalPriority: Double { 0 }

  override func measure(_ proposal: Proposal) -> Size {
    if let width = width.fixed, let height = height.fixed { return Size(width: width, height: height) }
    let inner = content.size(Proposal(width: width.offer(proposal.width), height: height.offer(proposal.height)))
    return Size(
      width: width.length(proposed: proposal.width, content: inner.width),
      height: height.length(proposed: proposal.height, content: inner.height))
  }

  override func arrange(_ proposal: Proposal, in size: Size) -> [Slot] {
    let offer = Proposal(
      width: width.finalOffer(proposal.width, length: size.width),
      height: height.finalOffer(proposal.height, length: size.height))
    return [Slot(origin: content.origin(aligned: alignment, in: size, offer), proposal: offer)]
  }

  override func findSpacing() -> ViewSpacing {
    if content is SpacerNode { return content.spacing }
    var edges: Edge.Set = width.isConstrained ? .horizontal : []
    if height.isConstrained { edges.insert(.vertical) }
    return content.spacing.resetting(edges, in: environment.look)
  }
}

extension View {
  /// Puts the view in a frame of a fixed width, height or both.
  public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center) -> some View {
    frame(
      minWidth: width, idealWidth: width, maxWidth: width, minHeight: height, idealHeight: height, maxHeight: height,
      alignment: alignment)
  }

  /// Puts the view in a frame that grows and shrinks within limits.
  @_disfavoredOverload
  public func frame(
    minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil, minHeight: CGFloat? = nil,
    idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil, alignment: Alignment = .center
  ) -> some View {
    let width = FrameLength(minimum: minWidth?.native, ideal: idealWidth?.native, maximum: maxWidth?.native)
    let height = FrameLength(minimum: minHeight?.native, ideal: idealHeight?.native, maximum: maxHeight?.native)
    return wrapping { FrameNode($0, width: width, height: height, alignment: alignment, in: $1) }
  }

  /// Sizes the view from the nearest scroll view, or else from the screen.
  public func containerRelativeFrame(
    _ axes: Axis.Set, alignment: Alignment = .center,
    _ length: @escaping (CGFloat, Axis) -> CGFloat = { length, _ in length }
  ) -> some View {
    modifier(ContainerRelativeFrame(axes: axes, alignment: alignment, length: length))
  }

  /// Sizes the view as `span` of `count` columns or rows of the nearest scroll view, or else of the screen.
  public func containerRelativeFrame(
    _ axes: Axis.Set, count: Int, span: Int = 1, spacing: CGFloat, alignment: Alignment = .center
  ) -> some View {
    containerRelativeFrame(axes, alignment: alignment) { length, _ in
      (length + spacing) / CGFloat(max(1, count)) * CGFloat(span) - spacing
    }
  }
}

private struct ContainerRelativeFrame: ViewModifier {
  let axes: Axis.Set
  let alignment: Alignment
  let length: (CGFloat, Axis) -> CGFloat
  @State private var container: Size?

  func body(content: Content) -> some View {
    withEnvironment { environment in
      let size = container ?? Size(environment.screenSize)
      content.frame(
        width: axes.contains(.horizontal) ? length(size.width, .horizontal) : nil,
        height: axes.contains(.vertical) ? length(size.height, .vertical) : nil, alignment: alignment)
    }
    .whenPlaced { context, _, placement in
      context.watch(placement.container.size, initial: true) { container = $1 }
    }
  }
}
