import SwiftUI

extension ContainerValues {
  @Entry fileprivate var isMarked: Bool = false
}

extension Evidence {
  private typealias Mark = @MainActor @Sendable () -> Void

  /// Turns red once something calls the closure that its content is given.
  private struct Marked: View {
    let content: @MainActor (@escaping Mark) -> any View

    @State private var isMarked: Bool = false

    var body: some View { AnyView(content { isMarked = true }).background(isMarked ? Color.red : Color.clear) }
  }

  private struct Focusing: View {
    let content: @MainActor (FocusState<Bool>.Binding) -> any View

    @FocusState private var isFocused: Bool

    var body: some View { AnyView(content($isFocused)).background(isFocused ? Color.red : Color.clear) }
  }

  private final class Model: ObservableObject {
    let title: String

    init(_ title: String) { self.title = title }
  }

  private struct Observing: View {
    @EnvironmentObject private var model: Model

    var body: some View { Text(model.title) }
  }

  private struct Stored: View {
    @AppStorage("silence") private var title: String = "a"

    var body: some View { Text(title) }
  }

  private enum Count: PreferenceKey {
    static var defaultValue: Int { 0 }

    static func reduce(value: inout Int, nextValue: () -> Int) { value += nextValue() }
  }

  private func runs(_ name: String, _ content: @escaping @MainActor (@escaping Mark) -> any View) {
    differs(name, Marked { _ in content {} }, Marked(content: content))
  }

  func addData() {
    let text = text
    runs("onAppear") { mark in text.onAppear { mark() } }
    runs("task") { mark in text.task { mark() } }
    runs("onChange") { mark in text.onChange(of: 1, initial: true) { mark() } }
    runs("onReceive") { mark in text.onReceive(Just(1)) { _ in mark() } }
    runs("onDisappear") { mark in Leaving(content: AnyView(text.onDisappear { mark() })) }
    runs("onPreferenceChange") { mark in
      text.preference(key: Count.self, value: 1).onPreferenceChange(Count.self) { _ in mark() }
    }
    runs("onGeometryChange") { mark in text.onGeometryChange(for: CGSize.self, of: \.size) { _ in mark() } }
    runs("onScrollVisibilityChange") { mark in ScrollView { text.onScrollVisibilityChange { _ in mark() } } }
    runs("onScrollGeometryChange") { mark in
      ScrollView { text }.onScrollGeometryChange(for: CGSize.self, of: \.contentSize) { _, _ in mark() }
    }
    let late = Marked { mark in text.onAppear { DispatchQueue.main.asyncAfter(deadline: .now() + 3) { mark() } } }
    draws("snapshotDuration", on: late) { $0.snapshotDuration(.seconds(4)) }
    let address = URL(string: "https://example.invalid/a")!
    let picture = (try? ImageRenderer(content: box).pngData()) ?? Data()
    draws("snapshotResponse", on: AsyncImage(url: address)) { $0.snapshotResponse(for: address, data: picture) }
    draws("environment") { $0.environment(\.font, .title) }
    draws("transformEnvironment") { $0.transformEnvironment(\.font) { $0 = .title } }
    differs("environmentObject", Observing().environmentObject(Model("a")), Observing().environmentObject(Model("b")))
    let store = { () -> UserDefaults in
      let store = UserDefaults(suiteName: "silence")!
      store.set("b", forKey: "silence")
      return store
    }
    // The reader puts the writing inside the picture, with which it ends.
    differs(
      "defaultAppStorage", GeometryReader { _ in Stored() }, GeometryReader { _ in Stored().defaultAppStorage(store()) }
    )
    let counting: Setting = { $0.overlayPreferenceValue(Count.self) { Text(String($0)) } }
    draws("overlayPreferenceValue") { $0.overlayPreferenceValue(Count.self) { Text(String($0)) } }
    draws("backgroundPreferenceValue") { $0.backgroundPreferenceValue(Count.self) { Text(String($0)) } }
    draws("preference", in: counting) { $0.preference(key: Count.self, value: 1) }
    draws("transformPreference", in: counting) { $0.transformPreference(Count.self) { $0 = 1 } }
    draws("anchorPreference", in: counting) { $0.anchorPreference(key: Count.self, value: .bounds) { _ in 1 } }
    draws("transformAnchorPreference", in: counting) {
      $0.transformAnchorPreference(key: Count.self, value: .bounds) { count, _ in count = 1 }
    }
    draws("containerValue", in: { ForEach(subviews: $0) { $0.bold($0.containerValues.isMarked) } }) {
      $0.containerValue(\.isMarked, true)
    }
    let field = TextField("", text: query)
    differs("defaultFocus", Focusing { field.focused($0) }, Focusing { field.focused($0).defaultFocus($0, true) })
    differs("focused", Focusing { field.defaultFocus($0, true) }, Focusing { field.focused($0).defaultFocus($0, true) })
    let searched = text.searchable(text: query)
    differs(
      "searchFocused", Focusing { self.stack(AnyView(searched.defaultFocus($0, true))) },
      Focusing { self.stack(AnyView(searched.searchFocused($0).defaultFocus($0, true))) })
  }

  private struct Leaving: View {
    let content: AnyView

    @State private var hasLeft: Bool = false

    var body: some View { if hasLeft { Text("Gone") } else { content.onAppear { hasLeft = true } } }
  }
}
