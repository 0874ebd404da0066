import Foundation

struct ListSettings: EnvironmentGroup {
  /// An inset list is a plain one with a ground.
  enum Style { case insetGrouped, grouped, plain, inset, sidebar }

  var style: Style = .insetGrouped
  var minimumRowHeight: CGFloat?
  var minimumHeaderHeight: CGFloat?
  var sectionSpacing: CGFloat?
  var rowSpacing: CGFloat?
  var headerProminence: Prominence = .standard
  /// The tint around the list. Measured: one that is set inside a row does not reach a label's icon.
  var iconTint: AnyShapeStyle?
  var selection: ListSelection?
  var isForm: Bool = false
  var hidesChevrons: Bool = false
  var hasCollapsibleSections: Bool = false
  var isInSplitView: Bool = false

  /// Forgets what holds only inside one list or one column.
  mutating func leaveList() {
    selection = nil
    isForm = false
    hasCollapsibleSections = false
    if isInSplitView { style = .insetGrouped }
    isInSplitView = false
  }
}

struct RowTraits: TraitGroup {
  var insets: EdgeInsets?
  var background: AnyView?
  var hiddenSeparators: VerticalEdge.Set = []
  var hiddenSectionSeparators: VerticalEdge.Set = []
  var separatorTint: Color?
  var badge: Text?
  var leadsOnwards: Bool = false
  var chevron: LinkChevron?
  var linkValue: AnyHashable?
  var isActiveLink: Bool = false
  var isSelectionDisabled: Bool = false
  var delete: Responder.Action?
  var isDeleteDisabled: Bool = false
  var isMovable: Bool = false
  var isMoveDisabled: Bool = false
  var swipeActions: [(edge: HorizontalEdge, content: AnyView)] = []
}

/// How much something stands out.
public enum Prominence: Hashable, Sendable { case standard, increased }

/// A standard gap between a list's sections.
@nonexhaustive public enum ListSectionSpacing: Sendable {
  case `default`, compact
  case custom(CGFloat)
}

extension HorizontalAlignment {
  private enum SeparatorStart: AlignmentID { static func defaultValue(in context: ViewDimensions) -> CGFloat { 0 } }

  private enum SeparatorEnd: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.width }
  }

  /// Where the line below a list's row starts.
  public static let listRowSeparatorLeading: HorizontalAlignment = Self(SeparatorStart.self)
  /// Where the line below a list's row ends.
  public static let listRowSeparatorTrailing: HorizontalAlignment = Self(SeparatorEnd.self)
}

extension EnvironmentValues {
  /// The least height of a list's rows.
  public var defaultMinListRowHeight: CGFloat {
    get { ListMetrics(self).minimumRowHeight }
    set { self[ListSettings.self].minimumRowHeight = newValue }
  }

  /// The least height of a list's headers.
  public var defaultMinListHeaderHeight: CGFloat? {
    get { self[ListSettings.self].minimumHeaderHeight }
    set { self[ListSettings.self].minimumHeaderHeight = newValue }
  }
}

extension View {
  /// Sets the space round a row's content.
  public func listRowInsets(_ insets: EdgeInsets?) -> some View {
    changingTraits { $0[RowTraits.self].insets = $0[RowTraits.self].insets ?? insets }
  }

  /// Puts a view behind a row, in place of its plate.
  public func listRowBackground<V: View>(_ view: V?) -> some View {
    changingTraits { $0[RowTraits.self].background = $0[RowTraits.self].background ?? view.map { AnyView($0) } }
  }

  /// Shows or hides the lines above and below a row.
  public func listRowSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
    changingTraits { if visibility == .hidden { $0[RowTraits.self].hiddenSeparators.formUnion(edges) } }
  }

  /// Shows or hides the lines above and below a section.
  public func listSectionSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
    changingTraits { if visibility == .hidden { $0[RowTraits.self].hiddenSectionSeparators.formUnion(edges) } }
  }

  /// Colours the line below a row.
  public func listRowSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
    changingTraits { $0[RowTraits.self].separatorTint = color }
  }

  /// Tints a row's icon.
  public func listItemTint(_ tint: Color?) -> some View {
    changingEnvironment { $0[ListSettings.self].iconTint = $0[TintSettings.self].tint }.tint(tint)
  }

  /// Sets the gap between a list's sections.
  public func listSectionSpacing(_ spacing: CGFloat) -> some View { listSectionSpacing(.custom(spacing)) }

  /// Sets the gap between a list's sections.
  public func listSectionSpacing(_ spacing: ListSectionSpacing) -> some View {
    changingEnvironment { environment in
      switch spacing {
      case .default: environment[ListSettings.self].sectionSpacing = nil
      case .compact: environment[ListSettings.self].sectionSpacing = 12
      case .custom(let gap): environment[ListSettings.self].sectionSpacing = gap
      }
    }
  }

  /// Puts each row on a card of its own, with a gap between.
  public func listRowSpacing(_ spacing: CGFloat?) -> some View {
    changingEnvironment { $0[ListSettings.self].rowSpacing = spacing }
  }

  /// Sets how much the headers inside stand out.
  public func headerProminence(_ prominence: Prominence) -> some View {
    changingEnvironment { $0[ListSettings.self].headerProminence = prominence }
  }

  /// Shows a text at the end of a row, or on a tab.
  public func badge(_ label: Text?) -> some View { changingTraits { $0[RowTraits.self].badge = label } }

  /// Shows a count at the end of a row, or on a tab, unless it is zero.
  public func badge(_ count: Int) -> some View { badge(count == 0 ? nil : Text("\(count)")) }

  /// Shows a text at the end of a row, or on a tab.
  public func badge(_ key: LocalizedStringKey) -> some View { badge(Text(key)) }

  /// Shows a text at the end of a row, or on a tab.
  @_disfavoredOverload
  public func badge<S: StringProtocol>(_ label: S?) -> some View { badge(label.map { Text($0) }) }
}
