import Foundation

// Foundation on Linux reads no Markdown.
#if !canImport(Darwin)
  /// The emphasis that Markdown gives a run of text.
  public struct InlinePresentationIntent: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let emphasized: Self = Self(rawValue: 1)
    public static let stronglyEmphasized: Self = Self(rawValue: 2)
    public static let code: Self = Self(rawValue: 4)
    public static let strikethrough: Self = Self(rawValue: 32)
  }

  extension AttributeScopes.FoundationAttributes {
    /// The key of a run's emphasis.
    public enum InlinePresentationIntentAttribute: AttributedStringKey {
      public typealias Value = InlinePresentationIntent
      public static let name: String = "NSInlinePresentationIntent"
    }

    /// Only its key path is used, to name the attribute.
    public var inlinePresentationIntent: InlinePresentationIntentAttribute {
      preconditionFailure("A key has no value.")
    }
  }

  extension AttributedString {
    /// How Markdown is read.
    public struct MarkdownParsingOptions: Sendable {
      /// Whether headings, lists and paragraphs are read too.
      public enum InterpretedSyntax: Sendable { case full, inlineOnly, inlineOnlyPreservingWhitespace }
      /// What to do about mistakes. Here there are none: what is not markup is text.
      public enum FailurePolicy: Sendable { case throwError, returnPartiallyParsedIfPossible }

      public var allowsExtendedAttributes: Bool
      public var interpretedSyntax: InterpretedSyntax
      public var failurePolicy: FailurePolicy

      public init(
        allowsExtendedAttributes: Bool = false, interpretedSyntax: InterpretedSyntax = .full,
        failurePolicy: FailurePolicy = .throwError, languageCode: String? = nil
      ) {
        self.allowsExtendedAttributes = allowsExtendedAttributes
        self.interpretedSyntax = interpretedSyntax
        self.failurePolicy = failurePolicy
      }
    }

    /// Reads emphasis, code, strikethrough and links. Headings and lists are kept as typed, and reported.
    public init(markdown: String, options: MarkdownParsingOptions = .init(), baseURL: URL? = nil) throws {
      self.init()
      var source = markdown
      if options.interpretedSyntax != .inlineOnlyPreservingWhitespace {
        let lines = markdown.split(whereSeparator: \.isNewline).map { $0.trimmingCharacters(in: .whitespaces) }
        let hasBlocks =
          markdown.contains("\n\n") || lines.contains { ["# ", "##", "- ", "* ", "> ", "1."].contains($0.prefix(2)) }
        if hasBlocks, options.interpretedSyntax == .full {
          EnvironmentValues.report("AttributedString(markdown:)", "does not read headings, lists or paragraphs.")
        }
        source = lines.joined(separator: " ")
      }
      var targets = source.components(separatedBy: "](").dropFirst().map {
        String($0.prefix { $0 != ")" && $0 != " " })
      }[...]
      var link: URL?
      for span in InlineMarkdown.spans(of: source.map(FormatString.Token.character)) {
        guard case .string(let string) = span.content else { continue }
        let intents: [(InlineMarkdown.Marks, InlinePresentationIntent)] = [
          (.italic, .emphasized), (.bold, .stronglyEmphasized), (.code, .code), (.struck, .strikethrough),
        ]
        let intent = InlinePresentationIntent(intents.filter { span.marks.contains($0.0) }.map(\.1))
        link =
          span.marks.contains(.link) ? link ?? targets.popFirst().flatMap { URL(string: $0, relativeTo: baseURL) } : nil
        var run = AttributedString(string)
        run[AttributeScopes.FoundationAttributes.InlinePresentationIntentAttribute.self] = intent.isEmpty ? nil : intent
        run[AttributeScopes.FoundationAttributes.LinkAttribute.self] = link
        self += run
      }
    }

    /// Looks a key up in the language of the picture being drawn, and reads its inline Markdown.
    public init(
      localized key: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil
    ) {
      let resource = LocalizedStringResource(key, table: table, bundle: bundle ?? .main)
      let string = resource.string(in: .current, inflects: true)
      self =
        (try? Self(markdown: string, options: .init(interpretedSyntax: .inlineOnlyPreservingWhitespace)))
        ?? Self(string)
    }
  }
#endif

extension Text {
  /// The text with the emphasis that a run of an attributed string asks for.
  func emphasised(by attributes: AttributeContainer) -> Text {
    let intent = attributes[AttributeScopes.FoundationAttributes.InlinePresentationIntentAttribute.self] ?? []
    var text = self
    if intent.contains(.stronglyEmphasized) { text = text.bold() }
    if intent.contains(.emphasized) { text = text.italic() }
    if intent.contains(.code) { text = text.monospaced() }
    return intent.contains(.strikethrough) ? text.strikethrough() : text
  }
}
