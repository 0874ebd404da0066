/// A reusable change to a view.
@MainActor @preconcurrency
public protocol ViewModifier {
  associatedtype Body: View
  /// The view that the modifier is applied to.
  typealias Content = _ViewModifier_Content<Self>

  /// Returns the changed view.
  @ViewBuilder @MainActor @preconcurrency func body(content: Content) -> Body
}

/// The view that a modifier is applied to.
public struct _ViewModifier_Content<Modifier: ViewModifier>: View {
  let content: any View
  fileprivate var sighting: ContentSighting?

  public var body: some View {
    Splice { context in
      guard let sighting, !context.isOutlining, context.selection?.route.isEmpty != false else {
        return context.expand(content)
      }
      let nodes = context.selecting(context.selection ?? Selection()).expand(content)
      if nodes.count > 1 { sighting.elements = context.subviews(for: nodes, of: content) }
      sighting.nodeCount = nodes.count
      return nodes
    }
  }
}

/// What a modifier's content turned out to be, when its body was last expanded.
@MainActor
private final class ContentSighting {
  var elements: [Subview] = []
  var nodeCount: Int = 0
  /// The pass that found that the modifier must be applied to each element.
  var dividedIn: Int?
}

/// A view, or a modifier, with a modifier applied.
public struct ModifiedContent<Content, Modifier> {
  public var content: Content
  public var modifier: Modifier

  public init(content: Content, modifier: Modifier) {
    self.content = content
    self.modifier = modifier
  }
}

extension ModifiedContent: View where Content: View, Modifier: ViewModifier {
  public var body: some View {
    Splice { context in
      let sighting = context.child(-2).remembered(ContentSighting.init)
      if sighting.dividedIn != context.host.passNumber {
        sighting.elements = []
        let nodes = apply(to: _ViewModifier_Content(content: content, sighting: sighting), in: context)
        // A body that only passes its content on, and keeps no state, is already applied to each element.
        let isDivisible = nodes.count != sighting.nodeCount || TypeDescription.of(modifier).holdsState
        guard sighting.elements.count > 1, isDivisible else { return nodes }
        sighting.dividedIn = context.host.passNumber
        return applyToEach(
          of: sighting.elements, in: context.selection == nil ? context : context.selecting(Selection()))
      }
      return applyToEach(of: sighting.elements, in: context)
    }
  }

  @MainActor private func applyToEach(of elements: [Subview], in context: Context) -> [Node] {
    context.fork(count: elements.count) { index, fork in
      let element = elements[index]
      let own = fork.child(marked: .id(element.id))
      let nodes = apply(to: _ViewModifier_Content(content: element), in: own)
      for node in nodes {
        node.traits.place = node.traits.place ?? own.place
        node.traits.tag = node.traits.tag ?? element.traits.tag
      }
      return nodes
    }
  }

  @MainActor private func apply(to content: Modifier.Content, in context: Context) -> [Node] {
    context.expand(bodyOf: modifier, given: content) { $0.body(content: content) }
  }
}

extension ModifiedContent: ViewModifier where Content: ViewModifier, Modifier: ViewModifier {
  public func body(content: _ViewModifier_Content<Self>) -> some View {
    content.modifier(self.content).modifier(modifier)
  }
}

/// A modifier that changes nothing.
public struct EmptyModifier: ViewModifier {
  public static var identity: EmptyModifier { EmptyModifier() }

  public init() {}

  public func body(content: Content) -> some View { content }
}

/// A modifier that turns into another, given the environment.
public protocol EnvironmentalModifier: ViewModifier {
  associatedtype ResolvedModifier: ViewModifier

  /// Returns the modifier to apply.
  func resolve(in environment: EnvironmentValues) -> ResolvedModifier
}

extension EnvironmentalModifier {
  public func body(content: _ViewModifier_Content<Self>) -> some View {
    withEnvironment { content.modifier(resolve(in: $0)) }
  }
}

extension ViewModifier {
  /// Returns this modifier followed by another.
  public nonisolated func concat<T>(_ modifier: T) -> ModifiedContent<Self, T> {
    ModifiedContent(content: self, modifier: modifier)
  }
}

extension View {
  /// Applies a modifier.
  public nonisolated func modifier<T>(_ modifier: T) -> ModifiedContent<Self, T> {
    ModifiedContent(content: self, modifier: modifier)
  }
}
