import Foundation

/// Where a search field goes.
@nonexhaustive public enum SearchFieldPlacement: Sendable {
  /// When a search field under the title shows.
  @nonexhaustive public enum NavigationBarDrawerDisplayMode: Sendable { case automatic, always }

  case automatic, toolbar, sidebar
  case navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode)

  public static var navigationBarDrawer: Self { .navigationBarDrawer(displayMode: .automatic) }
}

/// When a search's scopes show.
@nonexhaustive public enum SearchScopeActivation: Sendable { case automatic, onTextEntry, onSearchPresentation }

/// Whether a search hides the rest of its bar.
@nonexhaustive public enum SearchPresentationToolbarBehavior: Sendable { case automatic, avoidHidingContent }

/// Ends a search, and empties its field.
public struct DismissSearchAction: Sendable {
  fileprivate let action: LastingAction?

  public func callAsFunction() { action?.run() }
}

extension EnvironmentValues {
  public var isSearching: Bool { self[SearchSettings.self].isSearching }
  public var dismissSearch: DismissSearchAction { DismissSearchAction(action: self[SearchSettings.self].dismissal) }
}

/// Searching. Each takes SwiftUI's arguments and means the same.
extension View {
  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
    prompt: Text? = nil
  ) -> some View {
    modified { context in
      let own = context.child(marked: .slot(1)).along(nil)
      let isActive = isPresented ?? own.child(2).state(false)
      if let focus = context.environment[SearchSettings.self].focus {
        own.child(3).watch(focus.wrappedValue, initial: true) { if $1 { isActive.wrappedValue = true } }
      }
      let search = Search(
        text: text, isActive: isActive, prompt: prompt ?? Text("Search"), placement: placement, context: own)
      let settings = SearchSettings(
        inherited: search, isSearching: isActive.wrappedValue,
        dismissal: LastingAction.make(in: own.child(4), search.dismiss))
      let inner = context.child(0).changing { $0[SearchSettings.self] = settings }
      return inner.expand(asking(BarContents.self) { $0.search = search })
    }
  }

  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
    prompt: LocalizedStringKey
  ) -> some View {
    searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
  }

  @_disfavoredOverload
  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
    prompt: some StringProtocol
  ) -> some View {
    searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
  }

  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey = "Search",
    @ViewBuilder suggestions: () -> some View
  ) -> some View {
    searchable(text: text, placement: placement, prompt: prompt).searchSuggestions(suggestions)
  }

  public func searchSuggestions(@ViewBuilder _ suggestions: () -> some View) -> some View {
    let suggestions = AnyView(suggestions())
    return changingEnvironment { $0[SearchSettings.self].suggestions = suggestions }
  }

  public func searchCompletion(_ completion: String) -> some View {
    withEnvironment { environment in
      Button(action: { environment[SearchSettings.self].complete?(completion) }, label: { self })
        .buttonStyle(.borderless)
    }
  }

  public func searchScopes(
    _ scope: Binding<some Hashable>, activation: SearchScopeActivation = .automatic,
    @ViewBuilder scopes: () -> some View
  ) -> some View {
    let picker = AnyView(Picker(selection: scope, content: scopes) {}.pickerStyle(.segmented))
    return changingEnvironment { $0[SearchSettings.self].scopes = (picker, activation) }
  }

  public func searchPresentationToolbarBehavior(_ behavior: SearchPresentationToolbarBehavior) -> some View {
    changingEnvironment { $0[SearchSettings.self].keepsBar = behavior == .avoidHidingContent }
  }

  public func searchFocused(_ binding: FocusState<Bool>.Binding) -> some View { searchFocused(binding, equals: true) }

  public func searchFocused<V>(_ binding: FocusState<V>.Binding, equals value: V) -> some View {
    changingEnvironment { $0[SearchSettings.self].focus = binding.link(to: value) }
  }
}
