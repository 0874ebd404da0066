/// One column of a table.
public struct TableColumn<Row: Identifiable> {
  let title: Text
  /// What it sorts by, if it does.
  let keyPath: PartialKeyPath<Row>?
  let cell: @MainActor (Row) -> AnyView
  var minimumWidth: CGFloat?
  var maximumWidth: CGFloat?

  /// Fixes the column's width.
  public func width(_ width: CGFloat? = nil) -> Self { self.width(min: width, max: width) }

  /// Limits the column's width. Columns share the room evenly within their limits.
  @_disfavoredOverload
  public func width(min: CGFloat? = nil, ideal: CGFloat? = nil, max: CGFloat? = nil) -> Self {
    var column = self
    column.minimumWidth = min
    column.maximumWidth = max
    return column
  }
}

/// Each takes SwiftUI's arguments and means the same.
@MainActor extension TableColumn {
  public init(_ title: LocalizedStringKey, @ViewBuilder content: @escaping (Row) -> some View) {
    self.init(title: Text(title), keyPath: nil) { AnyView(content($0)) }
  }

  public init(_ title: LocalizedStringKey, value: KeyPath<Row, String>) {
    self.init(title: Text(title), keyPath: value) { AnyView(Text($0[keyPath: value])) }
  }

  public init(
    _ title: LocalizedStringKey, value: KeyPath<Row, some Comparable>,
    @ViewBuilder content: @escaping (Row) -> some View
  ) {
    self.init(title: Text(title), keyPath: value) { AnyView(content($0)) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: @escaping (Row) -> some View) {
    self.init(title: Text(title), keyPath: nil) { AnyView(content($0)) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, value: KeyPath<Row, String>) {
    self.init(title: Text(title), keyPath: value) { AnyView(Text($0[keyPath: value])) }
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, value: KeyPath<Row, some Comparable>,
    @ViewBuilder content: @escaping (Row) -> some View
  ) {
    self.init(title: Text(title), keyPath: value) { AnyView(content($0)) }
  }

  public init(_ title: Text, @ViewBuilder content: @escaping (Row) -> some View) {
    self.init(title: title, keyPath: nil) { AnyView(content($0)) }
  }

  public init(_ title: Text, value: KeyPath<Row, String>) {
    self.init(title: title, keyPath: value) { AnyView(Text($0[keyPath: value])) }
  }

  public init(_ title: Text, value: KeyPath<Row, some Comparable>, @ViewBuilder content: @escaping (Row) -> some View) {
    self.init(title: title, keyPath: value) { AnyView(content($0)) }
  }
}

/// Builds a table's columns from the statements of a closure.
@resultBuilder
public struct TableColumnBuilder<Row: Identifiable> {
  public typealias Columns = [TableColumn<Row>]

  public static func buildExpression(_ column: TableColumn<Row>) -> Columns { [column] }
  public static func buildBlock(_ parts: Columns...) -> Columns { parts.flatMap { $0 } }
  public static func buildOptional(_ part: Columns?) -> Columns { part ?? [] }
  public static func buildEither(first: Columns) -> Columns { first }
  public static func buildEither(second: Columns) -> Columns { second }
}
