/// What an axis draws at one value.
public protocol AxisMark {
  var _parts: [_AxisPart] { get }
}

/// A grid line, a tick or a label.
public struct _AxisPart {
  enum Kind { case gridLine, tick(AxisTick.Length), label(AxisLabelOptions) }

  let kind: Kind
  var isCentered: Bool?
  var stroke: StrokeStyle?
  var style: AnyShapeStyle?
  var font: Font?
  var offset: CGSize = .zero
  var opacity: Double = 1
}

extension Never: AxisMark {
  public var _parts: [_AxisPart] { [] }
}

/// An axis mark whose type is hidden.
public struct AnyAxisMark: AxisMark {
  public let _parts: [_AxisPart]

  init(parts: [_AxisPart]) { _parts = parts }
  public init(_ content: any AxisMark) { _parts = content._parts }
  public init(erasing content: some AxisMark) { _parts = content._parts }
}

/// Builds axis marks from the statements of a closure.
@resultBuilder
public struct AxisMarkBuilder {
  public static func buildExpression(_ content: some AxisMark) -> AnyAxisMark { AnyAxisMark(content) }
  public static func buildBlock(_ parts: AnyAxisMark...) -> AnyAxisMark { AnyAxisMark(parts: parts.flatMap(\._parts)) }
  public static func buildIf(_ content: AnyAxisMark?) -> AnyAxisMark { content ?? AnyAxisMark(parts: []) }
  public static func buildEither(first: AnyAxisMark) -> AnyAxisMark { first }
  public static func buildEither(second: AnyAxisMark) -> AnyAxisMark { second }
  public static func buildLimitedAvailability(_ content: AnyAxisMark) -> AnyAxisMark { content }
}

/// Styling axis marks. The innermost of a kind wins.
extension AxisMark {
  private func changingParts(_ change: (inout _AxisPart) -> Void) -> AnyAxisMark {
    var parts = _parts
    for index in parts.indices { change(&parts[index]) }
    return AnyAxisMark(parts: parts)
  }

  public func foregroundStyle(_ style: some ShapeStyle) -> some AxisMark {
    changingParts { $0.style = $0.style ?? AnyShapeStyle(style) }
  }

  public func font(_ font: Font?) -> some AxisMark { changingParts { $0.font = $0.font ?? font } }
  public func opacity(_ value: Double) -> some AxisMark { changingParts { $0.opacity *= value } }
  public func offset(_ value: CGSize) -> some AxisMark { offset(x: value.width, y: value.height) }

  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some AxisMark {
    changingParts { $0.offset = CGSize(width: $0.offset.width + x, height: $0.offset.height + y) }
  }
}

/// A line across the plot.
public struct AxisGridLine: AxisMark {
  public let _parts: [_AxisPart]

  public init(centered: Bool? = nil, stroke: StrokeStyle? = nil) {
    _parts = [_AxisPart(kind: .gridLine, isCentered: centered, stroke: stroke)]
  }
}

/// A short line outside the plot.
public struct AxisTick: AxisMark {
  /// How far a tick reaches.
  public struct Length: Sendable {
    enum Base { case automatic, label, nothing }

    let base: Base
    var extra: Double = 0

    public static var automatic: Length { Length(base: .automatic) }
    public static var label: Length { Length(base: .label) }
    public static var longestLabel: Length { label }
    public static func label(extendPastBy extra: CGFloat = 0) -> Length { Length(base: .label, extra: extra) }
    public static func longestLabel(extendPastBy extra: CGFloat = 0) -> Length { label(extendPastBy: extra) }
  }

  public let _parts: [_AxisPart]

  public init(centered: Bool? = nil, length: Length = .automatic, stroke: StrokeStyle? = nil) {
    _parts = [_AxisPart(kind: .tick(length), isCentered: centered, stroke: stroke)]
  }

  public init(centered: Bool? = nil, length: CGFloat, stroke: StrokeStyle? = nil) {
    self.init(centered: centered, length: Length(base: .nothing, extra: length), stroke: stroke)
  }
}
