/// One element of a view, which a container of your own can arrange.
public struct Subview: View, Identifiable {
  /// The element's identity among its siblings.
  public struct ID: Hashable, Sendable {
    fileprivate let place: Place
  }

  public nonisolated let id: ID
  let traits: Traits
  private let whole: Cell<any View>
  private let position: Context.Position

  init(of whole: Cell<any View>, at position: Context.Position, place: Place, traits: Traits) {
    id = ID(place: place)
    self.traits = traits
    self.whole = whole
    self.position = position
  }

  /// The values that the element passes to its container.
  public var containerValues: ContainerValues { ContainerValues(traits: traits) }

  /// The element is built where it is put, so that modifiers on it reach inside.
  public var body: some View {
    Splice { context in
      var inner = context.selecting(Selection(context.selection?.detail ?? .nodes, route: traits.route[...]))
      inner.position = position
      let nodes = inner.expand(whole.value)
      for node in nodes { node.traits.route = [] }
      return nodes
    }
  }
}

extension Subview: DecidesSameness {
  nonisolated func isSame(as other: Subview) -> Bool {
    MainActor.assumeIsolated {
      id == other.id && Sameness.holds(traits, other.traits) && Sameness.holds(whole.value, other.whole.value)
    }
  }
}

/// A view's elements as one pass found them. A container that is itself a subview is expanded once for each.
@MainActor
private final class KnownSubviews {
  var passNumber: Int = 0
  var subviews: [Subview] = []
}

/// The elements of a view.
public struct SubviewsCollection: RandomAccessCollection {
  private let subviews: [Subview]

  init(_ subviews: [Subview]) { self.subviews = subviews }

  @MainActor init(of view: some View, in context: Context) {
    let outline = context.remembered(KnownSubviews.init)
    if outline.passNumber != context.host.passNumber {
      outline.subviews = context.child(0).subviews(of: view)
      outline.passNumber = context.host.passNumber
    }
    subviews = outline.subviews
  }

  public var startIndex: Int { 0 }
  public var endIndex: Int { subviews.count }

  public subscript(position: Int) -> Subview { subviews[position] }

  public subscript(bounds: Range<Int>) -> SubviewsCollectionSlice {
    SubviewsCollectionSlice(subviews: subviews[bounds])
  }
}

/// Some of the elements of a view.
public struct SubviewsCollectionSlice: RandomAccessCollection {
  fileprivate let subviews: ArraySlice<Subview>

  public var startIndex: Int { subviews.startIndex }
  public var endIndex: Int { subviews.endIndex }

  public subscript(position: Int) -> Subview { subviews[position] }
  public subscript(bounds: Range<Int>) -> Self { Self(subviews: subviews[bounds]) }
}

extension SubviewsCollection: View {
  public var body: some View { Splice { $0.expand(self[indices]) } }
}

extension SubviewsCollectionSlice: View {
  public var body: some View {
    Splice { context in context.fork(count: count) { $1.expand(subviews[startIndex + $0]) } }
  }
}

/// What is made from the elements of a view.
public struct GroupElementsOfContent<Subviews: View, Content: View>: View {
  fileprivate let view: Subviews
  fileprivate let transform: (SubviewsCollection) -> Content

  public var body: some View { Splice { $0.child(1).expand(transform(SubviewsCollection(of: view, in: $0.child(0)))) } }
}

extension Group {
  /// Creates views from the elements of another.
  @MainActor @preconcurrency
  public init<Base: View, Result: View>(
    subviews view: Base, @ViewBuilder transform: @escaping (SubviewsCollection) -> Result
  ) where Content == GroupElementsOfContent<Base, Result> {
    content = GroupElementsOfContent(view: view, transform: transform)
  }
}

/// The elements of a view, which are not known until it is drawn.
public struct ForEachSubviewCollection<Content: View>: RandomAccessCollection {
  public var startIndex: Int { 0 }
  public var endIndex: Int { 0 }

  public subscript(position: Int) -> Subview { preconditionFailure("Only ForEach can read the elements of a view.") }
}

extension ForEach {
  /// Creates a view for each element of another.
  @MainActor @preconcurrency
  public init(subviews view: some View, @ViewBuilder content: @escaping (Subview) -> Content)
  where Data == ForEachSubviewCollection<Content>, ID == Subview.ID, Content: View {
    self.init(data: Data(), content: content, identify: \.id)
    lateElements = { Array(SubviewsCollection(of: view, in: $0)) }
  }
}

/// A key for a value that a view passes to its container.
public protocol ContainerValueKey {
  associatedtype Value

  /// The value where the view sets none.
  static var defaultValue: Value { get }
}

/// The values that a view passes to its container.
public struct ContainerValues {
  private struct Slot<Key: ContainerValueKey>: TraitGroup {
    var value: Key.Value = Key.defaultValue
  }

  fileprivate var traits: Traits

  /// The value for a key of your own.
  public subscript<Key: ContainerValueKey>(key: Key.Type) -> Key.Value {
    get { traits[Slot<Key>.self].value }
    set { traits[Slot<Key>.self].value = newValue }
  }

  /// The view's tag, if it is of this type.
  public func tag<V: Hashable>(for type: V.Type) -> V? { traits.tag?.base as? V }

  /// Whether the view has this tag.
  public func hasTag(_ tag: some Hashable) -> Bool { traits.tag == AnyHashable(tag) }
}

extension View {
  /// Passes a value to the enclosing container.
  public func containerValue<V>(_ keyPath: WritableKeyPath<ContainerValues, V>, _ value: V) -> some View {
    changingTraits { traits in
      var values = ContainerValues(traits: traits)
      values[keyPath: keyPath] = value
      traits = values.traits
    }
  }
}
