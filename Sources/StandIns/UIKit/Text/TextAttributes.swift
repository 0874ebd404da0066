/// How lines of text line up, as UIKit spells it.
public enum NSTextAlignment: Int, Sendable { case left, center, right, justified, natural }

/// How text wraps or is cut, as UIKit spells it.
public enum NSLineBreakMode: Int, Sendable {
  case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle
}

/// The line under or through text.
public struct NSUnderlineStyle: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let single: Self = Self(rawValue: 1)
}

/// A paragraph's settings. `Text` does not read them, as on iOS.
open class NSParagraphStyle: NSObject {
  /// Finer rules for breaking lines.
  public struct LineBreakStrategy: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let pushOut: Self = Self(rawValue: 1)
    public static let hangulWordPriority: Self = Self(rawValue: 2)
    public static let standard: Self = Self(rawValue: 0xFFFF)
  }
}

/// A paragraph's settings, which can be changed.
open class NSMutableParagraphStyle: NSParagraphStyle {
  open var alignment: NSTextAlignment = .natural
  open var lineBreakMode: NSLineBreakMode = .byWordWrapping
  open var lineSpacing: CGFloat = 0
  open var lineHeightMultiple: CGFloat = 0
  open var minimumLineHeight: CGFloat = 0
  open var maximumLineHeight: CGFloat = 0
  open var lineBreakStrategy: LineBreakStrategy = []
  open var hyphenationFactor: Float = 0
  open var paragraphSpacing: CGFloat = 0
}

extension NSAttributedString.Key {
  public static var font: Self { Self("NSFont") }
  public static var foregroundColor: Self { Self("NSColor") }
  public static var backgroundColor: Self { Self("NSBackgroundColor") }
  public static var paragraphStyle: Self { Self("NSParagraphStyle") }
  public static var kern: Self { Self("NSKern") }
  public static var tracking: Self { Self("CTTracking") }
  public static var link: Self { Self("NSLink") }
  public static var baselineOffset: Self { Self("NSBaselineOffset") }
  public static var underlineStyle: Self { Self("NSUnderline") }
  public static var underlineColor: Self { Self("NSUnderlineColor") }
  public static var strikethroughStyle: Self { Self("NSStrikethrough") }
  public static var strikethroughColor: Self { Self("NSStrikethroughColor") }
}

extension AttributedString {
  /// Keeps the fonts, colours, kerning, links and lines of UIKit's attributes.
  public init(_ string: NSAttributedString) {
    self.init()
    string.enumerateAttributes(in: NSRange(location: 0, length: string.length)) { attributes, range, _ in
      var run = AttributedString(string.attributedSubstring(from: range).string)
      run.font = (attributes[.font] as? UIFont)?.font
      run.foregroundColor = (attributes[.foregroundColor] as? UIColor).map { Color($0) }
      run.backgroundColor = (attributes[.backgroundColor] as? UIColor).map { Color($0) }
      run.kern = attributes[.kern].flatMap { Double("\($0)") }.map { CGFloat($0) }
      run.tracking = attributes[.tracking].flatMap { Double("\($0)") }.map { CGFloat($0) }
      run.link = attributes[.link].flatMap { URL(string: "\($0)") }
      run.underlineStyle = attributes[.underlineStyle] as? Int ?? 0 == 0 ? nil : .single
      run.strikethroughStyle = attributes[.strikethroughStyle] as? Int ?? 0 == 0 ? nil : .single
      self += run
    }
  }
}
