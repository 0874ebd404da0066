/// The motion of a spring, which a still picture does not show.
public struct Spring: Hashable, Sendable {
  public static let smooth: Spring = Spring()
  public static let snappy: Spring = Spring()
  public static let bouncy: Spring = Spring()

  public init(duration: Double = 0.5, bounce: Double = 0) {}
  public init(response: Double, dampingRatio: Double) {}
  public init(mass: Double = 1, stiffness: Double, damping: Double, allowOverDamping: Bool = false) {}
}

/// The pace of a change, which a still picture does not show.
public struct UnitCurve: Hashable, Sendable {
  public static let linear: Self = Self()
  public static let easeIn: Self = Self()
  public static let easeOut: Self = Self()
  public static let easeInOut: Self = Self()

  public static func bezier(startControlPoint: UnitPoint, endControlPoint: UnitPoint) -> Self { Self() }
}

extension Animation {
  public static func spring(_ spring: Spring, blendDuration: Double = 0) -> Self { .default }
  public static func interpolatingSpring(_ spring: Spring, initialVelocity: Double = 0) -> Self { .default }
  public static func timingCurve(_ curve: UnitCurve, duration: Double) -> Self { .default }
}

/// A view that cycles through phases. It is drawn in the first.
public struct PhaseAnimator<Phase: Equatable, Content: View>: View {
  private let content: Content?

  public init(
    _ phases: some Sequence<Phase>, trigger: some Equatable = 0, @ViewBuilder content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) {
    self.content = phases.first { _ in true }.map(content)
  }

  public var body: some View { content }
}

/// A view that follows keyframes. It is drawn with its initial value.
public struct KeyframeAnimator<Value, KeyframePath: Keyframes<Value>, Content: View>: View {
  private let content: Content

  public init(
    initialValue: Value, trigger: some Equatable = 0, repeating: Bool = true,
    @ViewBuilder content: @escaping (Value) -> Content,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
  ) {
    self.content = content(initialValue)
  }

  public var body: some View { content }
}

/// How a value changes over time.
public protocol Keyframes<Value> {
  associatedtype Value
}

/// Steps for one value.
public protocol KeyframeTrackContent<Value> {
  associatedtype Value
}

/// Any number of keyframes or steps.
public struct _Keyframes<Value>: Keyframes, KeyframeTrackContent {}

/// Builds keyframes from the statements of a closure.
@resultBuilder
public enum KeyframesBuilder<Value> {
  public static func buildExpression(_ part: some Keyframes<Value>) -> _Keyframes<Value> { .init() }
  public static func buildExpression(_ part: some KeyframeTrackContent<Value>) -> _Keyframes<Value> { .init() }
  public static func buildBlock(_ parts: _Keyframes<Value>...) -> _Keyframes<Value> { .init() }
  public static func buildArray(_ parts: [_Keyframes<Value>]) -> _Keyframes<Value> { .init() }
  public static func buildEither(first: _Keyframes<Value>) -> _Keyframes<Value> { first }
  public static func buildEither(second: _Keyframes<Value>) -> _Keyframes<Value> { second }
}

/// The steps of one property.
public struct KeyframeTrack<Root, Member, Content>: Keyframes {
  public typealias Value = Root

  public init(_ keyPath: WritableKeyPath<Root, Member>, @KeyframesBuilder<Member> content: () -> Content) {}
  public init(@KeyframesBuilder<Member> content: () -> Content) where Root == Member {}
}

/// A step along a smooth curve.
public struct CubicKeyframe<Value>: KeyframeTrackContent {
  public init(_ to: Value, duration: Double, startVelocity: Value? = nil, endVelocity: Value? = nil) {}
}

/// A step along a line.
public struct LinearKeyframe<Value>: KeyframeTrackContent {
  public init(_ to: Value, duration: Double, timingCurve: UnitCurve = .linear) {}
}

/// A step on a spring.
public struct SpringKeyframe<Value>: KeyframeTrackContent {
  public init(_ to: Value, duration: Double? = nil, spring: Spring = Spring(), startVelocity: Value? = nil) {}
}

/// A jump.
public struct MoveKeyframe<Value>: KeyframeTrackContent {
  public init(_ to: Value) {}
}

extension View {
  /// Draws the view in the first phase.
  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>, trigger: some Equatable = 0,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) -> some View {
    PhaseAnimator(phases) { content(PlaceholderContentView(self), $0) }
  }

  /// Draws the view with the initial value.
  public func keyframeAnimator<Value>(
    initialValue: Value, trigger: some Equatable = 0, repeating: Bool = true,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes
  ) -> some View {
    content(PlaceholderContentView(self), initialValue)
  }
}
