import SwiftUI

extension Evidence {
  private struct Backed: ViewModifier {
    func body(content: Content) -> some View { content.background(.red) }
  }

  func addViews() {
    differs("Text", Text("a"), Text("b"))
    differs("Image", Image(systemName: "star"), symbol)
    differs("Color", Color.red, Color.blue)
    differs("EmptyView", EmptyView().overlay(Color.red), EmptyView())
    shows("AnyView") { AnyView($0) }
    shows("TupleView") { TupleView(($0, box)) }
    differs("ModifiedContent", text, ModifiedContent(content: text, modifier: Backed()))
    draws("modifier") { $0.modifier(Backed()) }
    shows("Button") { label in Button(action: {}, label: { label }) }
    differs("EditButton", EditButton(), EditButton().environment(\.editMode, .constant(.active)))
    shows("Link") { label in Link(destination: URL(filePath: "/")) { label } }
    shows("ShareLink") { label in ShareLink(item: "a") { label } }
    shows("Menu") { label in Menu(content: { button }, label: { label }) }
    shows("ControlGroup") { label in ControlGroup { label } }
    differs("TextField", TextField("", text: query), TextField("", text: .constant("b")))
    differs("SecureField", SecureField("", text: query), SecureField("", text: .constant("bb")))
    differs("TextEditor", TextEditor(text: query), TextEditor(text: .constant("b")))
    shows("ContentUnavailableView") { label in ContentUnavailableView { label } }
    shows("GroupBox") { label in GroupBox { label } }
    shows("Label") { label in Label(title: { label }, icon: { symbol }) }
    shows("LabeledContent") { label in LabeledContent("a") { label } }
    differs("ColorPicker", ColorPicker("a", selection: .constant(.red)), ColorPicker("a", selection: .constant(.blue)))
    differs("DatePicker", DatePicker("", selection: day), DatePicker("", selection: .constant(.distantFuture)))
    shows("Picker") { label in Picker("a", selection: .constant(0)) { label.tag(0) } }
    differs("Toggle", Toggle("a", isOn: yes), Toggle("a", isOn: .constant(false)))
    differs("Gauge", Gauge(value: 0.2) { text }, Gauge(value: 0.8) { text })
    differs("ProgressView", ProgressView(value: 0.2), ProgressView(value: 0.8))
    differs("Slider", Slider(value: .constant(0.5), step: 0.5), Slider(value: .constant(0.5), step: 0.1))
    shows("Stepper") { label in Stepper(value: .constant(1)) { label } }
    shows("AsyncImage") { label in AsyncImage(url: nil, content: { $0 }, placeholder: { label }) }
    differs("Spacer", HStack { text }, HStack { TupleView((text, Spacer())) })
    differs("Divider", Color.clear, Divider())
    differs("Canvas", Canvas { _, _ in }, Canvas(opaque: true) { _, _ in })
    let ramp = Gradient(colors: [.red, .blue])
    differs("LinearGradient", Color.red, LinearGradient(gradient: ramp, startPoint: .top, endPoint: .bottom))
    differs("RadialGradient", Color.red, RadialGradient(gradient: ramp, center: .top, startRadius: 0, endRadius: 9))
    differs("EllipticalGradient", Color.red, EllipticalGradient(gradient: ramp))
    differs("AngularGradient", Color.red, AngularGradient(gradient: ramp, center: .center))
    differs("MeshGradient", Color.red, MeshGradient(width: 2, height: 1, points: [], colors: [.red, .blue]))
    shows("TimelineView") { label in TimelineView(.everyMinute) { _ in label } }
    shows("PhaseAnimator") { label in PhaseAnimator([0]) { _ in label } }
    shows("KeyframeAnimator") { label in
      KeyframeAnimator(initialValue: 0.0, content: { _ in label }, keyframes: { _ in LinearKeyframe(1.0, duration: 1) })
    }
  }

  func addContainers() {
    shows("HStack") { label in HStack { label } }
    shows("VStack") { label in VStack { label } }
    shows("ZStack") { label in ZStack { label } }
    shows("LazyHStack") { label in LazyHStack { label } }
    shows("LazyVStack") { label in LazyVStack { label } }
    shows("LazyHGrid") { label in LazyHGrid(rows: [GridItem()]) { label } }
    shows("LazyVGrid") { label in LazyVGrid(columns: [GridItem()]) { label } }
    shows("Grid") { label in Grid { label } }
    shows("GridRow", in: grid) { label in GridRow { label } }
    shows("Group") { label in Group { label } }
    shows("ForEach") { label in ForEach(0..<2) { _ in label } }
    shows("ViewThatFits") { label in ViewThatFits { label } }
    shows("GeometryReader") { label in GeometryReader { _ in label } }
    shows("ScrollView") { label in ScrollView { label } }
    shows("ScrollViewReader") { label in ScrollViewReader { _ in label } }
    shows("List") { label in List { label } }
    shows("Form") { label in Form { label } }
    shows("Section", in: list) { label in Section(header: label) { text } }
    shows("DisclosureGroup") { label in DisclosureGroup("a", isExpanded: yes) { label } }
    shows("OutlineGroup") { label in OutlineGroup(Leaf(), children: \.children) { _ in label } }
    shows("Table") { label in Table([Leaf()]) { TableColumn("a") { (_: Leaf) in label } } }
    shows("NavigationStack") { label in NavigationStack { label } }
    shows("NavigationView") { label in NavigationView { label } }
    shows("NavigationSplitView") { label in NavigationSplitView(sidebar: { label }, detail: { text }) }
    shows("NavigationLink", in: { view in NavigationView { view } }) { label in
      NavigationLink(destination: label, isActive: yes) { text }
    }
    shows("TabView") { label in TabView { label } }
    shows("Tab") { label in TabView { Tab("a", systemImage: "star") { label } } }
    shows("TabSection") { label in TabView { TabSection("s") { Tab("a", systemImage: "star") { label } } } }
    shows("ToolbarItem", in: stack) { label in text.toolbar { ToolbarItem { label } } }
    shows("ToolbarItemGroup", in: stack) { label in text.toolbar { ToolbarItemGroup { label } } }
    let item = ToolbarItem { button }
    differs("ToolbarSpacer", bar(item, item, item), bar(item, ToolbarSpacer(.fixed), item))
    differs(
      "ToolbarContent.sharedBackgroundVisibility", bar(item, item, item),
      bar(item, item.sharedBackgroundVisibility(.hidden), item))
    let discs = HStack { ForEach(0..<2) { _ in self.box.glassEffect() } }
    differs(
      "GlassEffectContainer", discs.background(.blue), GlassEffectContainer(spacing: 40) { discs }.background(.blue))
    draws("glassEffectUnion", on: discs, in: { view in GlassEffectContainer { view }.background(.blue) }) {
      $0.glassEffectUnion(id: 1, namespace: namespace)
    }
  }

  private struct Leaf: Identifiable {
    let id: Int = 0
    let children: [Leaf]? = nil
  }

  private func bar(_ first: some ToolbarContent, _ second: some ToolbarContent, _ third: some ToolbarContent)
    -> any View
  {
    NavigationStack {
      text.toolbar {
        first
        second
        third
      }
    }
  }
}
