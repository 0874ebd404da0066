import Foundation

/// Rows of views whose columns line up. A view outside a `GridRow` spans every column.
public struct Grid<Content: View>: View {
  private let layout: GridLayout
  private let content: Content

  public init(
    alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    layout = GridLayout(alignment: alignment, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
    self.content = content()
  }

  public var body: some View { Primitive { [layout.node($0.along(.vertical).expand(content), in: $0.environment)] } }
}

/// The layout of a `Grid`, for use with `AnyLayout`.
public struct GridLayout: BuiltInLayout {
  public var alignment: Alignment
  public var horizontalSpacing: CGFloat?
  public var verticalSpacing: CGFloat?

  public init(alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil) {
    self.alignment = alignment
    self.horizontalSpacing = horizontalSpacing
    self.verticalSpacing = verticalSpacing
  }

  public static var layoutProperties: LayoutProperties { LayoutProperties(.vertical) }

  func node(_ children: [Node], in environment: EnvironmentValues) -> Node {
    GridNode(
      children, alignment: alignment, columnGap: horizontalSpacing?.native ?? ViewSpacing.standardGap,
      rowGap: verticalSpacing?.native, in: environment)
  }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    size(of: subviews, proposal)
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    place(subviews, in: bounds, proposal)
  }
}

/// One row of a `Grid`.
public struct GridRow<Content: View>: View {
  private let alignment: VerticalAlignment?
  private let content: Content

  public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content) {
    self.alignment = alignment
    self.content = content()
  }

  public var body: some View {
    Primitive { context in
      let cells = context.along(nil).expand(content)
      let row = Cell(alignment)
      for cell in cells { cell.traits[GridTraits.self].row = row }
      return cells
    }
  }
}

struct GridTraits: TraitGroup {
  /// Shared by the cells of one row, and holds its alignment.
  var row: Cell<VerticalAlignment?>?
  var span: Int = 1
  var columnAlignment: HorizontalAlignment?
  var anchor: UnitPoint?
  var unsizedAxes: Axis.Set = []
}

extension View {
  /// Makes a grid's cell span several columns.
  public func gridCellColumns(_ count: Int) -> some View {
    changingTraits { $0[GridTraits.self].span = min(max(1, count), 1_000) }
  }

  /// Aligns every cell in this one's column.
  public func gridColumnAlignment(_ guide: HorizontalAlignment) -> some View {
    changingTraits { $0[GridTraits.self].columnAlignment = guide }
  }

  /// Aligns this view in its cell.
  public func gridCellAnchor(_ anchor: UnitPoint) -> some View {
    changingTraits { $0[GridTraits.self].anchor = anchor }
  }

  /// Keeps this cell from asking its column or row for space.
  public func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View {
    changingTraits { $0[GridTraits.self].unsizedAxes = axes }
  }
}
