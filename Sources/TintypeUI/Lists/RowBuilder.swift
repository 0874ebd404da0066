import Foundation
import TintypeScene

/// Dresses one element of a list as a row: with its badge, its chevron, its editing controls and its swipe actions.
@MainActor
struct RowBuilder {
  /// Estimated.
  private static let leastActionWidth: CGFloat = 74

  private let ownTag: AnyHashable?
  private let traits: RowTraits
  private let context: Context
  private let metrics: ListMetrics
  /// The side whose swipe actions show.
  private let revealed: Binding<HorizontalEdge?>?

  static func row(_ element: Node, metrics: ListMetrics, in context: Context) -> ListNode.Row {
    RowBuilder(element.traits, metrics: metrics, in: context).row(element)
  }

  /// It must not hold the node, whose responders hold it.
  private init(_ all: Traits, metrics: ListMetrics, in context: Context) {
    ownTag = all.tag
    self.metrics = metrics
    self.context = context
    traits = all[RowTraits.self]
    revealed = context.host.isInteractive ? context.child(2).state(nil) : nil
  }

  private var selection: ListSelection? { traits.isSelectionDisabled ? nil : metrics.settings.selection }
  private var tag: AnyHashable? {
    guard let selection else { return nil }
    return [traits.linkValue, ownTag].compactMap { $0 }.first(where: selection.accepts)
  }
  private var isSelected: Bool { tag.flatMap { selection?.values.contains($0) } ?? false }
  private var hasCheck: Bool { metrics.isEditing && tag != nil && selection?.isMultiple == true }
  private var delete: Responder.Action? { traits.isDeleteDisabled ? nil : traits.delete }
  private var hasMinus: Bool { metrics.isEditing && !hasCheck && delete != nil }
  private var hasHandle: Bool { metrics.isEditing && traits.isMovable && !traits.isMoveDisabled }

  private func row(_ element: Node) -> ListNode.Row {
    var traits = traits
    if metrics.isSidebar { traits.hiddenSeparators = .all }
    let background = (traits.background ?? highlight).map { context.child(0).node($0, stacking: nil) }
    let content = responsive(dressed(element))
    let swipe = revealed?.wrappedValue.flatMap { edge in actions(at: edge).map { (node(of: $0, at: edge), edge) } }
    return ListNode.Row(content: content, background: background, traits: traits, swipe: swipe)
  }

  private var highlight: AnyView? {
    guard isSelected || traits.isActiveLink && metrics.settings.isInSplitView else { return nil }
    let radius = context.environment.look.lists.cornerRadius
    return AnyView(RoundedRectangle(cornerRadius: metrics.isSidebar ? radius : 0).fill(Color(system: .systemGray4)))
  }

  private func dressed(_ element: Node) -> Node {
    guard traits.leadsOnwards || traits.badge != nil || isSelected || hasCheck || hasMinus || hasHandle else {
      return element
    }
    let chevron = traits.badge == nil ? nil : traits.chevron
    chevron?.isLeftToRow = true
    let row = HStack(spacing: 0) {
      if hasCheck || hasMinus {
        editingSign.font(.body).imageScale(.large).dynamicTypeSize(...DynamicTypeSize.xxxLarge)
          .padding(.leading, -1).padding(.trailing, 15).accessibilityHidden(true)
      }
      let badge = traits.badge.foregroundStyle(Color.secondary)
      if context.environment.dynamicTypeSize.isAccessibilitySize {
        VStack(alignment: .leading) {
          element.asView
          badge
        }
        .frame(maxWidth: .infinity, alignment: .leading)
      } else {
        element.asView.frame(maxWidth: .infinity, alignment: .leading)
        badge.fixedSize().padding(.leading, 8)
      }
      if let chevron { chevron.content.asView }
      if hasHandle {
        Image(systemName: "line.3.horizontal").font(.title3).dynamicTypeSize(...DynamicTypeSize.xxxLarge)
          .foregroundStyle(Color(system: .tertiaryLabel))
          .frame(height: 0).padding(.leading, 12).accessibilityHidden(true)
      }
    }
    .accessibilityElement(children: .combine).accessibilityAddTraits(traits.leadsOnwards ? .isButton : [])
    .accessibilityAddTraits(isSelected ? .isSelected : [])
    let content = context.child(1).node(row)
    content.traits = element.traits
    return content
  }

