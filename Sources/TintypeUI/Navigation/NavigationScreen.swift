import Foundation

/// A navigation stack's screen: its content between the bars that the content asks for.
@MainActor
struct NavigationScreen {
  private let bars: BarContents
  private let environment: EnvironmentValues

  /// What the last pass's content asked for, if that was not what its nodes had led one to expect.
  private final class Surprise {
    var requests: [BarRequest]?
    var changeCount: Int = 0
  }

  /// The bars are built before layout, from the expected requests. Those that layout then gives have the last word.
  static func node(_ view: some View, in context: Context, build: (Context) -> Node) -> Node {
    let isUnderLargeTitle = Cell(false)
    let inner = context.child(0).changing { environment in
      environment[LiesUnderLargeTitle.self] = isUnderLargeTitle
      environment[InheritedSearch.self] = nil
    }
    let root = build(inner)
    if root.isEmptyStack {
      let carriers = inner.changing { $0[IsAskedOnlyForBars.self] = true }.expandFilling(view)
      for request in carriers.flatMap(\.expectedBarRequests) { root.request(request) }
    }
    let expected = root.expectedBarRequests.withoutRepeats
    let surprise = context.child(-2).remembered(Surprise.init)
    var bars = BarContents(search: context.environment[InheritedSearch.self])
    for request in surprise.requests ?? expected { request.write(&bars) }
    root.expectedBarRequests = []
    _ = root.amended { [host = context.host] output, _ in
      review(output.preferences[BarRequests.self].withoutRepeats, expected: expected, surprise, in: host)
      output.preferences[BarRequests.self] = []
    }
    let screen = NavigationScreen(bars: bars, environment: context.environment)
    isUnderLargeTitle.value = screen.showsTopBar && screen.isLarge && bars.title != nil
    return context.child(1).node(screen.around(Modified { _ in [root] })).named("NavigationStack")
  }

  private static func review(_ placed: [BarRequest], expected: [BarRequest], _ surprise: Surprise, in host: Host) {
    let places = placed.map(\.place)
    let isExpected = places == expected.map(\.place)
    // Requests that are kept from the last pass are out of date if anything has changed since.
    let isKnown = surprise.requests?.map(\.place) == places && surprise.changeCount == host.changes.count
    if isExpected ? surprise.requests != nil : !isKnown { host.requestLayout() }
    surprise.requests = isExpected ? nil : placed
    surprise.changeCount = host.changes.count
  }

  private var look: Look.Bars { environment.look.bars }
  private var isLarge: Bool { bars.displayMode != .inline && environment.verticalSizeClass != .compact }

  private func around(_ content: Modified) -> some View {
    content.frame(maxWidth: .infinity, maxHeight: .infinity)
      .safeAreaInset(edge: .top, spacing: 0) { if showsTopBar { topBar } }
      .safeAreaInset(edge: .bottom, spacing: 0) {
        if hasItems(in: .bottom), !bars.hiddenBars.contains(.bottomBar) { bottomBar }
      }
      .background(Color(system: .systemBackground))
  }

  private var showsTopBar: Bool {
    !bars.hiddenBars.contains(.navigationBar)
      && (bars.title != nil || bars.search != nil || [.leading, .middle, .trailing].contains(where: hasItems))
  }

  private func hasItems(in zone: ToolbarItemPlacement.Zone) -> Bool {
    bars.items.contains { $0.placement.zone == zone }
  }

  private var rowHeight: CGFloat {
    guard environment.verticalSizeClass != .compact else { return look.rowHeight.sideways }
    return environment.screenSize.width > 700 ? look.rowHeight.pad : look.rowHeight.phone
  }

  private var topBar: some View {
    VStack(alignment: .leading, spacing: 0) {
      InlineBarLayout {
        ZStack { buttons(in: .leading) }
        ZStack { if hasItems(in: .middle) { items(in: .middle) } else if !isLarge { inlineTitle } }
        ZStack { buttons(in: .trailing) }
      }
      .frame(height: rowHeight).padding(.bottom, look.rowMargins.bottom)
      .padding(.top, max(0, look.rowMargins.top - environment.screenSafeArea.top))
      if isLarge, let title = bars.title {
        title.font(.largeTitle.bold()).lineLimit(1).accessibilityAddTraits(.isHeader)
          .padding(EdgeInsets(top: 3, leading: 0, bottom: 8, trailing: 0)).frame(minHeight: 52)
      }
      if let search = bars.search { searchField(search.text, prompt: search.prompt) }
    }
    .padding(.horizontal, environment.screenSize.width > 402 ? 20 : 16)
    .changingEnvironment(dress)
    .background {
      if bars.backgroundVisibility == .visible {
        Rectangle().fill(bars.background ?? Material.bar.quiet).ignoresSafeArea()
      }
    }
    .amending { output, placement in output.record = placement.record("NavigationBar", children: [output.record]) }
    .systemPart()
  }

