import Foundation

/// The bar of a `TabView`. As on iOS, it keeps its size at every text size.
@MainActor
struct TabBar {
  let tabs: [Traits]
  let chosen: Int
  let environment: EnvironmentValues

  var view: some View {
    Group { if environment.look.bars.areGlass { floating } else { classic } }
      .amending { output, placement in
        output.record = placement.record("TabBar", children: [output.record])
        output.record.semantics = [.element(.contain), .addTraits(.tabBar), .label("Tab Bar")]
      }
      .systemPart()
      .diagnosing("TabView", "draws every tab at the bottom, where iOS would not.", if: tabs.count > 5 || isOnPad)
  }

  private var isOnPad: Bool { environment.horizontalSizeClass == .regular && environment.verticalSizeClass == .regular }

  private var classic: some View {
    HStack(spacing: 0) { ForEach(tabs.indices, id: \.self) { tab($0, resting: .gray).frame(maxWidth: .infinity) } }
      .frame(height: 49)
      .decorating(.background, alignment: .center) { _, placement in
        let plate = Rectangle().fill(Material.bar.quiet).overlay(alignment: .top) { Divider() }.ignoresSafeArea()
        // The bar is clear unless content runs on beneath it.
        return placement.coversOverflow ? plate : nil
      }
  }

  /// The capsule floats 23 pt above the screen's edge, and so reaches into a home indicator's inset.
  private var floating: some View {
    GeometryReader { geometry in
      HStack(spacing: 0) {
        ForEach(tabs.indices, id: \.self) { index in
          tab(index, resting: .primary).frame(minWidth: 0, maxWidth: 86, maxHeight: .infinity)
            .background {
              if index == chosen { Capsule().fill(Color(system: .tertiarySystemFill)).padding(.horizontal, -3.75) }
            }
        }
      }
      .padding(EdgeInsets(across: 6, down: 2.25)).frame(height: 58).background { Glass.regular.plate(Capsule()) }
      .padding(EdgeInsets(top: 2, leading: 21, bottom: 0, trailing: 21)).frame(width: geometry.size.width)
    }
    .frame(height: max(49, 83 - environment.screenSafeArea.bottom))
  }

  private func tab(_ index: Int, resting: Color) -> Modified {
    let label = tabs[index][TabTraits.self].item ?? AnyView(EmptyView())
    let badge = tabs[index][RowTraits.self].badge
    let parts = { (keepsImages: Bool) in
      Modified { context in
        let style = label.addingStyle(()) { (_, label: LabelStyleConfiguration) in
          keepsImages ? label.icon : label.title
        }
        return context.expand(style).filter { $0.firstText == nil ? keepsImages : !keepsImages }
      }
    }
    let face = VStack(spacing: 2) {
      parts(true).font(.system(size: 18, weight: .medium)).imageScale(.large).symbolVariant(.fill).frame(height: 28)
        .overlay(alignment: .topTrailing) {
          badge.font(.system(size: 13)).foregroundStyle(.white).fixedSize().padding(.horizontal, 5)
            .frame(minWidth: 18, minHeight: 18).background(.red, in: .capsule).offset(x: 10, y: -2)
        }
      parts(false).font(.system(size: 10, weight: .medium)).lineLimit(1)
    }
    .foregroundStyle(index == chosen ? AnyShapeStyle(.tint) : AnyShapeStyle(resting))
    .frame(maxWidth: .infinity, maxHeight: .infinity)
    return Modified { context in
      let value = badge?.string(in: environment)
      return context.control(
        .tab, traits: index == chosen ? [.button, .selected] : .button, value: value, label: label
      ) {
        $0.expand(face)
      }
    }
  }
}

extension Node {
  fileprivate var firstText: TextNode? { self as? TextNode ?? children.lazy.compactMap(\.firstText).first }
}
