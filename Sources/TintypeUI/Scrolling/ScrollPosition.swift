/// Where a scroll view is asked to be. A picture is never scrolled, so a request is reported.
public struct ScrollPosition: Equatable, @unchecked Sendable {
  public private(set) var edge: Edge?
  public private(set) var point: CGPoint?
  private var id: AnyHashable?

  public init(idType: (some Hashable).Type = Never.self, edge: Edge? = nil) { self.edge = edge }
  public init(id: some Hashable, anchor: UnitPoint? = nil) { self.id = id }

  public var isPositionedByUser: Bool { false }
  public var viewID: (any Hashable)? { id?.base as? any Hashable }
  fileprivate var isAtStart: Bool { id == nil && point ?? .zero == .zero && edge != .bottom && edge != .trailing }

  public func viewID<T: Hashable>(type: T.Type) -> T? { id?.base as? T }

  public mutating func scrollTo(id: some Hashable, anchor: UnitPoint? = nil) { self = Self(id: id) }
  public mutating func scrollTo(edge: Edge) { self = Self(edge: edge) }
  public mutating func scrollTo(point: CGPoint) {
    edge = nil
    self.point = point
    id = nil
  }
  public mutating func scrollTo(x: CGFloat = 0, y: CGFloat = 0) { scrollTo(point: CGPoint(x: x, y: y)) }
}

/// A scroll view's sizes and offset. None is ever given.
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

/// How content fades as it scrolls beneath a bar.
@nonexhaustive public enum ScrollEdgeEffectStyle: Hashable, Sendable { case automatic, hard, soft }

/// These would change a picture, and report that they do not.
extension View {
  public func scrollPosition(_ position: Binding<ScrollPosition>, anchor: UnitPoint? = nil) -> some View {
    diagnosing("scrollPosition", "does not scroll: the start is drawn.", if: !position.wrappedValue.isAtStart)
  }

  public func scrollPosition(id: Binding<(some Hashable)?>, anchor: UnitPoint? = nil) -> some View {
    diagnosing("scrollPosition", "does not scroll: the start is drawn.", if: id.wrappedValue != nil)
  }

  public func onScrollGeometryChange<T: Equatable>(
    for type: T.Type, of transform: @escaping (ScrollGeometry) -> T, action: @escaping (T, T) -> Void
  ) -> some View {
    diagnosing("onScrollGeometryChange", "is never run.")
  }

  public func onScrollVisibilityChange(threshold: Double = 0.5, _ action: @escaping (Bool) -> Void) -> some View {
    diagnosing("onScrollVisibilityChange", "is never run.")
  }
}

/// These change nothing while a scroll view is at rest.
extension View {
  public func onScrollPhaseChange(_ action: @escaping (ScrollPhase, ScrollPhase) -> Void) -> some View { self }
  public func onScrollPhaseChange(_ action: @escaping (ScrollPhase, ScrollPhase, ScrollPhaseChangeContext) -> Void)
    -> some View
  { self }
  public func scrollEdgeEffectStyle(_ style: ScrollEdgeEffectStyle?, for edges: Edge.Set) -> some View { self }
  public func scrollEdgeEffectHidden(_ hidden: Bool = true, for edges: Edge.Set = .all) -> some View { self }
  public func scrollIndicatorsFlash(onAppear: Bool) -> some View { self }
}
