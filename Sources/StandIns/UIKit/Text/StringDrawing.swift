import TintypeText

/// How a string is laid out.
public struct NSStringDrawingOptions: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  /// Without this, a string stays on one line.
  public static let usesLineFragmentOrigin: Self = Self(rawValue: 1)
  public static let usesFontLeading: Self = Self(rawValue: 2)
  public static let truncatesLastVisibleLine: Self = Self(rawValue: 32)
}

/// Further settings for laying a string out. None is read.
public final class NSStringDrawingContext {
  public init() {}
}

/// Measuring and drawing, with the fonts, colours, kerning, alignment and line spacing among the attributes.
extension NSAttributedString {
  public func size() -> CGSize { boundingRect(with: .zero, options: .usesLineFragmentOrigin, context: nil).size }

  public func boundingRect(with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?)
    -> CGRect
  {
    let layout = layOut(width: options.contains(.usesLineFragmentOrigin) ? size.width : 0).layout
    return CGRect(x: 0, y: 0, width: layout.width, height: layout.height)
  }

  public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: .zero)) }

  public func draw(in rect: CGRect) {
    let (layout, colors) = layOut(width: rect.width)
    let lean: CGFloat =
      switch paragraphStyle?.alignment {
      case .center: 0.5
      case .right: 1
      default: 0
      }
    let corner = CGPoint(x: rect.minX + max(0, rect.width - layout.width) * lean, y: rect.minY)
    UIGraphicsGetCurrentContext()?.sketch.draw(layout, colors: colors, at: corner)
  }

  public func draw(with rect: CGRect, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?) {
    // Otherwise the origin is on the baseline.
    guard !options.contains(.usesLineFragmentOrigin) else { return draw(in: rect) }
    draw(at: CGPoint(x: rect.minX, y: rect.minY - layOut(width: 0).layout.firstBaseline))
  }

  private var paragraphStyle: NSMutableParagraphStyle? {
    length > 0 ? attribute(.paragraphStyle, at: 0, effectiveRange: nil) as? NSMutableParagraphStyle : nil
  }

  /// A width of 0 sets no limit.
  private func layOut(width: CGFloat) -> (layout: ParagraphLayout, colors: [Color]) {
    var runs = [TextRun]()
    var colors = [Color]()
    enumerateAttributes(in: NSRange(location: 0, length: length)) { attributes, range, _ in
      let font = (attributes[.font] as? UIFont ?? UIFont()).font.request(in: .current)
      let kerning = attributes[.kern].flatMap { Double("\($0)") } ?? 0
      runs.append(
        TextRun(
          content: .string(attributedSubstring(from: range).string), font: font, paint: runs.count, kerning: kerning))
      colors.append(Color(attributes[.foregroundColor] as? UIColor ?? .black))
    }
    if let style = paragraphStyle, style.minimumLineHeight + style.maximumLineHeight + style.lineHeightMultiple > 0 {
      EnvironmentValues.report("NSParagraphStyle", "is measured and drawn without its line heights.")
    }
    let alignment: ParagraphStyle.Alignment =
      switch paragraphStyle?.alignment {
      case .center: .center
      case .right: .right
      default: .left
      }
    let style = ParagraphStyle(
      alignment: alignment,
      lineSpacing: paragraphStyle?.lineSpacing.native ?? 0, pixelsPerPoint: EnvironmentValues.current.displayScale)
    let layout = Paragraph(runs: runs, style: style).layout(
      width: width > 0 && width < 1e9 ? width.native : nil, height: nil)
    return (layout, colors + [.black])
  }
}

/// A `String` or an `NSString`.
public protocol _DrawableString: CustomStringConvertible {}

extension String: _DrawableString {}
extension NSString: _DrawableString {}

/// As for an attributed string.
extension _DrawableString {
  public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
    attributed(attributes).size()
  }

  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
    context: NSStringDrawingContext?
  ) -> CGRect {
    attributed(attributes).boundingRect(with: size, options: options, context: context)
  }

  public func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
    attributed(attributes).draw(at: point)
  }
  public func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
    attributed(attributes).draw(in: rect)
  }

  public func draw(
    with rect: CGRect, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
    context: NSStringDrawingContext?
  ) {
    attributed(attributes).draw(with: rect, options: options, context: context)
  }

  private func attributed(_ attributes: [NSAttributedString.Key: Any]?) -> NSAttributedString {
    NSAttributedString(string: description, attributes: attributes)
  }
}
