/// Views that take modifiers together, and are laid out one by one by their container.
public struct Group<Content> {
  let content: Content
}

extension Group: View where Content: View {
  /// Creates a group of views.
  public nonisolated init(@ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View { Splice { $0.expand(content) } }
}

/// A view with nothing in it. It takes no space, even with a frame.
public struct EmptyView: Sendable {
  public init() {}
}

extension EmptyView: View {
  public var body: some View { Splice { $0.emptyViewTakesSpace ? [Node(in: $0.environment)] : [] } }
}

/// A view whose type is hidden.
public struct AnyView {
  package let content: any View

  public init(_ view: some View) { content = view }
  public init(erasing view: some View) { content = view }
}

extension AnyView: View {
  public var body: some View { Splice { $0.child(marked: .type(content.typeIdentity)).expand(content) } }
}

extension View {
  /// Gives the view an identity. Its state starts afresh when the identity changes.
  public func id(_ id: some Hashable) -> some View {
    modified { context in
      let nodes = context.child(marked: .id(id)).expand(self)
      context.markForScrolling(nodes, id: id)
      return nodes
    }
  }

  /// Marks the value that a picker or a tab view selects this view by.
  public func tag(_ tag: some Hashable, includeOptional: Bool = true) -> some View {
    changingTraits(ending: .pages) { $0.tag = AnyHashable(tag) }
  }
}
