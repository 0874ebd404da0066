import TintypeImage
import TintypeScene

/// A source of colours that vary from pixel to pixel.
protocol Shader: AnyObject {
  /// Writes the premultiplied colours of `count` pixels, from (x, y) rightwards.
  func shade(x: Int, y: Int, count: Int, into pixels: UnsafeMutablePointer<UInt32>)
}

/// A paint, made ready for pixels.
enum Ink {
  /// An opaque colour, and how much of it is laid on.
  case solid(UInt32, alpha: UInt32)
  case shaded(any Shader)
  /// Takes the place of what is beneath, even where it is not opaque.
  case replacing(any Shader)

  /// Fails for a paint that leaves no mark.
  init?(_ paint: Paint, transform: Transform) {
    switch paint {
    case .solid(let color):
      guard color.pixel >> 24 > 0 else { return nil }
      self = .solid(color.pixel | Pixel.opaque, alpha: color.pixel >> 24)
    case .gradient(let gradient):
      guard let shader = GradientShader(gradient, transform: transform) else { return nil }
      self = .shaded(shader)
    }
  }

  var isOpaque: Bool { if case .solid(_, alpha: 255) = self { true } else { false } }
}

/// Finished pixels, such as a blurred group's. It is only asked for those inside its bounds.
final class ShadedPixels: Shader {
  let surface: Surface
  private let storage: Scratch<UInt32>

  init(bounds: PixelRect) {
    storage = Scratch(count: bounds.area)
    surface = Surface(base: storage.base, bounds: bounds)
  }

  func shade(x: Int, y: Int, count: Int, into pixels: UnsafeMutablePointer<UInt32>) {
    pixels.update(from: surface.pixels(x: x, y: y), count: count)
  }
}
