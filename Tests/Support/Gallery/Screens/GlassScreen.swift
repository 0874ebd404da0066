import Foundation
import TintypeUI

/// Each kind of glass over stripes, on a screen that has scrolled beneath its bars.
package struct GlassScreen: View {
  private let edge: ScrollEdgeEffectStyle

  @Namespace private var namespace: Namespace.ID

  package init(edge: ScrollEdgeEffectStyle) { self.edge = edge }

  package var body: some View {
    TabView {
      NavigationStack { page }.tabItem { Label("Trails", systemImage: "map") }
      Text("None yet").tabItem { Label("Saved", systemImage: "bookmark") }
    }
  }

  private var page: some View {
    ScrollView {
      VStack(spacing: 12) {
        prose
        samples.padding().frame(maxWidth: .infinity).background { stripes }
        prose
      }
    }
    .defaultScrollAnchor(.center).scrollEdgeEffectStyle(edge, for: .all)
    .navigationTitle("Trails").navigationBarTitleDisplayMode(.inline)
    .toolbar {
      ToolbarItem(placement: .topBarLeading) { Button("Edit") {} }
      ToolbarItemGroup {
        Button("Like", systemImage: "heart") {}
        Button("Done", systemImage: "checkmark") {}.buttonStyle(.glassProminent)
      }
    }
  }

  private var prose: some View {
    Text(String(repeating: "The path climbs through beech woods to the ridge. ", count: 9)).padding(.horizontal)
  }

  private var stripes: some View {
    HStack(spacing: 0) { ForEach([Color.red, .yellow, .green, .white, .blue, .black], id: \.self) { $0 } }
  }

  private var samples: some View {
    VStack(spacing: 14) {
      Text("Regular glass").padding().glassEffect()
      Text("Clear glass").padding().glassEffect(.clear, in: .rect(cornerRadius: 12))
      Text("Tinted glass").padding().glassEffect(.regular.tint(.purple.opacity(0.5)))
      HStack {
        Button("Skip") {}.buttonStyle(.glass)
        Button("Start") {}.buttonStyle(.glassProminent)
      }
      HStack(spacing: 24) {
        GlassEffectContainer(spacing: 30) { HStack(spacing: 8) { discs } }
        GlassEffectContainer { HStack(spacing: 8) { discs.glassEffectUnion(id: 1, namespace: namespace) } }
      }
    }
  }

  private var discs: some View {
    ForEach(["sun.max", "moon"], id: \.self) {
      Image(systemName: $0).font(.system(size: 22)).frame(width: 56, height: 56).glassEffect()
    }
  }
}
