import Foundation
import TintypeScene

/// A view that takes all the space offered, and builds its content from that size.
public struct GeometryReader<Content: View>: View {
  /// Makes the content.
  public var content: (GeometryProxy) -> Content

  public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) { self.content = content }

  public var body: some View {
    Primitive { context in
      let reader = ReaderNode(in: context.environment) { proxy in
        context.along(nil).expand(given: (self, proxy)) { content(proxy) }
      }
      return [reader]
    }
  }
}

private final class ReaderNode: Node {
  private let expand: (GeometryProxy) -> [Node]

  init(in environment: EnvironmentValues, expand: @escaping (GeometryProxy) -> [Node]) {
    self.expand = expand
    super.init(in: environment)
  }

  override func draw(_ placement: Placement) -> Output {
    var output = Output(record: placement.record("GeometryReader"))
    if placement.proposal.height == nil, placement.viewport == nil, placement.frame.height == placement.container.height
    {
      environment.log.add("GeometryReader", "is offered no height, so the picture is a strip. Give it a frame.")
    }
    let nodes = expand(GeometryProxy(placement, isRightToLeft: environment.isRightToLeft))
    for node in nodes.sorted(by: { $0.traits.zIndex < $1.traits.zIndex }) {
      output.adopt(place(node, in: Slot(proposal: Proposal(placement.frame.size)), of: placement))
    }
    return output
  }
}

/// A view's size and place.
public struct GeometryProxy {
  private let placement: Placement
  private let isRightToLeft: Bool

  init(_ placement: Placement, isRightToLeft: Bool) {
    self.placement = placement
    self.isRightToLeft = isRightToLeft
  }

  /// The view's size.
  public var size: CGSize { placement.frame.size.cgSize }

  /// The safe area's insets on the edges that the view touches.
  public var safeAreaInsets: EdgeInsets {
    placement.safeArea.insets(around: placement.frame, isRightToLeft: isRightToLeft)
  }

  /// The view's frame in a coordinate space. A name that no ancestor has means the whole picture.
  public func frame(in space: CoordinateSpace) -> CGRect {
    placement.frame.offset(by: .zero - (bounds(of: space)?.origin ?? .zero)).cgRect
  }

  /// The bounds of a coordinate space, in the view's own coordinates.
  public func bounds(of space: CoordinateSpace) -> CGRect? {
    (bounds(of: space) as Rect?)?.offset(by: .zero - placement.frame.origin).cgRect
  }

  /// An anchor's value in the view's own coordinates.
  public subscript<Value>(anchor: Anchor<Value>) -> Value {
    anchor.source.read(anchor.frame.offset(by: .zero - placement.frame.origin))
  }

  private func bounds(of space: CoordinateSpace) -> Rect? {
    switch space {
    case .global: nil
    case .local: placement.frame
    case .scrollView: placement.container
    case .named(let name): placement.coordinateSpaces[name]
    }
  }
}

/// What a frame is measured from.
@nonexhaustive public enum CoordinateSpace: Hashable {
  case global, local, scrollView
  case named(AnyHashable)
}

/// A part of one view's frame, which another can read in its own coordinates.
public struct Anchor<Value>: Equatable, Sendable {
  /// Which part of the frame.
  public struct Source: Sendable {
    let read: @Sendable (Rect) -> Value
  }

  let source: Source
  let frame: Rect

  init(_ source: Source, frame: Rect) {
    self.source = source
    self.frame = frame
  }

  public static func == (lhs: Self, rhs: Self) -> Bool { lhs.frame == rhs.frame }
}

extension Anchor.Source where Value == CGRect {
  /// The whole frame.
  public static var bounds: Self { Self { $0.cgRect } }
}

extension Anchor.Source where Value == CGPoint {
  /// A point in the frame.
  public static func unitPoint(_ point: UnitPoint) -> Self { Self { $0.point(at: point).cgPoint } }

  public static var topLeading: Self { unitPoint(.topLeading) }
  public static var top: Self { unitPoint(.top) }
  public static var topTrailing: Self { unitPoint(.topTrailing) }
  public static var leading: Self { unitPoint(.leading) }
  public static var center: Self { unitPoint(.center) }
  public static var trailing: Self { unitPoint(.trailing) }
  public static var bottomLeading: Self { unitPoint(.bottomLeading) }
  public static var bottom: Self { unitPoint(.bottom) }
  public static var bottomTrailing: Self { unitPoint(.bottomTrailing) }
}

extension View {
  /// Names this view's coordinates, for the geometry readers inside it.
  public func coordinateSpace(name: some Hashable) -> some View {
    wrapping { node, context in
      EffectNode(node, in: context.environment) { content, placement in
        var inner = placement
        inner.coordinateSpaces[AnyHashable(name)] = placement.frame
        return content.place(inner)
      }
    }
  }

  /// Names this view's coordinates, for the geometry readers inside it.
  @ViewBuilder public func coordinateSpace(_ space: CoordinateSpace) -> some View {
    if case .named(let name) = space { coordinateSpace(name: name) } else { self }
  }

  /// Runs an action with a value made from the view's geometry, at first and whenever it changes.
  public func onGeometryChange<T: Equatable>(
    for type: T.Type, of transform: @escaping (GeometryProxy) -> T, action: @escaping (T) -> Void
  ) -> some View {
    onGeometryChange(for: type, of: transform) { _, new in action(new) }
  }

  /// Runs an action with the old and the new value made from the view's geometry.
  public func onGeometryChange<T: Equatable>(
    for type: T.Type, of transform: @escaping (GeometryProxy) -> T, action: @escaping (T, T) -> Void
  ) -> some View {
    watchingEach(
      { _, placement, context in
        transform(GeometryProxy(placement, isRightToLeft: context.environment.isRightToLeft))
      }, action: action)
  }
}