  /// A bar has its own fonts and colours, whatever is set on the screen.
  private func dress(_ environment: inout EnvironmentValues) {
    environment.common.text = TextStyling()
    environment.common.foreground = nil
    environment.colorScheme =
      bars.backgroundVisibility == .visible ? bars.colorScheme ?? environment.colorScheme : environment.colorScheme
  }

  private var inlineTitle: some View {
    bars.title.font(.headline).lineLimit(1).dynamicTypeSize(.large ... .xxLarge).accessibilityAddTraits(.isHeader)
  }

  private func items(in zone: ToolbarItemPlacement.Zone) -> Modified {
    Modified { [bars] _ in
      bars.items.filter { $0.placement.zone == zone }.flatMap { item in
        let context = item.context.along(.horizontal).changing { environment in
          dress(&environment)
          environment.controls.habitat = .bar
          environment[LiesUnderLargeTitle.self] = nil
          environment.log = self.environment.log
          environment.dynamicTypeSize = min(max(environment.dynamicTypeSize, .large), .xxLarge)
          environment.font =
            item.placement == .confirmationAction ? .headline : look.buttonFont
          environment.lineLimit = 1
        }
        return context.expand(item.view)
      }
    }
  }

  /// In iOS 26 the buttons at one end of a bar share a capsule of glass.
  private func buttons(in zone: ToolbarItemPlacement.Zone) -> Modified {
    Modified { context in
      let nodes = context.expand(items(in: zone))
      guard !nodes.isEmpty else { return [] }
      let row = HStack(spacing: 16) { Modified { _ in nodes } }
      guard look.areGlass else { return context.expand(row) }
      return context.expand(
        row.padding(.horizontal, 12).frame(minWidth: 44, minHeight: 44).background { Glass.regular.plate(Capsule()) })
    }
  }

  private var bottomBar: some View {
    buttons(in: .bottom).padding(.horizontal, 16).frame(maxWidth: .infinity, minHeight: 49).systemPart()
  }

  private func searchField(_ text: String, prompt: Text) -> some View {
    HStack(spacing: 6) {
      Image(systemName: "magnifyingglass").foregroundStyle(.secondary).accessibilityHidden(true)
      TextField(text: .constant(text), prompt: prompt.foregroundColor(.secondary)) {}.textFieldStyle(.plain)
        .accessibilityAddTraits(.isSearchField)
    }
    .padding(look.searchPadding)
    .background(Color(system: .tertiarySystemFill), in: .rect(cornerRadius: look.searchCornerRadius))
    .padding(.bottom, 15)
    .diagnosing(
      "searchable", "is drawn under the title, where iOS 26 may put it at the bottom.", if: look.mayMoveSearchToBottom)
  }
}

/// Items at either end, and a title that is centred on the bar for as long as they leave it room.
private struct InlineBarLayout: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    let end = ProposedViewSize(width: bounds.width / 2, height: bounds.height)
    subviews[0].place(at: CGPoint(x: bounds.minX, y: bounds.midY), anchor: .leading, proposal: end)
    subviews[2].place(at: CGPoint(x: bounds.maxX, y: bounds.midY), anchor: .trailing, proposal: end)
    let start = bounds.minX + subviews[0].sizeThatFits(end).width + 8
    let limit = bounds.maxX - subviews[2].sizeThatFits(end).width - 8
    let middle = ProposedViewSize(width: max(0, limit - start), height: bounds.height)
    let half = subviews[1].sizeThatFits(middle).width / 2
    let center = min(max(bounds.midX, start + half), limit - half)
    subviews[1].place(at: CGPoint(x: center, y: bounds.midY), anchor: .center, proposal: middle)
  }
}
