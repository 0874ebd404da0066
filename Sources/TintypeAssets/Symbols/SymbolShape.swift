import TintypeScene

/// A custom symbol in one weight and scale. Lengths are in hundredths of an em, with the origin at the left of its ink
/// and on the baseline, and y growing downwards.
package struct SymbolShape: Sendable {
  struct Path: Sendable {
    var outline: Outline
    var rule: FillRule
    /// The layers that it is in, such as `hierarchical-0:primary`.
    var classes: [String]
  }

  /// The middle of the capitals, which stays in place from scale to scale.
  private static let axis: Double = -35.23

  var paths: [Path]
  /// The room on each side of the ink.
  package internal(set) var leftMargin: Double = 0
  package internal(set) var rightMargin: Double = 0

  package var bounds: Rect { paths.reduce(Rect.zero) { $0.union($1.outline.bounds) } }

  func transformed(by map: Transform) -> SymbolShape {
    var shape = self
    for index in paths.indices { shape.paths[index].outline = paths[index].outline.transformed(by: map) }
    return shape
  }

  func scaled(by factor: Double) -> SymbolShape {
    transformed(by: Transform(a: factor, d: factor, ty: Self.axis * (1 - factor)))
  }

  /// Part of the way to another shape, or nil unless their paths match point for point.
  func blended(with other: SymbolShape, by fraction: Double) -> SymbolShape? {
    func mix(_ a: Point, _ b: Point) -> Point { a + (b - a) * fraction }
    guard paths.map(\.outline.elements.count) == other.paths.map(\.outline.elements.count) else { return nil }
    var shape = self
    shape.leftMargin += (other.leftMargin - leftMargin) * fraction
    shape.rightMargin += (other.rightMargin - rightMargin) * fraction
    for index in paths.indices {
      var outline = Outline()
      for pair in zip(paths[index].outline.elements, other.paths[index].outline.elements) {
        switch pair {
        case (.move(let a), .move(let b)): outline.append(.move(mix(a, b)))
        case (.line(let a), .line(let b)): outline.append(.line(mix(a, b)))
        case (.quad(let a, let p), .quad(let b, let q)): outline.append(.quad(control: mix(a, b), end: mix(p, q)))
        case (.cubic(let a, let c, let p), .cubic(let b, let d, let q)):
          outline.append(.cubic(control1: mix(a, b), control2: mix(c, d), end: mix(p, q)))
        case (.close, .close): outline.append(.close)
        default: return nil
        }
      }
      shape.paths[index].outline = outline
    }
    return shape
  }
}

/// Some of a custom symbol's paths, which are painted alike in one rendering mode.
package struct SymbolLayer: Sendable {
  package let outline: Outline
  package let rule: FillRule
  /// A level, such as `secondary`, or a colour, such as `systemRedColor` or `tintColor`. It is empty in monochrome.
  package let annotation: String
  package let color: RGBA?
  package let opacity: Double
  /// Whether it erases the layers before it.
  package let clearsBehind: Bool
  /// The variable value from which it is lit, if it varies.
  package let threshold: Double?
}
