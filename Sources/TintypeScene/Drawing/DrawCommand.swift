import TintypeImage

/// One step of a drawing. Later commands paint over earlier ones, blending in gamma-encoded sRGB.
package indirect enum DrawCommand: Sendable {
  case fill(Outline, FillRule, Paint)
  case stroke(Outline, Pen, Paint)
  case glyphs(GlyphRun, Paint)
  /// A bitmap stretched over a rectangle.
  case image(Bitmap, Rect, ImageSampling)
  /// Replaces what is already drawn inside the outline with a blurred and recoloured copy of it.
  case backdrop(Outline, sigma: Double, ColorMatrix)

  case transform(Transform, [DrawCommand])
  case clip(Outline, FillRule, [DrawCommand])
  /// Draws the content on its own, then composites the result as one picture.
  case layer(opacity: Double, Blending, [DrawCommand])
  /// Keeps the content where the mask is opaque.
  case mask([DrawCommand], content: [DrawCommand])
  /// Draws the shadow of the content's alpha, then the content.
  case shadow(DropShadow, [DrawCommand])
  case blur(sigma: Double, [DrawCommand])
  case recolor(ColorMatrix, [DrawCommand])
  /// Draws the content as it is.
  case tagged(DrawingTag, [DrawCommand])
}

/// A Gaussian shadow. Its lengths are in the coordinates of the content that casts it.
package struct DropShadow: Hashable, Sendable {
  package var color: RGBA
  package var sigma: Double
  package var offset: Point

  package init(color: RGBA, sigma: Double, offset: Point) {
    self.color = color
    self.sigma = sigma
    self.offset = offset
  }
}

/// How a bitmap is resampled.
package enum ImageSampling: Hashable, Sendable {
  case nearest
  /// Interpolates when enlarging and averages when reducing.
  case smooth
}

/// How a layer combines with what is beneath it: the W3C blend modes, and the Porter-Duff ones that SwiftUI has.
package enum Blending: Hashable, Sendable {
  case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
  case difference, exclusion, hue, saturation, color, luminosity
  case sourceAtop, destinationOver, destinationOut, plusDarker, plusLighter
}
