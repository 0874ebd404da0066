import Foundation
import TintypeScene

private final class PaddingNode: WrapperNode {
  private let insets: EdgeInsets

  init(_ content: Node, insets: EdgeInsets, in environment: EnvironmentValues) {
    self.insets = insets
    super.init(content, in: environment)
    properties = [.init("padding", insets.brief)]
  }

  override func measure(_ proposal: Proposal) -> Size {
    let inner = content.size(proposal.reduced(by: insets))
    return Size(
      width: inner.width + insets.length(along: .horizontal), height: inner.height + insets.length(along: .vertical))
  }

  override func arrange(_ proposal: Proposal, in size: Size) -> [Slot] {
    [Slot(origin: Point(x: insets.leading, y: insets.top), proposal: proposal.reduced(by: insets))]
  }

  override func findSpacing() -> ViewSpacing { content.spacing.resetting(insets.edges, in: environment.look) }
}

extension EdgeInsets {
  static let standardPadding: CGFloat = 16
}

extension View {
  /// Adds space around the view.
  public func padding(_ insets: EdgeInsets) -> some View {
    wrapping { PaddingNode($0, insets: insets, in: $1.environment) }
  }

  /// Adds space on some edges: 16 pt, unless a length is given.
  public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    padding(EdgeInsets(uniform: length ?? EdgeInsets.standardPadding, on: edges))
  }

  /// Adds the same space on every edge.
  public func padding(_ length: CGFloat) -> some View { padding(.all, length) }
}
