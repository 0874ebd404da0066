import TintypeScene

/// Why content is hidden behind placeholders.
public struct RedactionReasons: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let placeholder: RedactionReasons = Self(rawValue: 1)
  public static let privacy: RedactionReasons = Self(rawValue: 2)
  public static let invalidated: RedactionReasons = Self(rawValue: 4)
}

extension EnvironmentValues {
  /// Why content is hidden behind placeholders.
  public var redactionReasons: RedactionReasons {
    get { common.redactionReasons }
    set { common.redactionReasons = newValue }
  }

  var isRedacted: Bool { redactionReasons.contains(.placeholder) }
}

extension ResolvedStyle {
  /// The faint block that stands in for redacted text or an image.
  func redacting(_ frame: Rect, cornerRadius: Double) -> [DrawCommand] {
    let radii = CornerRadii(all: min(cornerRadius, frame.width / 2, frame.height / 2))
    return faded(by: 0.16).filling(Outline(roundedRect: frame, radii: radii, style: .continuous), over: frame)
  }
}

extension View {
  /// Hides text and images behind placeholders.
  public func redacted(reason: RedactionReasons) -> some View {
    changingEnvironment { $0.redactionReasons.formUnion(reason) }
  }

  /// Shows content that an ancestor redacts.
  public func unredacted() -> some View { environment(\.redactionReasons, []) }

  /// Marks content to be hidden when the reason for redacting is privacy.
  public func privacySensitive(_ sensitive: Bool = true) -> some View {
    changingEnvironment {
      if sensitive, $0.redactionReasons.contains(.privacy) { $0.redactionReasons.insert(.placeholder) }
    }
  }
}
