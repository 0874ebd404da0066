/// The scale and the backing of an image that is being made.
public final class UIGraphicsImageRendererFormat {
  public var scale: CGFloat = EnvironmentValues.current.displayScale
  public var opaque: Bool = false

  public init() {}

  public static func `default`() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
  public static func preferred() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
}

/// What an image is drawn with.
public struct UIGraphicsImageRendererContext {
  public let cgContext: CGContext

  public func fill(_ rect: CGRect) { cgContext.fill(rect) }
  public func stroke(_ rect: CGRect) { cgContext.stroke(rect.insetBy(dx: 0.5, dy: 0.5)) }

  public func fill(_ rect: CGRect, blendMode: CGBlendMode) {
    cgContext.temporarily {
      cgContext.setBlendMode(blendMode)
      cgContext.fill(rect)
    }
  }
}

/// Makes an image from drawing. It stays a drawing, and so is sharp at any scale.
public final class UIGraphicsImageRenderer {
  private let bounds: CGRect
  public let format: UIGraphicsImageRendererFormat

  public init(bounds: CGRect, format: UIGraphicsImageRendererFormat = .default()) {
    self.bounds = bounds
    self.format = format
  }

  public convenience init(size: CGSize, format: UIGraphicsImageRendererFormat = .default()) {
    self.init(bounds: CGRect(origin: .zero, size: size), format: format)
  }

  public func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
    let context = CGContext(size: bounds.size, scale: format.scale, isOpaque: format.opaque)
    context.translateBy(x: -bounds.minX, y: -bounds.minY)
    CGContext.stack.append(context)
    defer { UIGraphicsEndImageContext() }
    actions(UIGraphicsImageRendererContext(cgContext: context))
    return UIImage(context.sketch, scale: format.scale)
  }
}

/// Starts an image. A scale of 0 is the screen's.
public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
  CGContext.stack.append(CGContext(size: size, scale: scale > 0 ? scale : UIScreen.main.scale, isOpaque: opaque))
}

/// Starts an image with a scale of 1.
public func UIGraphicsBeginImageContext(_ size: CGSize) { UIGraphicsBeginImageContextWithOptions(size, false, 1) }

/// What has been drawn so far.
public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? {
  CGContext.stack.last.map { UIImage($0.sketch, scale: $0.scale) }
}

/// Ends the image that was started last.
public func UIGraphicsEndImageContext() { _ = CGContext.stack.popLast() }

/// The context of the image that is being made.
public func UIGraphicsGetCurrentContext() -> CGContext? { CGContext.stack.last }

/// Fills a rectangle of the image that is being made.
public func UIRectFill(_ rect: CGRect) { CGContext.stack.last?.fill(rect) }
