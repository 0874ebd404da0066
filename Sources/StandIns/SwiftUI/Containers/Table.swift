/// Rows in columns. As on iOS, a compact width shows only the first column, without its title.
public struct Table<Row: Identifiable>: View {
  private let rows: [Row]
  private let columns: [TableColumn<Row>]
  private let selection: Set<Row.ID>
  private let sorting: KeyPathComparator<Row>?

  @Environment(\.horizontalSizeClass) private var sizeClass: UserInterfaceSizeClass?

  /// Between columns. Estimated.
  private static var gap: CGFloat { 16 }

  private init(
    rows: some Sequence<Row>, columns: [TableColumn<Row>], selection: Set<Row.ID>, sorting: KeyPathComparator<Row>?
  ) {
    self.rows = Array(rows)
    self.columns = columns
    self.selection = selection
    self.sorting = sorting
  }

  public var body: some View {
    List {
      if sizeClass != .compact { line(title).font(.subheadline.weight(.semibold)).accessibilityAddTraits(.isHeader) }
      ForEach(rows) { row in
        Group {
          if sizeClass == .compact { columns.first?.cell(row) } else { line { $0.cell(row) } }
        }
        .listRowBackground(selection.contains(row.id) ? Color(.systemGray4) : nil)
      }
    }
    .listStyle(.plain)
  }

  private func line(@ViewBuilder _ cell: @escaping (TableColumn<Row>) -> some View) -> some View {
    HStack(spacing: Self.gap) {
      ForEach(columns.indices, id: \.self) { index in
        let column = columns[index]
        HStack { cell(column) }.lineLimit(1)
          .frame(minWidth: column.minimumWidth ?? 0, maxWidth: column.maximumWidth ?? .infinity, alignment: .leading)
      }
    }
  }

  @ViewBuilder private func title(of column: TableColumn<Row>) -> some View {
    column.title
    if let sorting, sorting.keyPath == column.keyPath {
      Image(systemName: sorting.order == .forward ? "chevron.up" : "chevron.down").imageScale(.small).foregroundStyle(
        .tint)
    }
  }
}

/// Each takes SwiftUI's arguments and means the same.
extension Table {
  public init(
    _ data: some RandomAccessCollection<Row>, sortOrder: Binding<[KeyPathComparator<Row>]>? = nil,
    @TableColumnBuilder<Row> columns: () -> [TableColumn<Row>]
  ) {
    self.init(rows: data, columns: columns(), selection: [], sorting: sortOrder?.wrappedValue.first)
  }

  public init(
    _ data: some RandomAccessCollection<Row>, selection: Binding<Row.ID?>,
    sortOrder: Binding<[KeyPathComparator<Row>]>? = nil, @TableColumnBuilder<Row> columns: () -> [TableColumn<Row>]
  ) {
    self.init(
      rows: data, columns: columns(), selection: selection.wrappedValue.map { [$0] } ?? [],
      sorting: sortOrder?.wrappedValue.first)
  }

  public init(
    _ data: some RandomAccessCollection<Row>, selection: Binding<Set<Row.ID>>,
    sortOrder: Binding<[KeyPathComparator<Row>]>? = nil, @TableColumnBuilder<Row> columns: () -> [TableColumn<Row>]
  ) {
    self.init(rows: data, columns: columns(), selection: selection.wrappedValue, sorting: sortOrder?.wrappedValue.first)
  }
}
