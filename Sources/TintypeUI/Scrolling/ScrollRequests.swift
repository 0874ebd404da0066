import TintypeScene

/// The views that a picture has been asked to scroll to, and has not yet found.
final class ScrollRequests {
  struct Wish {
    let id: AnyHashable
    let anchor: UnitPoint?
    /// The reader, or the position's modifier, that the view must be inside.
    let scope: Place
  }

  fileprivate(set) var wishes: [Wish] = []
  /// Set once a scroll view wants to know which view a step has scrolled it to.
  var marksEveryView: Bool = false

  var hasRequests: Bool { !wishes.isEmpty }

  /// The last wish in a scope wins.
  func add(_ wish: Wish) {
    fulfil(wish)
    wishes.append(wish)
  }

  func fulfil(_ wish: Wish) { wishes.removeAll { $0.scope == wish.scope } }

  func dropRequests() { wishes = [] }
}

/// A view with an identifier, on its way to the nearest scroll view.
struct ScrollTarget {
  let id: AnyHashable
  var frame: Rect
  let wish: ScrollRequests.Wish?
}

enum ScrollTargets: PreferenceKey {
  static var defaultValue: [ScrollTarget] { [] }

  static func reduce(value: inout [ScrollTarget], nextValue: () -> [ScrollTarget]) { value += nextValue() }
}

extension Context {
  /// Lets scroll views find the nodes of a view with an identifier. It costs nothing unless one is looking.
  func markForScrolling(_ nodes: [Node], id: AnyHashable) {
    let requests = host.scrolling
    guard requests.hasRequests || requests.marksEveryView else { return }
    let wish = requests.wishes.first { $0.id == id && environment[ScrollSettings.self].scopes.contains($0.scope) }
    guard wish != nil || requests.marksEveryView else { return }
    _ = nodes.first?.amended { output, placement in
      output.preferences[ScrollTargets.self].insert(ScrollTarget(id: id, frame: placement.frame, wish: wish), at: 0)
    }
  }
}

/// A view whose content can ask to scroll.
public struct ScrollViewReader<Content: View>: View {
  private let content: (ScrollViewProxy) -> Content

  public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) { self.content = content }

  public var body: some View {
    Splice { context in
      let proxy = ScrollViewProxy(requests: context.host.scrolling, changes: context.host.changes, scope: context.place)
      let inner = context.changing { $0[ScrollSettings.self].scopes.append(context.place) }
      return inner.expand(given: self) { content(proxy) }
    }
  }
}

/// Asks a scroll view to scroll.
public struct ScrollViewProxy {
  fileprivate let requests: ScrollRequests
  fileprivate let changes: Changes
  fileprivate let scope: Place

  /// Puts a point of a view at the same point of its scroll view, or else scrolls as little as shows all of the view.
  public func scrollTo(_ id: some Hashable, anchor: UnitPoint? = nil) {
    guard EnvironmentValues.isDrawing else { return }
    requests.add(ScrollRequests.Wish(id: id, anchor: anchor, scope: scope))
    changes.note()
  }
}
