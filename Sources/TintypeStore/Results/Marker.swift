import TintypeScene

/// A numbered frame that the report lays over a picture, with its entry in the legend.
package struct Marker: Hashable, Sendable, Codable {
  package var label: String
  /// x, y, width and height, in points.
  package var frame: [Double]

  package init(label: String, frame: Rect) {
    self.label = label
    self.frame = frame.finiteNumbers
  }
}

extension Rect {
  /// JSON has no way to write the others.
  var finiteNumbers: [Double] { [x, y, width, height].map { $0.isFinite ? $0 : 0 } }
}
