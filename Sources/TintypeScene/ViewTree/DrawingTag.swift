/// Tells an audit or a comparison whose commands these are. A number is in the facts of that view's record.
package enum DrawingTag: Sendable {
  case text(Int)
  /// Content that is larger than its scroll view. `viewport` is the part that no bar covers.
  case scrolled(Int, viewport: Rect, horizontally: Bool, vertically: Bool)
  /// Holds nothing, and stands just in front of a view under `snapshotMask()`.
  case masked(frame: Rect)
}
