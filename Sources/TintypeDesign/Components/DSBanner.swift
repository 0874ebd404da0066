import TintypeUI

/// A short message on a coloured plate. VoiceOver reads its kind, its title and its message as one.
public struct DSBanner: View {
  /// How serious the message is.
  @nonexhaustive public enum Kind: CaseIterable, Hashable, Sendable { case info, warning, error }

  private let kind: Kind
  private let title: String
  private let message: String?

  /// Creates a banner. The message goes under the title.
  public init(_ kind: Kind = .info, title: String, message: String? = nil) {
    self.kind = kind
    self.title = title
    self.message = message
  }

  public var body: some View {
    RStack(alignment: .top, spacing: DSTokens.Spaces.medium) {
      kind.icon
      VStack(alignment: .leading, spacing: DSTokens.Spaces.tight) {
        Text(title).font(DSTokens.Fonts.headline)
        if let message { Text(message).font(DSTokens.Fonts.bodySmall) }
      }
    }
    .fixedSize(horizontal: false, vertical: true)
    .frame(maxWidth: .infinity, alignment: .leading)
    .padding(DSTokens.Spaces.Insets.wide)
    .apply(viewAttributes: kind.attributes)
    .accessibilityElement(children: .combine)
  }
}

extension DSBanner.Kind {
  fileprivate var icon: DSIcon {
    switch self {
    case .info: DSTokens.Icons.info.labelled("Information")
    case .warning: DSTokens.Icons.warning.labelled("Warning")
    case .error: DSTokens.Icons.error.labelled("Error")
    }
  }

  fileprivate var attributes: ViewAttributes {
    let (fill, text) =
      switch self {
      case .info: (DSTokens.Colors.accentPrimaryStrong, DSTokens.Colors.textOnColor)
      case .warning: (DSTokens.Colors.warning, DSTokens.Colors.textOnWarning)
      case .error: (DSTokens.Colors.destructive, DSTokens.Colors.textOnColor)
      }
    return ViewAttributes(background: fill, tint: text, cornerRadius: DSTokens.Spaces.medium)
  }
}
