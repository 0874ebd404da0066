import Foundation
import TintypeScene

/// An outline of lines and curves.
public struct Path: Shape, Equatable {
  /// One step of a path.
  public enum Element: Equatable, Sendable {
    case move(to: CGPoint)
    case line(to: CGPoint)
    case quadCurve(to: CGPoint, control: CGPoint)
    case curve(to: CGPoint, control1: CGPoint, control2: CGPoint)
    case closeSubpath
  }

  var outline: Outline

  init(_ outline: Outline) { self.outline = outline }

  public init() { outline = Outline() }
  public init(_ rect: CGRect) { outline = Outline(rect: Rect(rect)) }
  public init(ellipseIn rect: CGRect) { outline = Outline(ellipseIn: Rect(rect)) }

  public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
    self = RoundedRectangle(cornerSize: cornerSize, style: style).path(in: rect)
  }

  public init(roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    self = RoundedRectangle(cornerRadius: cornerRadius, style: style).path(in: rect)
  }

  public init(roundedRect rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
    self = UnevenRoundedRectangle(cornerRadii: cornerRadii, style: style).path(in: rect)
  }

  /// Creates a path that a closure builds.
  public init(_ build: (inout Path) -> Void) {
    self.init()
    build(&self)
  }

  public func path(in rect: CGRect) -> Path { self }

  public var isEmpty: Bool { outline.isEmpty }
  /// The smallest rectangle round the path.
  public var boundingRect: CGRect { isEmpty ? .null : outline.bounds.cgRect }
  /// Where the next segment would start.
  public var currentPoint: CGPoint? { outline.currentPoint?.cgPoint }

  /// Whether filling the path would cover a point.
  public func contains(_ point: CGPoint, eoFill: Bool = false) -> Bool {
    outline.contains(Point(point), rule: eoFill ? .evenOdd : .nonZero)
  }

  /// Visits each step in order.
  public func forEach(_ body: (Element) -> Void) {
    for element in outline.elements {
      switch element {
      case .move(let point): body(.move(to: point.cgPoint))
      case .line(let point): body(.line(to: point.cgPoint))
      case .quad(let control, let end): body(.quadCurve(to: end.cgPoint, control: control.cgPoint))
      case .cubic(let first, let second, let end):
        body(.curve(to: end.cgPoint, control1: first.cgPoint, control2: second.cgPoint))
      case .close: body(.closeSubpath)
      }
    }
  }

  /// The area that a stroke of the path covers.
  public func strokedPath(_ style: StrokeStyle) -> Path { Path(outline.stroked(with: style.pen, tolerance: 0.003)) }
  /// A part of the path, between two fractions of its length.
  public func trimmedPath(from: CGFloat, to: CGFloat) -> Path { Path(outline.trimmed(from: from, to: to)) }
  /// The path under an affine map.
  public func applying(_ transform: CGAffineTransform) -> Path { Path(outline.transformed(by: Transform(transform))) }
  /// The path, moved.
  public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path { Path(outline.translated(by: Point(x: dx, y: dy))) }
}

/// Building a path. These take SwiftUI's arguments and mean the same.
extension Path {
  public mutating func move(to end: CGPoint) { outline.append(.move(Point(end))) }
  public mutating func closeSubpath() { if !isEmpty { outline.append(.close) } }

  public mutating func addLine(to end: CGPoint) { outline.append(isEmpty ? .move(Point(end)) : .line(Point(end))) }

  public mutating func addQuadCurve(to end: CGPoint, control: CGPoint) {
    outline.append(isEmpty ? .move(Point(end)) : .quad(control: Point(control), end: Point(end)))
  }

  public mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
    outline.append(
      isEmpty ? .move(Point(end)) : .cubic(control1: Point(control1), control2: Point(control2), end: Point(end)))
  }

  public mutating func addLines(_ lines: [CGPoint]) {
    for (index, point) in lines.enumerated() { outline.append(index == 0 ? .move(Point(point)) : .line(Point(point))) }
  }

  public mutating func addPath(_ path: Path, transform: CGAffineTransform = .identity) {
    outline.append(path.applying(transform).outline)
  }

  public mutating func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
    addPath(Path(rect), transform: transform)
  }

  public mutating func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
    for rect in rects { addRect(rect, transform: transform) }
  }

  public mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
    addPath(Path(ellipseIn: rect), transform: transform)
  }

  public mutating func addRoundedRect(
    in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous,
    transform: CGAffineTransform = .identity
  ) {
    addPath(Path(roundedRect: rect, cornerSize: cornerSize, style: style), transform: transform)
  }

  /// As in SwiftUI, `clockwise` is meant with y growing upwards, and so looks anticlockwise on screen.
  public mutating func addArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool,
    transform: CGAffineTransform = .identity
  ) {
    let direction = clockwise ? -1.0 : 1.0
    let turn = 2 * Double.pi
    var sweep = (endAngle - startAngle).radians * direction
    // Going the long way round to the same place is a whole circle, not nothing.
    if sweep < 0 { sweep = abs(sweep + turn) < 1e-9 ? turn : sweep - (sweep / turn).rounded(.down) * turn }
    let delta = Angle(radians: min(sweep, turn) * direction)
    addRelativeArc(center: center, radius: radius, startAngle: startAngle, delta: delta, transform: transform)
  }

  public mutating func addRelativeArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle, transform: CGAffineTransform = .identity
  ) {
    var arc = Outline()
    arc.appendArc(center: Point(center), radius: radius, startAngle: startAngle.radians, sweep: delta.radians)
    for element in arc.transformed(by: Transform(transform)).elements {
      if case .move(let start) = element { addLine(to: start.cgPoint) } else { outline.append(element) }
    }
  }

  public mutating func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
    outline.appendArc(tangent1: Point(tangent1End), tangent2: Point(tangent2End), radius: radius)
  }
}
