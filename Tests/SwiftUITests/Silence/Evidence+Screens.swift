import SwiftUI

extension Evidence {
  private struct Bare: GroupBoxStyle, DisclosureGroupStyle, MenuStyle, FormStyle, LabeledContentStyle {
    func makeBody(configuration: GroupBoxStyleConfiguration) -> AnyView { AnyView(Color.red) }
    func makeBody(configuration: DisclosureGroupStyleConfiguration) -> AnyView { AnyView(Color.red) }
    func makeBody(configuration: MenuStyleConfiguration) -> AnyView { AnyView(Color.red) }
    func makeBody(configuration: FormStyleConfiguration) -> AnyView { AnyView(Color.red) }
    func makeBody(configuration: LabeledContentStyleConfiguration) -> AnyView { AnyView(Color.red) }
  }

  func addControls() {
    let toggle = Toggle("a", isOn: yes)
    let bordered = button.buttonStyle(.bordered)
    let disclosure = DisclosureGroup("a") { self.text }
    draws("buttonStyle", on: button) { $0.buttonStyle(.glass) }
    draws("buttonStyle", on: picker) { $0.buttonStyle(.bordered) }
    draws("buttonBorderShape", on: bordered) { $0.buttonBorderShape(.roundedRectangle) }
    draws("controlSize", on: bordered) { $0.controlSize(.large) }
    draws("snapshotPressed", on: button) { $0.snapshotPressed() }
    draws("tint", on: button) { $0.tint(.red) }
    draws("tint", on: picker.pickerStyle(.menu), in: list) { $0.tint(.red) }
    draws("accentColor", on: button) { $0.accentColor(.red) }
    let inline = List { picker.pickerStyle(.inline) }
    let well = ColorPicker("a", selection: .constant(.red))
    for control: any View in [button, toggle, disclosure, inline, well, DatePicker("", selection: day)] {
      draws("disabled", on: control) { $0.disabled(true) }
    }
    draws("labelsHidden", on: toggle) { $0.labelsHidden() }
    draws("labelsVisibility", on: toggle) { $0.labelsVisibility(.hidden) }
    draws("toggleStyle", on: toggle) { $0.toggleStyle(.button) }
    draws("textFieldStyle", on: TextField("", text: query)) { $0.textFieldStyle(.roundedBorder) }
    draws("labelStyle", on: Label("a", systemImage: "star")) { $0.labelStyle(.iconOnly) }
    draws("pickerStyle", on: picker) { $0.pickerStyle(.wheel) }
    draws("menuIndicator", on: picker) { $0.menuIndicator(.hidden) }
    draws("datePickerStyle", on: DatePicker("", selection: day)) { $0.datePickerStyle(.wheel) }
    draws("gaugeStyle", on: Gauge(value: 0.5) { text }) { $0.gaugeStyle(.accessoryCircular) }
    draws("progressViewStyle", on: ProgressView(value: 0.5)) { $0.progressViewStyle(.circular) }
    draws("groupBoxStyle", on: GroupBox { text }) { $0.groupBoxStyle(Bare()) }
    draws("disclosureGroupStyle", on: disclosure) { $0.disclosureGroupStyle(Bare()) }
    draws("menuStyle", on: Menu("a") { button }) { $0.menuStyle(Bare()) }
    draws("formStyle", on: Form { text }) { $0.formStyle(Bare()) }
    draws("labeledContentStyle", on: LabeledContent("a") { text }) { $0.labeledContentStyle(Bare()) }
    draws("tag", on: box, in: { view in Picker("a", selection: .constant(9)) { TupleView((self.text, view)) } }) {
      $0.tag(9)
    }
  }

