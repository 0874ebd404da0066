/// Changes to how a view is drawn, which leave its layout alone.
public protocol VisualEffect: Sendable {
  @MainActor func _apply(to view: AnyView) -> AnyView
}

/// No change.
public struct EmptyVisualEffect: VisualEffect {
  public init() {}

  public func _apply(to view: AnyView) -> AnyView { view }
}

/// Some changes, and then one more.
public struct _ChainedVisualEffect: VisualEffect {
  fileprivate let change: @MainActor @Sendable (AnyView) -> AnyView

  public func _apply(to view: AnyView) -> AnyView { change(view) }
}

/// Each is drawn as the view modifier of its name is.
extension VisualEffect {
  private func then(_ next: @escaping @MainActor @Sendable (AnyView) -> any View) -> _ChainedVisualEffect {
    _ChainedVisualEffect { AnyView(next(_apply(to: $0))) }
  }

  public func offset(_ offset: CGSize) -> _ChainedVisualEffect { then { $0.offset(offset) } }

  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> _ChainedVisualEffect { then { $0.offset(x: x, y: y) } }

  public func opacity(_ opacity: Double) -> _ChainedVisualEffect { then { $0.opacity(opacity) } }

  public func blur(radius: CGFloat, opaque: Bool = false) -> _ChainedVisualEffect {
    then { $0.blur(radius: radius, opaque: opaque) }
  }

  public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> _ChainedVisualEffect {
    then { $0.scaleEffect(scale, anchor: anchor) }
  }

  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> _ChainedVisualEffect {
    then { $0.scaleEffect(x: x, y: y, anchor: anchor) }
  }

  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> _ChainedVisualEffect {
    then { $0.rotationEffect(angle, anchor: anchor) }
  }

  public func brightness(_ amount: Double) -> _ChainedVisualEffect { then { $0.brightness(amount) } }

  public func contrast(_ amount: Double) -> _ChainedVisualEffect { then { $0.contrast(amount) } }

  public func saturation(_ amount: Double) -> _ChainedVisualEffect { then { $0.saturation(amount) } }

  public func grayscale(_ amount: Double) -> _ChainedVisualEffect { then { $0.grayscale(amount) } }

  public func hueRotation(_ angle: Angle) -> _ChainedVisualEffect { then { $0.hueRotation(angle) } }

  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
    perspective: CGFloat = 1
  ) -> _ChainedVisualEffect {
    then { $0.rotation3DEffect(angle, axis: axis, anchor: anchor, anchorZ: anchorZ, perspective: perspective) }
  }
}

/// How far a view has scrolled into sight.
public enum ScrollTransitionPhase: Hashable, Sendable {
  case topLeading, identity, bottomTrailing

  public var isIdentity: Bool { self == .identity }
  public var value: Double {
    switch self {
    case .topLeading: -1
    case .identity: 0
    default: 1
    }
  }
}

/// How a scroll transition follows the scrolling.
public struct ScrollTransitionConfiguration: Sendable {
  /// How much of a view must show.
  public struct Threshold: Sendable {
    public static let visible: Self = Self()
    public static let hidden: Self = Self()
    public static let centered: Self = Self()

    public static func visible(_ amount: Double) -> Self { Self() }
  }

  public static let identity: Self = Self()
  public static let interactive: Self = Self()
  public static let animated: Self = Self()

  public static func animated(_ animation: Animation = .default) -> Self { Self() }
  public func threshold(_ threshold: Threshold) -> Self { self }
}

extension View {
  /// Changes how the view is drawn, given its size and place.
  public func visualEffect(_ effect: @escaping (EmptyVisualEffect, GeometryProxy) -> some VisualEffect) -> some View {
    changingOncePlaced { effect(EmptyVisualEffect(), $1)._apply(to: $0) }
  }

  /// Every view is drawn in the identity phase, and that is reported.
  public func scrollTransition(
    _ configuration: ScrollTransitionConfiguration = .interactive, axis: Axis? = nil,
    transition: @escaping (EmptyVisualEffect, ScrollTransitionPhase) -> some VisualEffect
  ) -> some View {
    visualEffect { effect, _ in transition(effect, .identity) }
      .diagnosing("scrollTransition", "is drawn in its identity phase, even for a view that is partly out of sight.")
  }
}
