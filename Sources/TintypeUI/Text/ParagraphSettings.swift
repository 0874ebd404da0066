import Foundation
import TintypeText

/// How the lines of a text line up.
public enum TextAlignment: CaseIterable, Hashable, Sendable { case leading, center, trailing }

/// What modifiers say about how text is broken into lines.
struct ParagraphSettings {
  var alignment: TextAlignment = .leading
  /// Whether it is a button, and not a modifier, that chose the alignment.
  var isCentredByButton: Bool = false
  var lineLimit: Int?
  var reservedLines: Int = 0
  var truncationMode: Text.TruncationMode = .tail
  var minimumScaleFactor: CGFloat = 1
  var lineSpacing: CGFloat = 0
  var allowsTightening: Bool = false
  /// Text that is being edited is broken plainly, so that its lines do not jump.
  var avoidsOrphans: Bool = true
  var textCase: Text.Case?
  /// Whether a team chose the case, even as nil, which a list's headers then keep.
  var isCaseSet: Bool = false
  var fonts: FontSet = FontSet()
}

extension EnvironmentValues {
  public var multilineTextAlignment: TextAlignment {
    get { common.paragraph.alignment }
    set {
      common.paragraph.alignment = newValue
      common.paragraph.isCentredByButton = false
    }
  }

  public var lineLimit: Int? {
    get { common.paragraph.lineLimit }
    set {
      common.paragraph.lineLimit = newValue
      common.paragraph.reservedLines = 0
    }
  }

  public var truncationMode: Text.TruncationMode {
    get { common.paragraph.truncationMode }
    set { common.paragraph.truncationMode = newValue }
  }

  public var minimumScaleFactor: CGFloat {
    get { common.paragraph.minimumScaleFactor }
    set { common.paragraph.minimumScaleFactor = newValue }
  }

  public var lineSpacing: CGFloat {
    get { common.paragraph.lineSpacing }
    set { common.paragraph.lineSpacing = newValue }
  }

  public var allowsTightening: Bool {
    get { common.paragraph.allowsTightening }
    set { common.paragraph.allowsTightening = newValue }
  }

  public var textCase: Text.Case? {
    get { common.paragraph.textCase }
    set {
      common.paragraph.textCase = newValue
      common.paragraph.isCaseSet = true
    }
  }

  var paragraphStyle: ParagraphStyle {
    let settings = common.paragraph
    let isLeft = (settings.alignment == .leading) != isRightToLeft
    var fonts = settings.fonts
    fonts.locale = locale.identifier
    return ParagraphStyle(
      alignment: settings.alignment == .center ? .center : isLeft ? .left : .right,
      lineLimit: settings.lineLimit.map { max(1, $0) }, reservedLines: settings.reservedLines,
      truncation: settings.truncationMode == .head ? .head : settings.truncationMode == .middle ? .middle : .tail,
      minimumScaleFactor: settings.minimumScaleFactor, lineSpacing: settings.lineSpacing, fonts: fonts,
      pixelsPerPoint: displayScale, widestJoinedLine: settings.avoidsOrphans ? look.widestJoinedLine : 0)
  }
}

/// Setting how the text inside a view is broken into lines. Each takes SwiftUI's arguments and means the same.
extension View {
  private func lines(reserved: Int, limit: Int?) -> Modified {
    changingEnvironment {
      $0.common.paragraph.reservedLines = max(0, reserved)
      $0.common.paragraph.lineLimit = limit
    }
  }

  public func lineLimit(_ number: Int?) -> some View { lines(reserved: 0, limit: number) }
  public func lineLimit(_ limit: PartialRangeFrom<Int>) -> some View { lines(reserved: limit.lowerBound, limit: nil) }
  public func lineLimit(_ limit: PartialRangeThrough<Int>) -> some View { lines(reserved: 0, limit: limit.upperBound) }

  public func lineLimit(_ limit: ClosedRange<Int>) -> some View {
    lines(reserved: limit.lowerBound, limit: limit.upperBound)
  }

  public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View {
    lines(reserved: reservesSpace ? limit : 0, limit: limit)
  }

  public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
    changingEnvironment { $0.multilineTextAlignment = alignment }
  }

  public func truncationMode(_ mode: Text.TruncationMode) -> some View { environment(\.truncationMode, mode) }
  public func minimumScaleFactor(_ factor: CGFloat) -> some View { environment(\.minimumScaleFactor, factor) }
  public func lineSpacing(_ lineSpacing: CGFloat) -> some View { environment(\.lineSpacing, lineSpacing) }
  public func allowsTightening(_ flag: Bool) -> some View { environment(\.allowsTightening, flag) }
  public func textCase(_ textCase: Text.Case?) -> some View { environment(\.textCase, textCase) }
}
