import TintypeScene

/// The first of its views whose ideal size fits, or else the last.
public struct ViewThatFits<Content: View>: View {
  private let axes: Axis.Set
  private let content: Content

  public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
    self.axes = axes
    self.content = content()
  }

  public var body: some View {
    Primitive { context in
      let inner = context.along(nil)
      let choices = Alternatives(inner.subviews(of: content), in: inner)
      guard let first = choices.node(at: 0) else { return [] }
      return [ChoiceNode(first, among: choices, axes: axes, in: context.environment)]
    }
  }
}

/// Builds each view only once those before it have been found not to fit.
@MainActor
private final class Alternatives {
  private var unbuilt: ArraySlice<Subview>
  private var built: [Node] = []
  private let context: Context

  init(_ views: [Subview], in context: Context) {
    unbuilt = views[...]
    self.context = context
  }

  func node(at index: Int) -> Node? {
    while index >= built.count, let next = unbuilt.popFirst() {
      built += context.expand(next).map { $0.named("ViewThatFits") }
    }
    return index < built.count ? built[index] : nil
  }

  func isLast(_ index: Int) -> Bool { unbuilt.isEmpty && index == built.count - 1 }
}

private final class ChoiceNode: Node {
  private let axes: [Axis]
  private let alternatives: Alternatives

  init(_ first: Node, among alternatives: Alternatives, axes: Axis.Set, in environment: EnvironmentValues) {
    self.axes = Axis.allCases.filter { axes.contains(Axis.Set($0)) }
    self.alternatives = alternatives
    super.init([first], in: environment)
    hasExplicitGuides = true
  }

  override func measure(_ proposal: Proposal) -> Size { choice(proposal).size(proposal) }

  override func findGuide(_ key: AlignmentKey, _ proposal: Proposal) -> Double? {
    choice(proposal).explicitGuide(key, proposal)
  }

  override func draw(_ placement: Placement) -> Output { choice(placement.proposal).place(placement) }

  private func choice(_ proposal: Proposal) -> Node {
    let ideal = axes.reduce(proposal) { $0.setting($1, to: nil) }
    let fits = { [axes] (node: Node) in axes.allSatisfy { node.size(ideal)[$0] <= (proposal[$0] ?? .infinity) + 1e-6 } }
    var chosen = children[0]
    var index = 0
    while !alternatives.isLast(index), !fits(chosen), let next = alternatives.node(at: index + 1) {
      chosen = next
      index += 1
    }
    return chosen
  }
}
