import Foundation
import TintypeScene

struct Size: Equatable {
  static let zero: Size = Size(width: 0, height: 0)

  var width: Double
  var height: Double

  subscript(axis: Axis) -> Double {
    get { axis == .horizontal ? width : height }
    set { if axis == .horizontal { width = newValue } else { height = newValue } }
  }
}

/// The space that a parent offers. Nil asks for the ideal length.
struct Proposal: Equatable {
  static let unspecified: Proposal = Proposal()
  static let zero: Proposal = Proposal(width: 0, height: 0)

  var width: Double?
  var height: Double?

  subscript(axis: Axis) -> Double? {
    get { axis == .horizontal ? width : height }
    set { if axis == .horizontal { width = newValue } else { height = newValue } }
  }

  /// What a view takes that accepts any size.
  var filled: Size { Size(width: width ?? 10, height: height ?? 10) }

  func setting(_ axis: Axis, to length: Double?) -> Proposal {
    var changed = self
    changed[axis] = length
    return changed
  }

  func reduced(by insets: EdgeInsets) -> Proposal {
    Proposal(
      width: width.map { max(0, $0 - insets.length(along: .horizontal)) },
      height: height.map { max(0, $0 - insets.length(along: .vertical)) })
  }
}

extension Size {
  init(_ size: CGSize) { self.init(width: size.width, height: size.height) }

  var cgSize: CGSize { CGSize(width: width, height: height) }
}

extension Proposal {
  init(_ size: Size) { self.init(width: size.width, height: size.height) }
}

extension Point {
  init(_ point: CGPoint) { self.init(x: point.x, y: point.y) }

  var cgPoint: CGPoint { CGPoint(x: x, y: y) }

  subscript(axis: Axis) -> Double {
    get { axis == .horizontal ? x : y }
    set { if axis == .horizontal { x = newValue } else { y = newValue } }
  }
}

extension Rect {
  init(_ rect: CGRect) { self.init(x: rect.minX, y: rect.minY, width: rect.width, height: rect.height) }

  init(origin: Point = .zero, size: Size) {
    self.init(x: origin.x, y: origin.y, width: size.width, height: size.height)
  }

  var cgRect: CGRect { CGRect(x: x, y: y, width: width, height: height) }
  var origin: Point { Point(x: x, y: y) }
  var size: Size { Size(width: width, height: height) }

  func point(at unit: UnitPoint) -> Point { Point(x: x + width * unit.x, y: y + height * unit.y) }
}

extension Double {
  /// The number with at most two decimals, for the view tree and for messages.
  package var brief: String {
    guard !isNaN else { return "NaN" }
    guard !isInfinite else { return self < 0 ? "-∞" : "∞" }
    guard abs(self) < 1e15 else { return description }
    let hundredths = Int((abs(self) * 100).rounded())
    let whole = (self < 0 && hundredths > 0 ? "-" : "") + String(hundredths / 100)
    let (tenths, last) = (hundredths % 100).quotientAndRemainder(dividingBy: 10)
    if last != 0 { return "\(whole).\(tenths)\(last)" }
    return tenths != 0 ? "\(whole).\(tenths)" : whole
  }
}

extension CGFloat {
  var brief: String { Double(self).brief }
}
