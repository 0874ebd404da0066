/// The curve of a layer's corners.
@nonexhaustive public enum CALayerCornerCurve: Sendable { case circular, continuous }
/// How a layer's stroke ends.
@nonexhaustive public enum CAShapeLayerLineCap: Sendable { case butt, round, square }

/// How a layer's stroke turns a corner.
@nonexhaustive public enum CAShapeLayerLineJoin: Sendable { case miter, round, bevel }

/// A layer that keeps what it is given, and is never drawn.
open class CALayer: NSObject {
  open var name: String?
  open var frame: CGRect = .zero
  open var bounds: CGRect = .zero
  open var opacity: Float = 1
  open var isHidden: Bool = false
  open var backgroundColor: CGColor?
  open var cornerRadius: CGFloat = 0
  open var cornerCurve: CALayerCornerCurve = .circular
  open var borderWidth: CGFloat = 0
  open var borderColor: CGColor?
  open var masksToBounds: Bool = false
  open var mask: CALayer?
  open var shadowColor: CGColor?
  open var shadowOffset: CGSize = CGSize(width: 0, height: -3)
  open var shadowRadius: CGFloat = 3
  open var shadowOpacity: Float = 0
  open var shadowPath: CGPath?
  open var sublayers: [CALayer]?

  open func removeAllAnimations() {}
  open func removeAnimation(forKey key: String) {}

  /// Draws nothing, and reports that.
  open func render(in context: CGContext) { EnvironmentValues.report("CALayer.render", "draws nothing.") }

  open func addSublayer(_ layer: CALayer) { insertSublayer(layer, at: .max) }

  open func insertSublayer(_ layer: CALayer, at index: UInt32) {
    var layers = sublayers ?? []
    layers.insert(layer, at: min(Int(index), layers.count))
    sublayers = layers
  }
}

/// A layer with an outline.
open class CAShapeLayer: CALayer {
  open var path: CGPath?
  open var fillColor: CGColor?
  open var strokeColor: CGColor?
  open var lineWidth: CGFloat = 1
  open var lineCap: CAShapeLayerLineCap = .butt
  open var lineJoin: CAShapeLayerLineJoin = .miter
  open var lineDashPattern: [NSNumber]?
  open var strokeStart: CGFloat = 0
  open var strokeEnd: CGFloat = 1
}

/// A layer with a gradient.
open class CAGradientLayer: CALayer {
  open var colors: [Any]?
  open var locations: [NSNumber]?
  open var startPoint: CGPoint = .zero
  open var endPoint: CGPoint = .zero
}

/// A timer for each frame. It never fires.
open class CADisplayLink: NSObject {
  open var isPaused: Bool = false
  open var preferredFramesPerSecond: Int = 0
  open var timestamp: CFTimeInterval { 0 }
  open var targetTimestamp: CFTimeInterval { 0 }
  open var duration: CFTimeInterval { 0 }

  public init(target: Any, selector: Selector) {}

  open func add(to runLoop: RunLoop, forMode mode: RunLoop.Mode) {}
  open func invalidate() {}
}
