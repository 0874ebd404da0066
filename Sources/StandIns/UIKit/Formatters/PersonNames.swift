extension PersonNameComponents {
  /// Spells a name in the order of English, whatever the locale.
  public struct FormatStyle: Foundation.FormatStyle, Sendable {
    /// How much of a name is shown.
    @nonexhaustive public enum Style: Int, Codable, Sendable { case short, medium, long, abbreviated }

    public var style: Style

    public init(style: Style = .medium, locale: Locale = .autoupdatingCurrent) { self.style = style }

    public func format(_ name: PersonNameComponents) -> String {
      let parts: [String?] =
        switch style {
        case .short: [name.nickname ?? name.givenName ?? name.familyName]
        case .medium, .abbreviated: [name.givenName, name.familyName]
        case .long: [name.namePrefix, name.givenName, name.middleName, name.familyName, name.nameSuffix]
        }
      let words = parts.compactMap(\.self).filter { !$0.isEmpty }
      return style == .abbreviated ? String(words.compactMap(\.first)).uppercased() : words.joined(separator: " ")
    }
  }

  public func formatted() -> String { FormatStyle().format(self) }

  public func formatted<Style: Foundation.FormatStyle>(_ style: Style) -> Style.FormatOutput
  where Style.FormatInput == PersonNameComponents { style.format(self) }
}

extension FormatStyle where Self == PersonNameComponents.FormatStyle {
  public static func name(style: PersonNameComponents.FormatStyle.Style) -> Self { Self(style: style) }
}
