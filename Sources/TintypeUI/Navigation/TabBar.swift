import Foundation
import TintypeScene

/// The bar of a `TabView`. As on iOS, it keeps its size at every text size.
@MainActor
struct TabBar {
  @MainActor
  struct Item {
    var label: AnyView
    var badge: Text?
    var role: TabRole?
    var isChosen: Bool
    var action: Responder.Action

    init(traits: Traits, isChosen: Bool, action: @escaping Responder.Action) {
      label = traits[TabTraits.self].item ?? AnyView(EmptyView())
      badge = traits[RowTraits.self].badge
      role = traits[TabTraits.self].role
      self.isChosen = isChosen
      self.action = action
    }

    static func more(isChosen: Bool, action: @escaping Responder.Action) -> Item {
      var item = Item(traits: Traits(), isChosen: isChosen, action: action)
      item.label = AnyView(Label("More", systemImage: "ellipsis"))
      return item
    }
  }

  /// The room that an iPad's bar takes at the top. Its capsule's 44 pt are measured from screenshots of iOS 26.
  static let topHeight: CGFloat = 54
  /// How far a tab lies below the middle of iOS 18's bar, measured from simulator snapshots.
  private static let classicDrop: CGFloat = 4 / 3

  /// A tab of that bar that is not chosen, measured from simulator screenshots.
  private static let classicLabel: Color = Color(light: Color(white: 153 / 255), dark: Color(white: 117 / 255))

  let items: [Item]
  let settings: TabViewSettings
  let environment: EnvironmentValues

  /// A search tab is always last.
  private var ordered: [Item] { items.filter { $0.role != .search } + items.filter { $0.role == .search } }

  @ViewBuilder var bottom: some View {
    if let accessory = settings.accessory {
      HStack { accessory }.dynamicTypeSize(...DynamicTypeSize.xxxLarge).frame(maxWidth: .infinity).frame(height: 48)
        .background { Glass.regular.plate(Capsule()) }.padding(.horizontal, 21)
    }
    if !environment.isPad {
      described(
        Group {
          if environment.look.bars.areGlass {
            Modified { $0.child(1).expand(floating(in: $0.child(0))) }
          } else {
            classic
          }
        })
    }
  }

  /// An iPad's bar has titles alone, but for search.
  var top: some View {
    let row = HStack(spacing: 0) {
      if settings.adaptsToSidebar { sidebarSign().padding(.horizontal, 12) }
      each(ordered) { item in
        let face = HStack(spacing: 4) {
          part(of: item, keepsImages: item.role == .search).font(.system(size: 17, weight: .medium)).lineLimit(1)
          badgePlate(item.badge)
        }
        control(item, face: face.padding(.horizontal, 16).frame(height: 36), resting: .primary)
          .background { if item.isChosen { Capsule().fill(Color(system: .tertiarySystemFill)) } }
      }
    }
    return described(row.padding(4).background { Glass.regular.plate(Capsule()) })
      .diagnosing("tabViewStyle(.sidebarAdaptable)", "is drawn with its sidebar closed.", if: settings.adaptsToSidebar)
  }

  private func described(_ bar: some View) -> some View {
    bar.amending { output, placement in
      output.record = placement.record("TabBar", children: [output.record])
      output.record.semantics = [.element(.contain), .addTraits(.tabBar), .label("Tab Bar")]
    }
    .systemPart()
  }

  private func each(_ items: [Item], @ViewBuilder _ make: @escaping (Item) -> some View) -> some View {
    ForEach(items.indices, id: \.self) { make(items[$0]) }
  }

  private var classic: some View {
    HStack(spacing: 0) {
      each(ordered) { tab($0, resting: Self.classicLabel, gap: 2, drop: Self.classicDrop).frame(maxWidth: .infinity) }
    }
    .frame(height: 49)
    .decorating(.background, alignment: .center) { _, placement in
      // Measured: the line lies above the bar, and unlike a divider it is one pixel thick at every text size.
      let line = Divider().dynamicTypeSize(.large).alignmentGuide(.top) { $0.height }
      let plate = Rectangle().fill(Material.bar.quiet).overlay(alignment: .top) { line }.ignoresSafeArea()
      // The bar is clear unless content runs on beneath it.
      return placement.coversOverflow ? plate : nil
    }
  }

