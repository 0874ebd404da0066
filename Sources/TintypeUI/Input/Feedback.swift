import Foundation

/// A haptic.
@nonexhaustive public enum SensoryFeedback: Hashable, Sendable {
  /// How heavy an impact feels.
  @nonexhaustive public enum Weight: Hashable, Sendable { case light, medium, heavy }
  /// How springy an impact feels.
  @nonexhaustive public enum Flexibility: Hashable, Sendable { case rigid, solid, soft }

  case success, warning, error, selection, increase, decrease, start, stop, alignment, levelChange, impact

  public static func impact(weight: Weight = .medium, intensity: Double = 1) -> Self { .impact }
  public static func impact(flexibility: Flexibility, intensity: Double = 1) -> Self { .impact }
}

/// The order of a menu's items.
@nonexhaustive public enum MenuOrder: Sendable { case automatic, priority, fixed }

/// Whether a button repeats while it is held.
@nonexhaustive public enum ButtonRepeatBehavior: Sendable { case automatic, enabled, disabled }

/// These change nothing in a still picture.
extension View {
  public func sensoryFeedback(_ feedback: SensoryFeedback, trigger: some Equatable) -> some View { self }

  public func sensoryFeedback<T: Equatable>(
    _ feedback: SensoryFeedback, trigger: T, condition: @escaping (T, T) -> Bool
  ) -> some View { self }
  public func sensoryFeedback<T: Equatable>(trigger: T, _ feedback: @escaping (T, T) -> SensoryFeedback?) -> some View {
    self
  }

  public func buttonRepeatBehavior(_ behavior: ButtonRepeatBehavior) -> some View { self }
  public func focusEffectDisabled(_ disabled: Bool = true) -> some View { self }
  public func persistentSystemOverlays(_ visibility: Visibility) -> some View { self }
}
