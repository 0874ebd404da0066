/// The person's settings, in the variant being drawn.
public enum UIAccessibility {
  /// Something to tell VoiceOver.
  @nonexhaustive public enum Notification: Sendable { case announcement, layoutChanged, screenChanged, pageScrolled }

  public static var isBoldTextEnabled: Bool { EnvironmentValues.current.legibilityWeight == .bold }
  public static var isDarkerSystemColorsEnabled: Bool { EnvironmentValues.current.colorSchemeContrast == .increased }
  public static var isVoiceOverRunning: Bool { false }
  public static var isSwitchControlRunning: Bool { false }
  public static var isReduceMotionEnabled: Bool { false }
  public static var isReduceTransparencyEnabled: Bool { false }
  public static var shouldDifferentiateWithoutColor: Bool { false }
  public static var isInvertColorsEnabled: Bool { false }
  public static var buttonShapesEnabled: Bool { false }

  public static func post(notification: Notification, argument: Any?) {}
}
