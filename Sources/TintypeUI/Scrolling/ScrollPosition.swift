import TintypeScene

/// Where a scroll view is, or is asked to be.
public struct ScrollPosition: Equatable, @unchecked Sendable {
  public private(set) var edge: Edge?
  public private(set) var isPositionedByUser: Bool = false
  public private(set) var x: CGFloat?
  public private(set) var y: CGFloat?
  fileprivate var id: AnyHashable?
  fileprivate var anchor: UnitPoint?

  public init(idType: (some Hashable).Type = Never.self, edge: Edge? = nil) { self.edge = edge }

  public init(id: some Hashable, anchor: UnitPoint? = nil) {
    self.id = id
    self.anchor = anchor
  }

  public init(idType: (some Hashable).Type = Never.self, point: CGPoint) { scrollTo(point: point) }
  public init(idType: (some Hashable).Type = Never.self, x: CGFloat) { self.x = x }
  public init(idType: (some Hashable).Type = Never.self, y: CGFloat) { self.y = y }

  fileprivate init(showing id: AnyHashable?, isPositionedByUser: Bool = false) {
    self.id = id
    self.isPositionedByUser = isPositionedByUser
  }

  public var point: CGPoint? { x == nil && y == nil ? nil : CGPoint(x: x ?? 0, y: y ?? 0) }
  public var viewID: (any Hashable)? { id?.base as? any Hashable }

  /// The offsets that it asks for, if it names no view.
  fileprivate var offset: Proposal {
    switch edge {
    case .top: Proposal(height: 0)
    case .bottom: Proposal(height: .infinity)
    case .leading: Proposal(width: 0)
    case .trailing: Proposal(width: .infinity)
    case nil: Proposal(width: x?.native, height: y?.native)
    }
  }

  public func viewID<T: Hashable>(type: T.Type) -> T? { id?.base as? T }

  public mutating func scrollTo(id: some Hashable, anchor: UnitPoint? = nil) { self = Self(id: id, anchor: anchor) }
  public mutating func scrollTo(edge: Edge) { self = Self(edge: edge) }
  public mutating func scrollTo(point: CGPoint) { scrollTo(x: point.x, y: point.y) }

  public mutating func scrollTo(x: CGFloat? = nil, y: CGFloat? = nil) {
    self = Self(showing: nil)
    self.x = x
    self.y = y
  }
}

/// Ties a scroll view to a position.
struct ScrollPositionLink {
  /// The offsets to take in this pass.
  var jump: Proposal = .unspecified
  /// Tells the position which view a step has scrolled to.
  let report: @MainActor (AnyHashable?) -> Void
}

/// A scroll view's sizes and offset.
public struct ScrollGeometry: Equatable, Sendable {
  public var contentOffset: CGPoint
  public var contentSize: CGSize
  public var contentInsets: EdgeInsets
  public var containerSize: CGSize

  public init(contentOffset: CGPoint, contentSize: CGSize, contentInsets: EdgeInsets, containerSize: CGSize) {
    self.contentOffset = contentOffset
    self.contentSize = contentSize
    self.contentInsets = contentInsets
    self.containerSize = containerSize
  }

  public var bounds: CGRect { CGRect(origin: contentOffset, size: containerSize) }
  public var visibleRect: CGRect { bounds }
}

/// What a scroll view is doing.
public enum ScrollPhase: Hashable, Sendable {
  case idle, tracking, interacting, decelerating, animating

  public var isScrolling: Bool { self != .idle }
}

/// The circumstances of a change of phase.
public struct ScrollPhaseChangeContext {
  public let geometry: ScrollGeometry
  public let velocity: CGVector?
}

/// Following a scroll view. Each takes SwiftUI's arguments and means the same.
extension View {
  public func scrollPosition(_ position: Binding<ScrollPosition>, anchor: UnitPoint? = nil) -> some View {
    modified { context in
      let known = context.child(-2).remembered { Cell<ScrollPosition?>(nil) }
      var link = ScrollPositionLink { id in
        position.wrappedValue = ScrollPosition(showing: id, isPositionedByUser: true)
        known.value = position.wrappedValue
      }
      let wanted = position.wrappedValue
      if wanted != known.value, !context.isOutlining {
        known.value = wanted
        link.jump = wanted.offset
        if let id = wanted.id {
          let anchor = wanted.anchor ?? anchor ?? .topLeading
          context.host.scrolling.add(ScrollRequests.Wish(id: id, anchor: anchor, scope: context.place))
        }
      }
      if context.host.isInteractive { context.host.scrolling.marksEveryView = true }
      let inner = context.child(0).changing { environment in
        environment[ScrollSettings.self].position = link
        environment[ScrollSettings.self].scopes.append(context.place)
      }
      return inner.expand(self)
    }
  }

  public func scrollPosition<ID: Hashable>(id: Binding<ID?>, anchor: UnitPoint? = nil) -> some View {
    let position = Binding(
      get: { ScrollPosition(showing: id.wrappedValue.map { AnyHashable($0) }) },
      set: { id.wrappedValue = $0.viewID(type: ID.self) })
    return scrollPosition(position, anchor: anchor)
  }

  public func onScrollGeometryChange<T: Equatable>(
    for type: T.Type, of transform: @escaping (ScrollGeometry) -> T, action: @escaping (T, T) -> Void
  ) -> some View {
    watchingEach({ output, _, _ in output.preferences[FirstScrollGeometry.self].map(transform) }) { old, new in
      if let new { action(old ?? new, new) }
    }
  }

  public func onScrollVisibilityChange(threshold: Double = 0.5, _ action: @escaping (Bool) -> Void) -> some View {
    watchingEach({ _, placement, _ in
      let shown = placement.frame.intersection(placement.window)
      return !shown.isEmpty && shown.width * shown.height >= threshold * placement.frame.width * placement.frame.height
    }) { action($1) }
  }
}

/// These change nothing while a scroll view is at rest.
extension View {
  public func onScrollPhaseChange(_ action: @escaping (ScrollPhase, ScrollPhase) -> Void) -> some View { self }
  public func onScrollPhaseChange(_ action: @escaping (ScrollPhase, ScrollPhase, ScrollPhaseChangeContext) -> Void)
    -> some View
  { self }
  public func scrollIndicatorsFlash(onAppear: Bool) -> some View { self }
}
