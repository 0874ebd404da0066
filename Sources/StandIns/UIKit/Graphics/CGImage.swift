/// A picture, measured in pixels. Its pixels cannot be read.
public final class CGImage: Sendable {
  fileprivate let image: UIImage
  public let width: Int
  public let height: Int

  fileprivate init?(_ image: UIImage) {
    guard let width = Int(exactly: (image.size.width * image.scale).rounded()),
      let height = Int(exactly: (image.size.height * image.scale).rounded()), width > 0, height > 0
    else { return nil }
    self.image = image
    self.width = width
    self.height = height
  }

  /// A part of the picture.
  public func cropping(to rect: CGRect) -> CGImage? {
    let whole = CGRect(x: 0, y: 0, width: width, height: height)
    let part = rect.integral.intersection(whole)
    guard !part.isEmpty else { return nil }
    var sketch = Sketch(size: part.size)
    image.draw(on: &sketch, in: whole.offsetBy(dx: -part.minX, dy: -part.minY))
    return CGImage(UIImage(sketch, scale: 1))
  }

  /// Core Graphics's y grows upwards.
  func draw(on sketch: inout Sketch, in rect: CGRect) {
    let upright = sketch.settings.transform
    sketch.settings.transform = upright.translatedBy(x: 0, y: 2 * rect.midY).scaledBy(x: 1, y: -1)
    image.draw(on: &sketch, in: rect)
    sketch.settings.transform = upright
  }
}

extension UIImage {
  /// How a picture is to be turned.
  public enum Orientation: Int, Sendable {
    case up, down, left, right, upMirrored, downMirrored, leftMirrored, rightMirrored

    fileprivate var transform: CGAffineTransform {
      switch self {
      case .up: .identity
      case .down: CGAffineTransform(scaleX: -1, y: -1)
      case .upMirrored: CGAffineTransform(scaleX: -1, y: 1)
      case .downMirrored: CGAffineTransform(scaleX: 1, y: -1)
      case .left: CGAffineTransform(a: 0, b: -1, c: 1, d: 0, tx: 0, ty: 0)
      case .right: CGAffineTransform(a: 0, b: 1, c: -1, d: 0, tx: 0, ty: 0)
      case .leftMirrored: CGAffineTransform(a: 0, b: 1, c: 1, d: 0, tx: 0, ty: 0)
      case .rightMirrored: CGAffineTransform(a: 0, b: -1, c: -1, d: 0, tx: 0, ty: 0)
      }
    }
  }

  /// The pixels are turned at once, so the image is upright from then on.
  public convenience init(cgImage: CGImage, scale: CGFloat = 1, orientation: Orientation = .up) {
    let scale = scale > 0 ? scale : 1
    let stored = CGRect(x: 0, y: 0, width: CGFloat(cgImage.width) / scale, height: CGFloat(cgImage.height) / scale)
    var turn = orientation.transform
    let turned = stored.applying(turn)
    turn.tx = -turned.minX
    turn.ty = -turned.minY
    var sketch = Sketch(size: turned.size)
    sketch.settings.transform = turn
    cgImage.image.draw(on: &sketch, in: stored)
    self.init(sketch, scale: scale)
  }

  public var cgImage: CGImage? { CGImage(self) }
  public var imageOrientation: Orientation { .up }
}

extension Image {
  public typealias Orientation = UIImage.Orientation

  /// Creates an image from Core Graphics's.
  public init(decorative cgImage: CGImage, scale: CGFloat, orientation: Orientation = .up) {
    self = Image(uiImage: UIImage(cgImage: cgImage, scale: scale, orientation: orientation)).speaking(nil)
  }

  /// Creates an image from Core Graphics's, with a label for VoiceOver.
  public init(_ cgImage: CGImage, scale: CGFloat, orientation: Orientation = .up, label: Text) {
    self = Image(decorative: cgImage, scale: scale, orientation: orientation).speaking(label)
  }
}
