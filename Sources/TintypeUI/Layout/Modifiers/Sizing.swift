import Foundation
import TintypeScene

/// Whether content fits inside its space, or covers it.
public enum ContentMode: CaseIterable, Hashable, Sendable { case fit, fill }

/// A modifier that only changes what its content is offered.
private final class OfferNode: WrapperNode {
  private let offer: (Node, Proposal) -> Proposal

  init(_ content: Node, _ property: ViewRecord.Property, offer: @escaping (Node, Proposal) -> Proposal) {
    self.offer = offer
    super.init(content, in: content.environment)
    properties = [property]
  }

  override func measure(_ proposal: Proposal) -> Size { content.size(offer(content, proposal)) }
  override func arrange(_ proposal: Proposal, in size: Size) -> [Slot] { [Slot(proposal: offer(content, proposal))] }
}

extension Proposal {
  fileprivate func shaped(to ratio: Double, _ mode: ContentMode) -> Proposal {
    guard ratio > 0, ratio.isFinite else { return self }
    let widths = [width, height.map { $0 * ratio }].compactMap { $0 }
    guard let chosen = mode == .fit ? widths.min() : widths.max() else { return self }
    return Proposal(width: chosen, height: chosen / ratio)
  }
}

extension View {
  /// Gives the view its ideal length along some axes, whatever it is offered.
  public func fixedSize(horizontal: Bool, vertical: Bool) -> some View {
    let axes =
      switch (horizontal, vertical) {
      case (true, true): "both"
      case (true, false): "horizontal"
      case (false, true): "vertical"
      case (false, false): "neither"
      }
    return wrapping { node, _ in
      OfferNode(node, .init("fixed size", axes)) {
        Proposal(width: horizontal ? nil : $1.width, height: vertical ? nil : $1.height)
      }
    }
  }

  /// Gives the view its ideal size, whatever it is offered.
  public func fixedSize() -> some View { fixedSize(horizontal: true, vertical: true) }

  /// Offers the view a size with this ratio of width to height, or with the ratio of its ideal size.
  public func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
    let description = (aspectRatio.map { $0.brief + " " } ?? "") + (contentMode == .fit ? "fit" : "fill")
    return wrapping { node, _ in
      OfferNode(node, .init("aspect ratio", description)) { content, proposal in
        let ratio = aspectRatio?.native ?? content.size(.unspecified).width / content.size(.unspecified).height
        return proposal.shaped(to: ratio, contentMode)
      }
    }
  }

  /// Offers the view a size with the proportions of another.
  public func aspectRatio(_ aspectRatio: CGSize, contentMode: ContentMode) -> some View {
    self.aspectRatio(aspectRatio.width / aspectRatio.height, contentMode: contentMode)
  }

  /// Fits the view inside its space, keeping its proportions.
  public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }

  /// Covers the view's space, keeping its proportions.
  public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }
}
