/// What fills a shape.
package enum Paint: Hashable, Sendable {
  case solid(RGBA)
  indirect case gradient(GradientPaint)
}

/// Colours blended along a ramp, in premultiplied, gamma-encoded sRGB. The end colours continue past the ramp.
package struct GradientPaint: Hashable, Sendable {
  package struct Stop: Hashable, Sendable {
    package var color: RGBA
    package var location: Double

    package init(color: RGBA, location: Double) {
      self.color = color
      self.location = location
    }
  }

  package enum Geometry: Hashable, Sendable {
    case linear(start: Point, end: Point)
    /// A blend between two circles, which are concentric in SwiftUI and need not be in SVG and PDF.
    case radial(startCenter: Point, startRadius: Double, endCenter: Point, endRadius: Double)
    /// Angles are radians, clockwise from the x axis. Each end colour takes half of a sweep's missing part.
    case angular(center: Point, startAngle: Double, endAngle: Double)
  }

  package var geometry: Geometry
  /// In any order; stops at one location keep theirs.
  package var stops: [Stop]
  /// From the geometry's coordinates to those of the shape that is painted.
  package var transform: Transform

  package init(geometry: Geometry, stops: [Stop], transform: Transform = .identity) {
    self.geometry = geometry
    self.stops = stops
    self.transform = transform
  }
}
