/// SwiftUI's older, underscored way to arrange the elements of a view, which many libraries use.
public enum _VariadicView {
  public typealias Root = _VariadicView_ViewRoot
  public typealias ViewRoot = _VariadicView_ViewRoot
  public typealias UnaryViewRoot = _VariadicView_UnaryViewRoot
  public typealias MultiViewRoot = _VariadicView_MultiViewRoot
  public typealias Children = _VariadicView_Children

  /// What a root makes of a view's elements.
  public struct Tree<Root: _VariadicView_ViewRoot, Content: View>: View {
    private let root: Root
    private let content: Content

    public init(_ root: Root, @ViewBuilder content: () -> Content) {
      self.root = root
      self.content = content()
    }

    public var body: some View {
      Group(subviews: content) { subviews in withProperties(of: root) { $0.body(children: Children(subviews)) } }
    }
  }
}

/// Makes a view from the elements of another.
@MainActor @preconcurrency
public protocol _VariadicView_ViewRoot {
  associatedtype Body: View

  @ViewBuilder func body(children: _VariadicView.Children) -> Body
}

/// A root that makes one view.
public protocol _VariadicView_UnaryViewRoot: _VariadicView_ViewRoot {}
/// A root that makes several.
public protocol _VariadicView_MultiViewRoot: _VariadicView_ViewRoot {}

/// A key for a value that an element passes to a root.
public protocol _ViewTraitKey: ContainerValueKey {}

/// The elements of a view.
public struct _VariadicView_Children: RandomAccessCollection {
  /// One of them.
  public struct Element: Identifiable {
    fileprivate let subview: Subview

    public var id: AnyHashable { subview.id }

    @MainActor @preconcurrency
    public subscript<Key: _ViewTraitKey>(key: Key.Type) -> Key.Value { subview.containerValues[key] }
  }

  private let subviews: SubviewsCollection

  fileprivate init(_ subviews: SubviewsCollection) { self.subviews = subviews }

  public var startIndex: Int { 0 }
  public var endIndex: Int { subviews.count }

  public subscript(position: Int) -> Element { Element(subview: subviews[position]) }
}

extension _VariadicView_Children: View {
  public var body: some View { subviews }
}

extension _VariadicView_Children.Element: View {
  public var body: some View { subview }
}

extension View {
  /// Passes a value to the enclosing root.
  public func _trait<Key: _ViewTraitKey>(_ key: Key.Type, _ value: Key.Value) -> some View {
    containerValue(\.[trait: TraitName<Key>()], value)
  }
}

private struct TraitName<Key: _ViewTraitKey>: Hashable {}

extension ContainerValues {
  fileprivate subscript<Key>(trait name: TraitName<Key>) -> Key.Value {
    get { self[Key.self] }
    set { self[Key.self] = newValue }
  }
}