  func addLists() {
    let section = Section("a") { text }
    draws("listStyle", on: List { text }) { $0.listStyle(.plain) }
    draws("listStyle", on: List { Section("a", isExpanded: yes) { text } }) { $0.listStyle(.sidebar) }
    draws("listRowInsets", in: list) { $0.listRowInsets(EdgeInsets()) }
    draws("listRowBackground", in: list) { $0.listRowBackground(Color.red) }
    draws("listRowSeparator", in: list) { $0.listRowSeparator(.hidden) }
    draws("listRowSeparatorTint", in: list) { $0.listRowSeparatorTint(.red) }
    draws("listSectionSeparator", on: section, in: { view in List { view }.listStyle(.grouped) }) {
      $0.listSectionSeparator(.hidden)
    }
    draws("listItemTint", on: Label("a", systemImage: "star"), in: list) { $0.listItemTint(.red) }
    draws("listSectionSpacing", on: section, in: list) { $0.listSectionSpacing(80) }
    draws("listRowSpacing", on: List { rows }) { $0.listRowSpacing(9) }
    draws("headerProminence", on: section, in: list) { $0.headerProminence(.increased) }
    draws("badge", in: list) { $0.badge(2) }
    draws("scrollContentBackground", on: List { text }) { $0.scrollContentBackground(.hidden) }
    differs("DynamicViewContent.onDelete", editing(AnyView(rows)), editing(AnyView(rows.onDelete { _ in })))
    differs("DynamicViewContent.onMove", editing(AnyView(rows)), editing(AnyView(rows.onMove { _, _ in })))
    draws("deleteDisabled", in: { row in self.editing(AnyView(ForEach(0..<1) { _ in row }.onDelete { _ in })) }) {
      $0.deleteDisabled(true)
    }
    draws("moveDisabled", in: { row in self.editing(AnyView(ForEach(0..<1) { _ in row }.onMove { _, _ in })) }) {
      $0.moveDisabled(true)
    }
    let selecting: Setting = { row in
      List(selection: .constant(Set<Int>())) { row.tag(1) }.environment(\.editMode, .constant(.active))
    }
    draws("selectionDisabled", in: selecting) { $0.selectionDisabled() }
    draws("navigationLinkIndicatorVisibility", on: List { NavigationLink("a", value: 1) }, in: stack) {
      $0.navigationLinkIndicatorVisibility(.hidden)
    }
  }

  func addScrolling() {
    let barred = scroller.safeAreaBar(edge: .bottom) { box.padding(30).hidden() }
    draws("contentMargins", on: scroller) { $0.contentMargins(.top, 9) }
    draws("defaultScrollAnchor", on: scroller) { $0.defaultScrollAnchor(.bottom) }
    draws("scrollClipDisabled", on: scroller.frame(height: 50)) { $0.scrollClipDisabled() }
    draws("scrollPosition", on: scroller) { $0.scrollPosition(id: .constant(Int?(9))) }
    draws("scrollEdgeEffectStyle", on: barred) { $0.scrollEdgeEffectStyle(.hard, for: .all) }
    draws("scrollEdgeEffectHidden", on: barred) { $0.scrollEdgeEffectHidden() }
    let last: Setting = { row in
      ScrollView { TupleView((Color.red.frame(height: 400), row)) }.scrollPosition(id: .constant(Int?(1)))
    }
    draws("id", in: last) { $0.id(1) }
    let pinned = { (pins: PinnedScrollableViews) -> any View in
      ScrollView {
        LazyVStack(spacing: -9, pinnedViews: pins) {
          Section(header: self.text, footer: self.text) { Color.red.frame(height: 400) }
        }
      }
    }
    differs("LazyVStack", pinned([]), pinned(.sectionHeaders))
    differs("LazyVStack", pinned([]), pinned(.sectionFooters))
  }

