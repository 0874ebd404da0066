/// Views made from the elements of a collection.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
  /// The elements.
  public var data: Data
  /// Makes an element's view.
  public var content: (Data.Element) -> Content
  let identify: (Data.Element) -> ID
  /// Takes the place of `data` where the elements depend on the context.
  var lateElements: (@MainActor (Context) -> [Data.Element])?
}

/// Which position of which edition of a `ForEach` has taken an identifier.
private final class Claim {
  var edition: Int?
  var index: Int = 0
}

extension ForEach: View where Content: View {
  public var body: some View {
    Splice { context in
      if let elements = lateElements?(context.child(0)) {
        return context.fork(count: elements.count) { index, fork in
          fork.child(marked: .id(identify(elements[index]))).expand(branch: content(elements[index]))
        }
      }
      let edition = context.child(1).edition(of: self)
      return context.fork(count: data.count, isLazy: true) { index, fork in row(index, of: edition, in: fork) }
    }
  }

  @MainActor private func row(_ index: Int, of edition: Int, in context: Context) -> [Node] {
    let element = data[data.index(data.startIndex, offsetBy: index)]
    let id = AnyHashable(identify(element))
    var row = context.child(marked: .id(id))
    let claim = row.remembered(Claim.init)
    if claim.edition != edition {
      claim.edition = edition
      claim.index = index
    }
    // Rows that repeat an identifier each get a state all the same.
    if claim.index != index { row = row.child(marked: .slot(index)) }
    let nodes = row.evaluate((), given: edition) { content(element) }.map { row.child(0).expand(branch: $0) } ?? []
    for node in nodes {
      node.traits.tag = node.traits.tag ?? id
      node.traits.offset = index
    }
    context.markForScrolling(nodes, id: id)
    return nodes
  }
}

/// A view made from a collection, whose rows a list can edit.
public protocol DynamicViewContent: View {
  associatedtype Data: Collection

  /// The elements.
  var data: Data { get }
}

extension ForEach: DynamicViewContent where Content: View {}

extension ForEach where Content: View {
  /// Creates views for elements that a key path identifies.
  public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    self.init(data: data, content: content) { $0[keyPath: id] }
  }

  /// Creates views for identifiable elements.
  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data: data, content: content) { $0.id }
  }

  /// Creates views for a range of integers.
  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.init(data: data, content: content) { $0 }
  }

  /// Creates views for bindings to the elements of a collection.
  @_disfavoredOverload
  public init<C: MutableCollection & RandomAccessCollection>(
    _ data: Binding<C>, id: KeyPath<C.Element, ID>, @ViewBuilder content: @escaping (Binding<C.Element>) -> Content
  ) where Data == [Binding<C.Element>] {
    self.init(data: data.wrappedValue.indices.map { data[$0] }, content: content) { $0.wrappedValue[keyPath: id] }
  }
}
