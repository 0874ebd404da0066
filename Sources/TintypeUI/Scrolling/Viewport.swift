import Foundation
import TintypeScene

/// A placed scroll view's arithmetic. Offsets and spans run from the start of the content, in the direction of layout.
struct Viewport {
  let frame: Rect
  let offset: Point
  let contentSize: Size
  let isRightToLeft: Bool
  /// How much of the bar above scrolls away, and so uncovers more of the content.
  let collapsingHeight: Double

  /// The frame, with what a collapsing title has given up.
  var uncovered: Rect {
    Rect(minX: frame.x, minY: frame.y - (offset.y - start(.vertical)), maxX: frame.maxX, maxY: frame.maxY)
  }

  func range(_ axis: Axis) -> Double { contentSize[axis] - frame.size[axis] }

  func clamped(_ offset: Double, along axis: Axis) -> Double { max(0, min(offset, range(axis))) }

  /// Where what shows of the content starts.
  func start(_ axis: Axis) -> Double { offset[axis] - max(0, min(offset[axis], bonus(axis))) }

  func span(of rect: Rect, along axis: Axis) -> (start: Double, end: Double) {
    let isReversed = axis == .horizontal && isRightToLeft
    let start = offset[axis] + (isReversed ? frame.maxX - rect.maxX : rect.origin[axis] - frame.origin[axis])
    return (start, start + rect.size[axis])
  }

  /// Without an anchor, the nearest offset that shows all of a frame, or the start of one that is too long.
  ///
  /// A title does not rest half collapsed.
  func offset(showing rect: Rect, at anchor: UnitPoint?, along axis: Axis) -> Double {
    let span = span(of: rect, along: axis)
    let atStart = span.start < (anchor == nil ? bonus(axis) : 0.01) ? 0 : span.start + bonus(axis)
    let atEnd = span.end - frame.size[axis]
    if let fraction = anchor?[axis] { return clamped(atStart + (atEnd - atStart) * fraction, along: axis) }
    if span.start < start(axis) - 0.01 { return clamped(atStart, along: axis) }
    guard atEnd > offset[axis] + 0.01 else { return offset[axis] }
    return clamped(max(offset[axis], bonus(axis), min(atEnd, atStart)), along: axis)
  }

  func geometry(insets: EdgeInsets) -> ScrollGeometry {
    ScrollGeometry(
      contentOffset: CGPoint(x: offset.x - insets.leading, y: offset.y - insets.top), contentSize: contentSize.cgSize,
      contentInsets: insets, containerSize: frame.size.cgSize)
  }

  private func bonus(_ axis: Axis) -> Double { axis == .vertical ? collapsingHeight : 0 }
}

extension UnitPoint {
  subscript(axis: Axis) -> Double { axis == .horizontal ? x : y }
}
