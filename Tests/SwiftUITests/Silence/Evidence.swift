import SwiftUI

/// For each public name: two views that differ by it, or the reason why no still picture shows it.
@MainActor
final class Evidence {
  typealias Setting = @MainActor (AnyView) -> any View

  struct Pair {
    let name: String
    /// Whether the second view adds a diagnostic. Otherwise it has other pixels.
    let isReported: Bool
    let first: any View
    let second: any View
  }

  private(set) var pairs: [Pair] = []
  private(set) var excuses: [(name: String, reason: String)] = []

  let text: Text = Text(verbatim: "Hi 11")
  let prose: Text = Text(verbatim: "The quick brown fox jumps over the lazy dog and runs off.")
  let box: AnyView = AnyView(Color.orange.frame(width: 40, height: 20))
  let symbol: Image = Image(systemName: "person.2.fill")
  let button: Button<Text> = Button(action: {}, label: { Text(verbatim: "Go") })
  let yes: Binding<Bool> = .constant(true)
  let query: Binding<String> = .constant("a")
  let day: Binding<Date> = .constant(Date(timeIntervalSince1970: 1_750_000_000))
  let namespace: Namespace.ID = Namespace().wrappedValue

  init() {
    addViews()
    addContainers()
    addLayout()
    addEffects()
    addText()
    addShapesAndImages()
    addControls()
    addLists()
    addScrolling()
    addNavigation()
    addPresentations()
    addData()
    addReports()
    addExcuses()
  }

  /// A modifier changes the pixels of a view, which is `text` unless another is given.
  func draws(_ name: String, on base: (any View)? = nil, in setting: Setting = { $0 }, _ change: Setting) {
    add(name, isReported: false, base ?? text, setting, change)
  }

  /// A modifier adds a diagnostic.
  func reports(_ name: String, on base: (any View)? = nil, in setting: Setting = { $0 }, _ change: Setting) {
    add(name, isReported: true, base ?? text, setting, change)
  }

  /// A view shows the text that it is given.
  func shows(_ name: String, in setting: Setting = { $0 }, _ make: @MainActor (Text) -> any View) {
    differs(name, setting(AnyView(make(text))), setting(AnyView(make(Text(verbatim: "Other")))))
  }

  func differs(_ name: String, _ first: any View, _ second: any View) {
    pairs.append(Pair(name: name, isReported: false, first: first, second: second))
  }

  func excuse(_ names: String, because reason: String) {
    excuses += names.split(whereSeparator: \.isWhitespace).map { (String($0), reason) }
  }

  private func add(_ name: String, isReported: Bool, _ base: any View, _ setting: Setting, _ change: Setting) {
    let second = setting(AnyView(change(AnyView(base))))
    pairs.append(Pair(name: name, isReported: isReported, first: setting(AnyView(base)), second: second))
  }

  // MARK: Settings

  func list(_ row: AnyView) -> any View {
    List {
      row
      text
    }
  }

  func stack(_ root: AnyView) -> any View { NavigationStack { root } }
  func titled(_ root: AnyView) -> any View { NavigationStack { root.navigationTitle(text) } }
  func sheet(_ content: AnyView) -> any View { text.sheet(isPresented: yes) { content } }
  func editing(_ rows: AnyView) -> any View { List { rows }.environment(\.editMode, .constant(.active)) }
  func pad(_ view: AnyView) -> any View {
    view.environment(\.horizontalSizeClass, .regular).environment(\.screenSize, CGSize(width: 820, height: 1180))
  }

  func column(_ first: AnyView) -> any View {
    VStack(spacing: -8) {
      first
      Color.blue.frame(width: 90, height: 30)
    }
  }

  func grid(_ cell: AnyView) -> any View {
    Grid {
      GridRow { cell }
      GridRow { ForEach([80.0, 30.0], id: \.self) { Color.blue.frame(width: $0, height: 9) } }
    }
  }

  var picker: some View { Picker(selection: .constant(0), label: text) { ForEach(0..<2) { Text(String($0)) } } }
  var rows: ForEach<Range<Int>, Int, Text> { ForEach(0..<2) { Text(String($0)) } }
  var scroller: some View { ScrollView { ForEach(0..<24) { Text(String($0)).id($0) } } }
  var tabs: some View { TabView { ForEach(0..<2) { index in Color.gray.tabItem { Text(String(index)) } } } }
}
