import Foundation

extension AttributeScopes {
  /// The attributes that `Text` reads.
  public var swiftUI: SwiftUIAttributes.Type { SwiftUIAttributes.self }

  /// The attributes that `Text` reads.
  public struct SwiftUIAttributes: AttributeScope {
    public let font: FontAttribute
    public let foregroundColor: ForegroundColorAttribute
    public let backgroundColor: BackgroundColorAttribute
    public let underlineStyle: UnderlineStyleAttribute
    public let strikethroughStyle: StrikethroughStyleAttribute
    public let kern: KerningAttribute
    public let tracking: TrackingAttribute
    public let baselineOffset: BaselineOffsetAttribute
    public let foundation: AttributeScopes.FoundationAttributes

    /// The key of the font.
    public enum FontAttribute: AttributedStringKey {
      public typealias Value = Font
      public static let name: String = "SwiftUI.Font"
    }

    /// The key of the colour of the letters.
    public enum ForegroundColorAttribute: AttributedStringKey {
      public typealias Value = Color
      public static let name: String = "SwiftUI.ForegroundColor"
    }

    /// The key of the colour behind the letters.
    public enum BackgroundColorAttribute: AttributedStringKey {
      public typealias Value = Color
      public static let name: String = "SwiftUI.BackgroundColor"
    }

    /// The key of the line under the letters.
    public enum UnderlineStyleAttribute: AttributedStringKey {
      public typealias Value = Text.LineStyle
      public static let name: String = "SwiftUI.UnderlineStyle"
    }

    /// The key of the line through the letters.
    public enum StrikethroughStyleAttribute: AttributedStringKey {
      public typealias Value = Text.LineStyle
      public static let name: String = "SwiftUI.StrikethroughStyle"
    }

    /// The key of the room between letters.
    public enum KerningAttribute: AttributedStringKey {
      public typealias Value = CGFloat
      public static let name: String = "SwiftUI.Kern"
    }

    /// The key of the room after each letter.
    public enum TrackingAttribute: AttributedStringKey {
      public typealias Value = CGFloat
      public static let name: String = "SwiftUI.Tracking"
    }

    /// The key of the height above the baseline.
    public enum BaselineOffsetAttribute: AttributedStringKey {
      public typealias Value = CGFloat
      public static let name: String = "SwiftUI.BaselineOffset"
    }
  }
}

extension AttributeDynamicLookup {
  public subscript<T: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.SwiftUIAttributes, T>) -> T {
    self[T.self]
  }
}

extension Text {
  private typealias Keys = AttributeScopes.SwiftUIAttributes

  /// Creates text from an attributed string.
  @_disfavoredOverload
  public init(_ attributedContent: AttributedString) {
    self.init(content: .joined(attributedContent.runs.map { Self.text(of: $0, in: attributedContent) }))
  }

  private static func text(of run: AttributedString.Runs.Run, in whole: AttributedString) -> Text {
    let string = String(whole.characters[run.range])
    let attributes = run.attributes
    let isLink = attributes[AttributeScopes.FoundationAttributes.LinkAttribute.self] != nil
    let color = attributes[Keys.ForegroundColorAttribute.self].map { TextStyling.Foreground($0) }
    let hasBackground = attributes[Keys.BackgroundColorAttribute.self] != nil
    let reporting = Formatting { environment in
      environment.log.add("Text \"\(string)\"", "is drawn without its backgroundColor attribute.")
      return string
    }
    let styling = TextStyling(
      font: attributes[Keys.FontAttribute.self], foreground: color ?? (isLink ? .init(.tint) : nil),
      kerning: attributes[Keys.KerningAttribute.self]?.native,
      tracking: attributes[Keys.TrackingAttribute.self]?.native,
      baselineOffset: attributes[Keys.BaselineOffsetAttribute.self]?.native,
      underline: attributes[Keys.UnderlineStyleAttribute.self].map { .init(isActive: true, style: $0) },
      strikethrough: attributes[Keys.StrikethroughStyleAttribute.self].map { .init(isActive: true, style: $0) })
    return Text(content: hasBackground ? .formatted(reporting) : .verbatim(string), styling: styling)
      .emphasised(by: attributes)
  }
}
