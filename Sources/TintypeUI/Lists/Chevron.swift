import TintypeScene

/// The sign that a row leads to another screen.
@MainActor
func chevron() -> some View {
  Image(systemName: "chevron.forward").font(.body.weight(.semibold)).imageScale(.small)
    .foregroundStyle(Color(system: .tertiaryLabel)).accessibilityHidden(true)
}

/// The same sign with the gaps that it has at the end of a row.
@MainActor
func spacedChevron(in environment: EnvironmentValues) -> some View {
  let gaps = environment.look.lists.chevronGaps
  let grown = { (gap: Look.Growing) in gap.usual + (gap.largest - gap.usual) * environment.textGrowth }
  return chevron().padding(.leading, grown(gaps.before)).padding(.trailing, grown(gaps.after))
}

/// A link's chevron. It lies inside the link, so that padding moves it and opacity hides it.
final class LinkChevron: WrapperNode {
  /// Set, before layout, by a row that draws it after a badge instead.
  var isLeftToRow: Bool = false

  /// Nil where links have none.
  static func make(in context: Context) -> LinkChevron? {
    let environment = context.environment
    let list = environment[ListSettings.self]
    let isColumn = list.isInSplitView && environment.horizontalSizeClass == .regular
    guard !list.hidesChevrons, !isColumn, environment.editMode?.wrappedValue.isEditing != true else { return nil }
    return LinkChevron(context.node(spacedChevron(in: environment)), in: environment)
  }

  override func measure(_ proposal: Proposal) -> Size { isLeftToRow ? .zero : content.size(proposal) }

  override func draw(_ placement: Placement) -> Output {
    isLeftToRow ? Output(record: placement.record("EmptyView")) : super.draw(placement)
  }
}

extension Node {
  /// The node as a link in a list: as wide as its row, with a chevron at the end.
  func leadingOnwards(in context: Context) -> Node {
    let chevron = LinkChevron.make(in: context.child(0))
    let line = HStack(spacing: 0) {
      asView.frame(maxWidth: .infinity, alignment: .leading)
      chevron?.asView
    }
    let link = context.child(1).node(line.accessibilityElement(children: .combine))
    link.traits = traits
    link.traits[RowTraits.self].leadsOnwards = true
    link.traits[RowTraits.self].chevron = chevron
    return link
  }
}