  /// The capsule floats 21 pt above the screen's edge, and so reaches into a home indicator's inset.
  private func floating(in context: Context) -> some View {
    let search = items.count > 1 ? items.first { $0.role == .search } : nil
    let widest = widestTab(in: context)
    let inset: CGFloat = items.count > 3 && search == nil ? 9.5 : 8
    return GeometryReader { geometry in
      HStack(spacing: 0) {
        HStack(spacing: 0) {
          each(search == nil ? items : items.filter { $0.role != .search }) { item in
            tab(item, resting: GlassRecipe.tabLabel, gap: 1, drop: -2 / 3).frame(
              minWidth: 0, maxWidth: widest, maxHeight: .infinity
            )
            .background {
              if item.isChosen { Capsule().fill(Color(system: .tertiarySystemFill)).padding(.horizontal, 4 - inset) }
            }
          }
        }
        .padding(EdgeInsets(across: inset, down: 4)).frame(height: 62).background { Glass.regular.plate(Capsule()) }
        .layoutPriority(1)
        if let search {
          Spacer(minLength: 8)
          control(search, face: icon(of: search).frame(width: 62, height: 62), resting: GlassRecipe.tabLabel)
            .background { Glass.regular.plate(Capsule()) }
        }
      }
      .padding(.horizontal, 21).frame(width: geometry.size.width)
    }
    .frame(height: max(49, 83 - environment.homeIndicatorInset))
  }

  /// Measured: four tabs or more take all the room that there is, and fewer what their longest title needs.
  private func widestTab(in context: Context) -> CGFloat {
    guard items.count <= 3 else { return .infinity }
    let titles = items.indices.map { context.child($0).node(title(of: items[$0])).size(.unspecified).width }
    return max(86, (titles.max() ?? 0) + 32)
  }

  private func title(of item: Item) -> some View {
    part(of: item, keepsImages: false).font(.system(size: 10, weight: .medium)).lineLimit(1)
  }

  private func part(of item: Item, keepsImages: Bool) -> Modified {
    Modified { context in
      let style = item.label.addingStyle(()) { (_, label: LabelStyleConfiguration) in
        keepsImages ? label.icon : label.title
      }
      return context.expand(style).filter { $0.firstText == nil ? keepsImages : !keepsImages }
    }
  }

  private func icon(of item: Item) -> some View {
    part(of: item, keepsImages: true).font(.system(size: 18, weight: .medium)).imageScale(.large).symbolVariant(.fill)
  }

  /// The badge is on the icon, where it is measured, or else on the title.
  private func tab(_ item: Item, resting: Color, gap: CGFloat, drop: CGFloat) -> some View {
    let badge = badgePlate(item.badge)
    let badgeLift: CGFloat = environment.look.bars.areGlass ? 11 / 3 : 2
    let face = Modified { context in
      let icons = context.child(0).expand(icon(of: item))
      let column = VStack(spacing: gap) {
        Modified { _ in icons }.frame(height: 28)
          .overlay(alignment: .top) {
            badge.alignmentGuide(HorizontalAlignment.center) { _ in -8 }.offset(y: -badgeLift)
          }
        title(of: item).overlay(alignment: .topTrailing) { if icons.isEmpty { badge.offset(x: 16, y: -14) } }
      }
      return context.child(1).expand(column)
    }
    return control(item, face: face.offset(y: drop).frame(maxWidth: .infinity, maxHeight: .infinity), resting: resting)
  }

  private var chosenStyle: AnyShapeStyle {
    guard environment.look.bars.areGlass, let tint = TintShapeStyle().ink(in: environment, level: 0).color else {
      return AnyShapeStyle(.tint)
    }
    if tint == Color.primary.rgba(in: environment) { return AnyShapeStyle(GlassRecipe.tabLabel) }
    guard environment.colorScheme == .dark else { return AnyShapeStyle(.tint) }
    let lit = { (channel: Double) in min(1, channel + GlassRecipe.chosenTabGlow) }
    return AnyShapeStyle(Color(red: lit(tint.red), green: lit(tint.green), blue: lit(tint.blue), opacity: tint.alpha))
  }

  private func control(_ item: Item, face: some View, resting: Color) -> some View {
    let tinted = face.foregroundStyle(item.isChosen ? chosenStyle : AnyShapeStyle(resting))
    return Modified { context in
      let value = item.badge?.string(in: environment)
      return context.control(
        .tab, traits: item.isChosen ? [.button, .selected] : .button, value: value, label: item.label
      ) {
        $0.expand(tinted)
      }
    }
    .responding(with: item.action)
    .amending { output, _ in
      // An identifier on a tab's label is the tab's.
      let isIdentifier = { (semantics: Semantics) in if case .identifier = semantics { true } else { false } }
      let labelled = output.record.first { $0.semantics.contains(where: isIdentifier) }
      output.record.semantics += labelled?.semantics.filter(isIdentifier) ?? []
    }
  }
}

extension Node {
  var firstText: TextNode? { self as? TextNode ?? children.lazy.compactMap(\.firstText).first }
}
