/// An animation of a symbol. A picture shows the symbol at rest.
public protocol SymbolEffect: Hashable, Sendable {}
/// An effect that runs once.
public protocol DiscreteSymbolEffect {}
/// An effect that runs while it is active.
public protocol IndefiniteSymbolEffect {}
/// An effect that turns one symbol into another.
public protocol ContentTransitionSymbolEffect {}

/// Any of the built-in effects.
public struct _SymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect, ContentTransitionSymbolEffect {
  public var up: Self { self }
  public var down: Self { self }
  public var downUp: Self { self }
  public var upUp: Self { self }
  public var offUp: Self { self }
  public var byLayer: Self { self }
  public var wholeSymbol: Self { self }
  public var iterative: Self { self }
  public var cumulative: Self { self }
  public var reversing: Self { self }
}

extension SymbolEffect where Self == _SymbolEffect {
  public static var bounce: Self { Self() }
  public static var pulse: Self { Self() }
  public static var variableColor: Self { Self() }
  public static var wiggle: Self { Self() }
  public static var breathe: Self { Self() }
  public static var rotate: Self { Self() }
  public static var replace: Self { Self() }
  public static var automatic: Self { Self() }
}

/// How often and how fast a symbol's effect runs.
public struct SymbolEffectOptions: Hashable, Sendable {
  public static let `default`: Self = Self()
  public static let repeating: Self = Self()
  public static let nonRepeating: Self = Self()

  public static func `repeat`(_ count: Int?) -> Self { Self() }
  public static func speed(_ speed: Double) -> Self { Self() }
  public func speed(_ speed: Double) -> Self { self }
}

extension ContentTransition {
  public static func symbolEffect(_ effect: some SymbolEffect, options: SymbolEffectOptions = .default) -> Self {
    .identity
  }
}

/// These change nothing in a still picture.
extension View {
  public func symbolEffect(_ effect: some SymbolEffect, options: SymbolEffectOptions = .default, isActive: Bool = true)
    -> some View
  {
    self
  }

  public func symbolEffect(_ effect: some SymbolEffect, options: SymbolEffectOptions = .default, value: some Equatable)
    -> some View
  {
    self
  }

}
