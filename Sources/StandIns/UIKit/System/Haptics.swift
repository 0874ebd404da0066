/// Haptics, which a picture does not show.
open class UIFeedbackGenerator: NSObject {
  open func prepare() {}
}

/// The haptic of an impact.
open class UIImpactFeedbackGenerator: UIFeedbackGenerator {
  /// How an impact feels.
  public enum FeedbackStyle: Int, Sendable { case light, medium, heavy, soft, rigid }

  public init(style: FeedbackStyle = .medium) {}

  open func impactOccurred(intensity: CGFloat = 1) {}
}

/// The haptic of an outcome.
open class UINotificationFeedbackGenerator: UIFeedbackGenerator {
  /// An outcome.
  public enum FeedbackType: Int, Sendable { case success, warning, error }

  open func notificationOccurred(_ type: FeedbackType) {}
}

/// The haptic of a change of selection.
open class UISelectionFeedbackGenerator: UIFeedbackGenerator {
  open func selectionChanged() {}
}
