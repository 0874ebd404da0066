/// A tree of rows. Each row with children is a disclosure group, which starts closed.
public struct OutlineGroup<Data: RandomAccessCollection, ID: Hashable, Parent: View, Leaf: View, Subgroup>: View {
  private let roots: [Data.Element]
  private let id: KeyPath<Data.Element, ID>
  private let children: KeyPath<Data.Element, Data?>
  private let content: (Data.Element) -> Leaf

  public var body: some View {
    ForEach(roots, id: id) { element in
      if let inner = element[keyPath: children] {
        OutlineBranch(label: content(element)) {
          AnyView(Self(roots: Array(inner), id: id, children: children, content: content))
        }
      } else {
        content(element)
      }
    }
  }
}

private struct OutlineBranch<Label: View>: View {
  let label: Label
  let rows: () -> AnyView

  @State var isExpanded: Bool = false

  var body: some View { DisclosureGroup(isExpanded: $isExpanded, content: rows) { label } }
}

/// Each takes SwiftUI's arguments and means the same.
extension OutlineGroup where Parent == Leaf, Subgroup == Never {
  public typealias Element = Data.Element

  public init(
    _ data: Data, id: KeyPath<Element, ID>, children: KeyPath<Element, Data?>,
    @ViewBuilder content: @escaping (Element) -> Leaf
  ) {
    self.init(roots: Array(data), id: id, children: children, content: content)
  }

  public init(_ data: Data, children: KeyPath<Element, Data?>, @ViewBuilder content: @escaping (Element) -> Leaf)
  where Element: Identifiable, ID == Element.ID {
    self.init(data, id: \.id, children: children, content: content)
  }

  @_disfavoredOverload
  public init<Root>(
    _ root: Root, id: KeyPath<Root, ID>, children: KeyPath<Root, Data?>, @ViewBuilder content: @escaping (Root) -> Leaf
  )
  where Root == Element {
    self.init(roots: [root], id: id, children: children, content: content)
  }

  @_disfavoredOverload
  public init<Root: Identifiable>(
    _ root: Root, children: KeyPath<Root, Data?>, @ViewBuilder content: @escaping (Root) -> Leaf
  )
  where Root == Element, ID == Root.ID {
    self.init(root, id: \.id, children: children, content: content)
  }
}

/// Lists of trees. Each takes SwiftUI's arguments and means the same.
extension List {
  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, children: KeyPath<Data.Element, Data?>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  )
  where
    SelectionValue == Never, Data.Element: Identifiable, Content == OutlineGroup<Data, Data.Element.ID, Row, Row, Never>
  {
    self.init { OutlineGroup(data, children: children, content: rowContent) }
  }

  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
    @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where SelectionValue == Never, Content == OutlineGroup<Data, ID, Row, Row, Never> {
    self.init { OutlineGroup(data, id: id, children: children, content: rowContent) }
  }

  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, children: KeyPath<Data.Element, Data?>, selection: Binding<SelectionValue?>?,
    @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Data.Element: Identifiable, Content == OutlineGroup<Data, Data.Element.ID, Row, Row, Never> {
    self.init(selection: selection) { OutlineGroup(data, children: children, content: rowContent) }
  }

  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
    selection: Binding<SelectionValue?>?, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == OutlineGroup<Data, ID, Row, Row, Never> {
    self.init(selection: selection) { OutlineGroup(data, id: id, children: children, content: rowContent) }
  }

  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, children: KeyPath<Data.Element, Data?>, selection: Binding<Set<SelectionValue>>?,
    @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Data.Element: Identifiable, Content == OutlineGroup<Data, Data.Element.ID, Row, Row, Never> {
    self.init(selection: selection) { OutlineGroup(data, children: children, content: rowContent) }
  }

  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
    selection: Binding<Set<SelectionValue>>?, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == OutlineGroup<Data, ID, Row, Row, Never> {
    self.init(selection: selection) { OutlineGroup(data, id: id, children: children, content: rowContent) }
  }
}
