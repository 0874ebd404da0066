import Foundation

/// A split view's columns, side by side or collapsed into one stack. Its lengths are estimated.
@MainActor
struct SplitColumns {
  private static let panelInset: CGFloat = 10
  private static let panelCornerRadius: CGFloat = 24

  /// The sidebar, the content if there is any, and the detail.
  let views: [AnyView]
  let visibility: Binding<NavigationSplitViewVisibility>
  let compactColumn: Binding<NavigationSplitViewColumn>

  func node(in context: Context) -> Node {
    let node = context.environment.horizontalSizeClass == .regular ? spread(in: context) : collapsed(in: context)
    return node.named("NavigationSplitView")
  }

  private var columns: [NavigationSplitViewColumn] {
    views.count == 2 ? [.sidebar, .detail] : [.sidebar, .content, .detail]
  }

  private func collapsed(in context: Context) -> Node {
    var stack = ScreenStack(path: context.child(0).state([]))
    let wanted = columns.firstIndex(of: compactColumn.wrappedValue) ?? 0
    stack.onwards = { bars, level in
      guard level + 1 < views.count, level < wanted || bars.selection?.values.isEmpty == false else { return nil }
      return Push(id: level, view: views[level + 1]) {
        bars.selection?.set([])
        compactColumn.wrappedValue = columns[level]
      }
    }
    let inner = context.child(1).changing { $0[ListSettings.self].isInSplitView = true }
    return stack.node(views[0].changingEnvironment { $0[ListSettings.self].hasCollapsibleSections = true }, in: inner)
  }

  /// The index of the first column that shows.
  private var firstShown: Int {
    switch visibility.wrappedValue {
    case .all: 0
    case .automatic, .doubleColumn: views.count - 2
    case .detailOnly: views.count - 1
    }
  }

  private func spread(in context: Context) -> Node {
    var shown: [AnyView] = []
    var destinations: [@MainActor (AnyHashable) -> Modified?] = []
    var replacement: Push?
    var hidesToggle = false
    for index in views.indices {
      let own = context.child(index).child(marked: .id(replacement?.id))
      let inner = own.child(0).changing { environment in
        prepare(&environment, for: index)
        if hidesToggle { environment[NavigationSettings.self].toggleSidebar = nil }
      }
      let view = replacement.map { AnyView($0.view) } ?? views[index]
      guard index + 1 < views.count else {
        let stack = ScreenStack(path: own.child(1).state([]), destinations: destinations)
        shown.append(AnyView(stack.node(view, in: inner).asView))
        break
      }
      // What a column would push takes the place of the next.
      let screen = NavigationScreen(view, in: inner)
      let value = own.child(1).state(AnyHashable?.none)
      destinations += screen.bars.destinations
      let find = { [destinations] (value: AnyHashable) in destinations.lazy.compactMap { $0(value) }.first }
      screen.navigator.open = { opened in
        if find(opened) != nil { value.wrappedValue = opened }
        return find(opened) != nil
      }
      replacement = screen.bars.push ?? value.wrappedValue.flatMap { id in find(id).map { Push(id: id, view: $0) {} } }
      hidesToggle = hidesToggle || screen.bars.removedItems.contains(.sidebarToggle)
      let column = Column(screen.node(isShown: index >= firstShown), in: own.child(2))
      shown.append(dress(column, at: index, in: context.environment))
    }
    let row = HStack(spacing: 0) { ForEach(shown.indices, id: \.self) { shown[$0] } }
    return context.child(-1).node(row.background(Color(system: .systemBackground)))
  }

  private func prepare(_ environment: inout EnvironmentValues, for index: Int) {
    let isDetail = index == views.count - 1
    environment[NavigationSettings.self].isInNarrowColumn = !isDetail
    if index == firstShown {
      let closed: NavigationSplitViewVisibility = views.count == 2 ? .detailOnly : .doubleColumn
      environment[NavigationSettings.self].toggleSidebar = { visibility.wrappedValue = index == 0 ? closed : .all }
    }
    let search = environment[SearchSettings.self].inherited
    if search?.isForSidebar == true ? index > 0 : !isDetail { environment[SearchSettings.self].inherited = nil }
    guard !isDetail else { return }
    environment[ListSettings.self].isInSplitView = true
    environment[ListSettings.self].hasCollapsibleSections = index == 0
    guard environment[ListSettings.self].style == .insetGrouped else { return }
    environment[ListSettings.self].style = index == 0 ? .sidebar : .plain
  }

  /// A column that is put away is still laid out, since what it selects on appearing decides the next.
  private func dress(_ column: Column, at index: Int, in environment: EnvironmentValues) -> AnyView {
    guard index >= firstShown else { return AnyView(column.view.hidden().frame(width: 0)) }
    guard index == 0, environment.look.bars.areGlass else {
      return AnyView(column.view.overlay(alignment: .trailing) { HStack { Divider() }.ignoresSafeArea() })
    }
    let shape = RoundedRectangle(cornerRadius: Self.panelCornerRadius)
    let panel = column.view.safeAreaPadding(.top, Self.panelInset).clipShape(shape).background {
      Glass.regular.plate(shape)
    }
    return AnyView(panel.padding(EdgeInsets(top: 0, leading: Self.panelInset, bottom: 0, trailing: 0)))
  }
}

/// A sidebar or an inspector, at the width that its content asks for.
@MainActor
struct Column {
  struct Settings {
    /// Estimated.
    var width: CGFloat = 320
  }

  let view: Modified

  init(_ node: Node, in context: Context) {
    var settings = Settings()
    node.gather(into: &settings, in: context)
    let framed = node.asView.frame(width: settings.width).frame(maxHeight: .infinity)
    view = Modified { $0.expand(framed) }
  }

  init(_ content: some View, in context: Context) { self.init(context.child(0).node(content), in: context.child(1)) }
}