  func addNavigation() {
    let fill = Color.gray
    draws("navigationTitle", in: stack) { $0.navigationTitle(text) }
    draws("navigationBarTitle", in: stack) { $0.navigationBarTitle(text) }
    draws("navigationSubtitle", in: titled) { $0.navigationSubtitle(text) }
    draws("navigationBarTitleDisplayMode", in: titled) { $0.navigationBarTitleDisplayMode(.inline) }
    draws("toolbarTitleDisplayMode", in: titled) { $0.toolbarTitleDisplayMode(.inlineLarge) }
    draws("navigationBarHidden", in: titled) { $0.navigationBarHidden(true) }
    draws("toolbarVisibility", in: titled) { $0.toolbarVisibility(.hidden, for: .navigationBar) }
    draws("toolbar", in: stack) { $0.toolbar { button } }
    draws("badge", on: button, in: { item in NavigationStack { self.text.toolbar { item } } }) { $0.badge(2) }
    draws("navigationBarItems", in: stack) { $0.navigationBarItems(trailing: button) }
    let barred = fill.toolbarBackgroundVisibility(.visible)
    draws("toolbarBackground", on: barred, in: titled) { $0.toolbarBackground(.red) }
    draws("toolbarBackgroundVisibility", on: fill, in: titled) { $0.toolbarBackgroundVisibility(.visible) }
    draws("toolbarColorScheme", on: barred, in: titled) { $0.toolbarColorScheme(.dark) }
    draws("navigationDestination", in: stack) { $0.navigationDestination(isPresented: yes) { fill } }
    let pushed: Setting = { view in NavigationStack { fill.navigationDestination(isPresented: self.yes) { view } } }
    draws("navigationBarBackButtonHidden", in: pushed) { $0.navigationBarBackButtonHidden() }
    let split: Setting = { view in self.pad(AnyView(NavigationSplitView(sidebar: { view }, detail: { fill }))) }
    draws("navigationSplitViewColumnWidth", in: split) { $0.navigationSplitViewColumnWidth(90) }
    let searched = fill.searchable(text: query, isPresented: yes)
    draws("searchable", in: stack) { $0.searchable(text: query) }
    draws("searchSuggestions", on: searched, in: stack) { $0.searchSuggestions { text } }
    draws("searchScopes", on: searched, in: stack) { $0.searchScopes(.constant(0)) { rows } }
    draws("searchCompletion") { $0.searchCompletion("a") }
    draws("searchPresentationToolbarBehavior", on: searched, in: titled) {
      $0.searchPresentationToolbarBehavior(.avoidHidingContent)
    }
    draws("tabItem", in: { view in TabView { view } }) { $0.tabItem { text } }
    draws("badge", on: text.tabItem { text }, in: { view in TabView { view } }) { $0.badge("a") }
    draws("tabViewStyle", on: tabs) { $0.tabViewStyle(.page) }
    draws("indexViewStyle", on: TabView { rows }.tabViewStyle(.page)) {
      $0.indexViewStyle(.page(backgroundDisplayMode: .always))
    }
    draws("tabViewBottomAccessory", on: tabs) { $0.tabViewBottomAccessory { text } }
    let tab = Tab("a", systemImage: "star") { fill }
    differs("TabContent.badge", TabView { tab }, TabView { tab.badge(2) })
    differs("TabContent.hidden", TabView { tab }, TabView { tab.hidden() })
  }

  func addPresentations() {
    let half = text.presentationDetents([.medium])
    draws("sheet") { $0.sheet(isPresented: yes) { self.box } }
    draws("fullScreenCover") { $0.fullScreenCover(isPresented: yes) { self.box } }
    draws("popover") { $0.popover(isPresented: yes) { self.box } }
    draws("inspector") { $0.inspector(isPresented: yes) { box } }
    draws("alert") { $0.alert(text, isPresented: yes) { button } }
    draws("confirmationDialog") { $0.confirmationDialog(text, isPresented: yes) { button } }
    draws("actionSheet") { $0.actionSheet(isPresented: yes) { ActionSheet(title: text) } }
    draws("presentationDetents", in: sheet) { $0.presentationDetents([.medium]) }
    draws("presentationBackground", in: sheet) { $0.presentationBackground(.red) }
    draws("presentationDragIndicator", in: sheet) { $0.presentationDragIndicator(.visible) }
    draws("presentationCornerRadius", in: sheet) { $0.presentationCornerRadius(0) }
    draws("presentationBackgroundInteraction", on: half, in: sheet) { $0.presentationBackgroundInteraction(.enabled) }
    draws("presentationCompactAdaptation", in: { view in self.text.popover(isPresented: self.yes) { view } }) {
      $0.presentationCompactAdaptation(.popover)
    }
    draws("presentationSizing", in: { self.pad(AnyView(self.sheet($0))) }) { $0.presentationSizing(.fitted) }
    draws(
      "inspectorColumnWidth", in: { view in self.pad(AnyView(Color.red.inspector(isPresented: self.yes) { view })) }
    ) {
      $0.inspectorColumnWidth(90)
    }
  }
}
