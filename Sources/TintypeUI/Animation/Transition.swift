import Foundation

/// How a view comes and goes. A still picture shows it in place.
public struct AnyTransition: @unchecked Sendable {
  /// What the transition does to a view that is in place. The built-in ones do nothing.
  fileprivate var changes: [@MainActor (AnyView) -> AnyView] = []

  public static let identity: Self = Self()
  public static let opacity: Self = Self()
  public static let slide: Self = Self()
  public static let scale: Self = Self()

  public static func scale(_ scale: Double, anchor: UnitPoint = .center) -> Self { Self() }
  public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> Self { Self() }
  public static func move(edge: Edge) -> Self { Self() }
  public static func push(from edge: Edge) -> Self { Self() }
  public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> Self { Self() }
  public static func offset(_ offset: CGSize) -> Self { Self() }
  public static func asymmetric(insertion: Self, removal: Self) -> Self { insertion }
  @MainActor @preconcurrency
  public static func modifier<E: ViewModifier>(active: E, identity: E) -> Self {
    Self(changes: [{ AnyView($0.modifier(identity)) }])
  }

  public func combined(with other: Self) -> Self { Self(changes: changes + other.changes) }
  public func animation(_ animation: Animation?) -> Self { self }
}

/// How a view's content changes.
public struct ContentTransition: Hashable, Sendable {
  public static let identity: Self = Self()
  public static let opacity: Self = Self()
  public static let interpolate: Self = Self()

  public static func numericText(countsDown: Bool = false) -> Self { Self() }
  public static func numericText(value: Double) -> Self { Self() }
}

/// A transition of your own. It is drawn in its identity phase.
@MainActor @preconcurrency
public protocol Transition {
  associatedtype Body: View
  typealias Content = PlaceholderContentView<Self>

  /// Returns the view in a phase.
  @ViewBuilder @MainActor @preconcurrency func body(content: Content, phase: TransitionPhase) -> Body
}

/// Whether a view is arriving, in place or gone.
public enum TransitionPhase: Hashable, Sendable {
  case willAppear, identity, didDisappear

  public var isIdentity: Bool { self == .identity }
  public var value: Double {
    switch self {
    case .willAppear: -1
    case .identity: 0
    default: 1
    }
  }
}

/// The view that a transition or an animator is applied to.
public struct PlaceholderContentView<Value>: View {
  private let content: any View

  package init(_ content: some View) { self.content = content }

  public var body: some View { Splice { $0.expand(content) } }
}

/// Blurs a view as it comes and goes.
public struct BlurReplaceTransition: Transition {
  public func body(content: Content, phase: TransitionPhase) -> some View { content }
}

extension Transition where Self == BlurReplaceTransition {
  public static var blurReplace: Self { Self() }
}

extension Transition {
  public func combined(with other: AnyTransition) -> AnyTransition { AnyTransition(self).combined(with: other) }
  public func animation(_ animation: Animation?) -> some Transition { self }
}

extension AnyTransition {
  /// Hides the type of a transition.
  @MainActor @preconcurrency
  public init<T: Transition>(_ transition: T) {
    changes = [
      { view in AnyView(withProperties(of: transition) { $0.body(content: .init(view), phase: .identity) }) }
    ]
  }
}

extension View {
  /// Draws the view as the transition leaves it once it is in place.
  public func transition(_ transition: AnyTransition) -> some View {
    transition.changes.reduce(AnyView(self)) { $1($0) }
  }

  /// Draws the view in the transition's identity phase.
  @_disfavoredOverload
  public func transition(_ transition: some Transition) -> some View { self.transition(AnyTransition(transition)) }

  /// Changes nothing in a still picture.
  public func contentTransition(_ transition: ContentTransition) -> some View { self }
}
