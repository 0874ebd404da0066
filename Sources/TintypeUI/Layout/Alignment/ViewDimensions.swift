import Foundation
import TintypeScene

/// A view's size and alignment guides, for one proposal.
public struct ViewDimensions {
  private let size: Size
  private let explicitGuide: (AlignmentKey) -> Double?

  public var width: CGFloat { size.width }
  public var height: CGFloat { size.height }

  init(box: Size) {
    size = box
    explicitGuide = { _ in nil }
  }

  @MainActor init(_ node: Node, _ proposal: Proposal) {
    size = node.size(proposal)
    explicitGuide = { key in MainActor.assumeIsolated { node.explicitGuide(key, proposal) } }
  }

  /// The guide's position.
  public subscript(guide: HorizontalAlignment) -> CGFloat { value(of: guide.key) }
  /// The guide's position.
  public subscript(guide: VerticalAlignment) -> CGFloat { value(of: guide.key) }
  /// The guide's position, if the view sets it.
  public subscript(explicit guide: HorizontalAlignment) -> CGFloat? { explicitGuide(guide.key).map { CGFloat($0) } }
  /// The guide's position, if the view sets it.
  public subscript(explicit guide: VerticalAlignment) -> CGFloat? { explicitGuide(guide.key).map { CGFloat($0) } }

  private func value(of key: AlignmentKey) -> Double {
    explicitGuide(key) ?? (key.fraction == nil ? key.id.defaultValue(in: self) : key.value(in: size))
  }
}

private final class GuideNode: WrapperNode {
  private let key: AlignmentKey
  private let compute: (ViewDimensions) -> CGFloat

  init(_ content: Node, key: AlignmentKey, compute: @escaping (ViewDimensions) -> CGFloat) {
    self.key = key
    self.compute = compute
    super.init(content, in: content.environment)
    hasExplicitGuides = true
  }

  override func findGuide(_ key: AlignmentKey, _ proposal: Proposal) -> Double? {
    key == self.key ? compute(ViewDimensions(content, proposal)) : content.explicitGuide(key, proposal)
  }

  override func draw(_ placement: Placement) -> Output {
    var output = content.place(placement)
    output.note("alignment guide", "\(key.name) \(guide(key, placement.proposal).brief)")
    return output
  }
}

extension View {
  /// Sets where a horizontal guide lies in this view.
  public func alignmentGuide(_ guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
    -> some View
  {
    wrapping { node, _ in GuideNode(node, key: guide.key, compute: computeValue) }
  }

  /// Sets where a vertical guide lies in this view.
  public func alignmentGuide(_ guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
    -> some View
  {
    wrapping { node, _ in GuideNode(node, key: guide.key, compute: computeValue) }
  }
}
