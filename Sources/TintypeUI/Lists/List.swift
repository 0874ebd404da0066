import Foundation

/// Rows in a scrolling column. Those that are scrolled far away are not built.
public struct List<SelectionValue: Hashable, Content: View>: View {
  private let content: Content
  private var selection: ListSelection?

  public init(selection: Binding<Set<SelectionValue>>?, @ViewBuilder content: () -> Content) {
    self.content = content()
    self.selection = selection.map(ListSelection.init(several:))
  }

  public init(selection: Binding<SelectionValue?>?, @ViewBuilder content: () -> Content) {
    self.content = content()
    self.selection = selection.map(ListSelection.init(one:))
  }

  public init(@ViewBuilder content: () -> Content) where SelectionValue == Never { self.content = content() }

  public var body: some View {
    Primitive { context in
      // Measured: a form takes the rows of a list inside it as its own.
      if context.isWholeRow, context.environment[ListSettings.self].isForm { return context.expand(content) }
      let list = ListBuilder.node(
        content, kind: "List", in: context.changing { $0[ListSettings.self].selection = selection })
      if let selection, !selection.isMultiple || context.environment.editMode?.wrappedValue.isEditing != true {
        list.request(Request(at: context.place) { (bars: inout BarContents) in bars.selection = selection })
      }
      return [list]
    }
  }
}

extension List {
  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, Data.Element.ID, Row>, Data.Element: Identifiable, SelectionValue == Never {
    content = ForEach(data, content: rowContent)
  }

  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, ID, Row>, SelectionValue == Never {
    content = ForEach(data, id: id, content: rowContent)
  }

  public init<Row: View>(_ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> Row)
  where Content == ForEach<Range<Int>, Int, Row>, SelectionValue == Never {
    content = ForEach(data, content: rowContent)
  }

  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, selection: Binding<SelectionValue?>?, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, Data.Element.ID, Row>, Data.Element: Identifiable {
    self.init(selection: selection) { ForEach(data, content: rowContent) }
  }

  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, selection: Binding<Set<SelectionValue>>?, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, Data.Element.ID, Row>, Data.Element: Identifiable {
    self.init(selection: selection) { ForEach(data, content: rowContent) }
  }

  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<SelectionValue?>?,
    @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, ID, Row> {
    self.init(selection: selection) { ForEach(data, id: id, content: rowContent) }
  }

  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<Set<SelectionValue>>?,
    @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, ID, Row> {
    self.init(selection: selection) { ForEach(data, id: id, content: rowContent) }
  }
}

/// A look for lists. As in SwiftUI, only the built-in ones exist.
public protocol ListStyle {}

/// Sections on rounded cards.
public struct InsetGroupedListStyle: ListStyle { public init() {} }
/// The style that suits the list's place, which on iOS is inset and grouped.
public struct DefaultListStyle: ListStyle { public init() {} }
/// Sections on plates as wide as the list.
public struct GroupedListStyle: ListStyle { public init() {} }
/// Rows on the plain background.
public struct PlainListStyle: ListStyle { public init() {} }
/// Rows on the plain background, as in the plain style.
public struct InsetListStyle: ListStyle { public init() {} }
/// Bare rows on an iPad, and cards on a phone. Its sections can collapse.
public struct SidebarListStyle: ListStyle { public init() {} }

extension ListStyle where Self == DefaultListStyle {
  public static var automatic: Self { Self() }
}

extension ListStyle where Self == SidebarListStyle {
  public static var sidebar: Self { Self() }
}

extension ListStyle where Self == InsetGroupedListStyle {
  public static var insetGrouped: Self { Self() }
}

extension ListStyle where Self == GroupedListStyle {
  public static var grouped: Self { Self() }
}

extension ListStyle where Self == InsetListStyle {
  public static var inset: Self { Self() }
}

extension ListStyle where Self == PlainListStyle {
  public static var plain: Self { Self() }
}

extension View {
  /// Sets the style of the lists inside.
  public func listStyle(_ style: some ListStyle) -> some View {
    let chosen: ListSettings.Style =
      switch style {
      case is PlainListStyle: .plain
      case is InsetListStyle: .inset
      case is GroupedListStyle: .grouped
      default: .insetGrouped
      }
    let isSidebar = style is SidebarListStyle
    return changingEnvironment { environment in
      let isRegular = environment.horizontalSizeClass == .regular
      environment[ListSettings.self].style = isSidebar && isRegular ? .sidebar : chosen
      environment[ListSettings.self].hasCollapsibleSections = isSidebar
    }
    .wrapping { node, context in
      guard isSidebar, context.environment.horizontalSizeClass != .regular else { return node }
      return node.diagnosed("listStyle(.sidebar)", "is drawn with the headers of an inset grouped list.")
    }
  }
}
