import Foundation

/// What a screen's views ask its bars to show.
@MainActor
struct BarContents {
  /// A toolbar's view, with the context that it was declared in.
  struct Item {
    let placement: ToolbarItemPlacement
    let view: AnyView
    let context: Context
  }

  var title: Text?
  var displayMode: NavigationBarItem.TitleDisplayMode?
  var items: [Item] = []
  var search: (text: String, prompt: Text)?
  var hiddenBars: Set<ToolbarPlacement> = []
  var background: AnyShapeStyle?
  var backgroundVisibility: Visibility?
  var colorScheme: ColorScheme?
}

/// One modifier's part in the bars. Requests are applied in order, the innermost first.
struct BarRequest {
  let place: Place
  let write: @MainActor (inout BarContents) -> Void
}

enum BarRequests: PreferenceKey {
  static var defaultValue: [BarRequest] { [] }

  static func reduce(value: inout [BarRequest], nextValue: () -> [BarRequest]) { value += nextValue() }
}

extension [BarRequest] {
  /// A modifier on a group is on each of its elements, and asks once.
  var withoutRepeats: [BarRequest] {
    var seen = Set<Place>()
    return filter { seen.insert($0.place).inserted }
  }
}

/// A list under a large title leaves no gap of its own. The screen says so once its content is built, before layout.
enum LiesUnderLargeTitle: EnvironmentKey {
  static var defaultValue: Cell<Bool>? { nil }
}