  /// It does not make the row taller.
  private var editingSign: some View {
    let check = isSelected ? AnyShapeStyle(.tint) : AnyShapeStyle(Color(system: .tertiaryLabel))
    let name = isSelected ? "checkmark.circle.fill" : "circle"
    return Image(systemName: hasMinus ? "minus.circle.fill" : name)
      .foregroundStyle(hasMinus ? AnyShapeStyle(Color.red) : check).frame(height: 0)
  }

  private func responsive(_ content: Node) -> Node {
    guard let revealed else { return content }
    let host = context.host
    return content.amended { output, _ in
      let link = output.preferences[RowLink.self].take()
      let isEditing = metrics.isEditing
      let select = tag.map { tag -> Responder.Action in { selection?.choose(tag, adding: isEditing) } }
      // While a list is edited, a tap selects the row and reaches nothing in it.
      let tap = isEditing ? select : link ?? select
      host.add(
        Responder(priority: isEditing ? .high : .normal) { $0 == .tap(count: 1) ? tap : nil }, to: &output.record)
      let swipe = Responder { interaction in
        guard interaction == .swipe(.leading) || interaction == .swipe(.trailing) else { return nil }
        let edge: HorizontalEdge = interaction == .swipe(.leading) ? .trailing : .leading
        if let open = revealed.wrappedValue, open != edge { return { revealed.wrappedValue = nil } }
        guard actions(at: edge) != nil else { return nil }
        return { revealed.wrappedValue = edge }
      }
      host.add(swipe, to: &output.record)
    }
  }

  /// The row's own actions take the place of the one that `onDelete` gives.
  private func actions(at edge: HorizontalEdge) -> [AnyView]? {
    let own = traits.swipeActions.filter { $0.edge == edge }.map(\.content)
    guard own.isEmpty else { return own }
    guard edge == .trailing, traits.swipeActions.isEmpty, let delete else { return nil }
    return [AnyView(Button("Delete", role: .destructive, action: delete))]
  }

  /// The first action is at the row's edge.
  private func node(of actions: [AnyView], at edge: HorizontalEdge) -> Node {
    let inner = context.child(3).changing { environment in
      environment[TintSettings.self].tint = nil
      environment[ActionStyle.self] = ActionStyle(finish: { revealed?.wrappedValue = nil }, dress: Self.action)
    }
    let nodes = actions.enumerated().flatMap { inner.child($0).expand($1) }
    let row = HStack(spacing: 0) { Modified { _ in edge == .trailing ? nodes.reversed() : nodes } }
    return context.child(4).node(row.fixedSize(horizontal: true, vertical: false).systemPart())
  }

  private static func action(_ item: ActionItem, in environment: EnvironmentValues) -> any View {
    let usual = AnyShapeStyle(item.role == .destructive ? Color.red : Color(system: .systemGray))
    let isCapsule = environment.look.controls.hasCapsuleButtons
    return HStack { AnyView(item.label).labelStyle(.iconOnly).symbolVariant(.fill) }
      .font(.subheadline.weight(.medium)).dynamicTypeSize(...DynamicTypeSize.xxxLarge).foregroundStyle(.white)
      .padding(.horizontal, 14).frame(minWidth: leastActionWidth, maxHeight: .infinity)
      .background {
        RoundedRectangle(cornerRadius: isCapsule ? 22 : 0).fill(environment[TintSettings.self].tint ?? usual)
          .padding(isCapsule ? 4 : 0)
      }
  }
}
