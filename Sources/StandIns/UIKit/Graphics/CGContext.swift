/// How drawing combines with what is already there.
public struct CGBlendMode: Hashable, Sendable {
  fileprivate let compositing: Sketch.Compositing

  private init(_ compositing: Sketch.Compositing) { self.compositing = compositing }

  public static var normal: Self { Self(.blend(.normal)) }
  public static var multiply: Self { Self(.blend(.multiply)) }
  public static var screen: Self { Self(.blend(.screen)) }
  public static var overlay: Self { Self(.blend(.overlay)) }
  public static var darken: Self { Self(.blend(.darken)) }
  public static var lighten: Self { Self(.blend(.lighten)) }
  public static var colorDodge: Self { Self(.blend(.colorDodge)) }
  public static var colorBurn: Self { Self(.blend(.colorBurn)) }
  public static var softLight: Self { Self(.blend(.softLight)) }
  public static var hardLight: Self { Self(.blend(.hardLight)) }
  public static var difference: Self { Self(.blend(.difference)) }
  public static var exclusion: Self { Self(.blend(.exclusion)) }
  public static var hue: Self { Self(.blend(.hue)) }
  public static var saturation: Self { Self(.blend(.saturation)) }
  public static var color: Self { Self(.blend(.color)) }
  public static var luminosity: Self { Self(.blend(.luminosity)) }
  public static var sourceAtop: Self { Self(.blend(.sourceAtop)) }
  public static var destinationOver: Self { Self(.blend(.destinationOver)) }
  public static var destinationOut: Self { Self(.blend(.destinationOut)) }
  public static var plusDarker: Self { Self(.blend(.plusDarker)) }
  public static var plusLighter: Self { Self(.blend(.plusLighter)) }
  public static var copy: Self { Self(.copy) }
  public static var clear: Self { Self(.clear) }
  public static var sourceIn: Self { Self(.sourceIn) }
  public static var destinationIn: Self { Self(.destinationIn) }
}

/// Where shapes, images and text are drawn while an image is being made. These take Core Graphics's arguments and mean
/// the same.
public final class CGContext {
  fileprivate struct State {
    var settings: Sketch.Settings
    var fillColor: Color
    var strokeColor: Color
    var stroke: StrokeStyle
  }

  /// The contexts that this thread is drawing in, innermost last.
  static var stack: [CGContext] {
    get { Thread.current.threadDictionary["Tintype.CGContext"] as? [CGContext] ?? [] }
    set { Thread.current.threadDictionary["Tintype.CGContext"] = newValue }
  }

  let size: CGSize
  let scale: CGFloat
  var sketch: Sketch
  fileprivate var fillColor: Color = .black
  fileprivate var strokeColor: Color = .black
  private var stroke: StrokeStyle = StrokeStyle()
  private var path: Path = Path()
  private var saved: [State] = []

  init(size: CGSize, scale: CGFloat, isOpaque: Bool) {
    self.size = size
    self.scale = scale
    sketch = Sketch(size: size)
    if isOpaque { fill(CGRect(origin: .zero, size: size)) }
  }

  public func saveGState() {
    saved.append(State(settings: sketch.settings, fillColor: fillColor, strokeColor: strokeColor, stroke: stroke))
  }

  public func restoreGState() {
    guard let state = saved.popLast() else { return }
    sketch.settings = state.settings
    fillColor = state.fillColor
    strokeColor = state.strokeColor
    stroke = state.stroke
  }

  public func setFillColor(_ color: CGColor) { fillColor = Color(cgColor: color) }
  public func setStrokeColor(_ color: CGColor) { strokeColor = Color(cgColor: color) }
  public func setLineWidth(_ width: CGFloat) { stroke.lineWidth = width }
  public func setLineCap(_ cap: CGLineCap) { stroke.lineCap = cap }
  public func setLineJoin(_ join: CGLineJoin) { stroke.lineJoin = join }
  public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
    stroke.dashPhase = phase
    stroke.dash = lengths
  }
  public func setAlpha(_ alpha: CGFloat) { sketch.settings.opacity = alpha }
  public func setBlendMode(_ mode: CGBlendMode) { sketch.settings.compositing = mode.compositing }

  public func concatenate(_ map: CGAffineTransform) {
    sketch.settings.transform = map.concatenating(sketch.settings.transform)
  }
  public func translateBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(translationX: x, y: y)) }
  public func scaleBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(scaleX: x, y: y)) }
  public func rotate(by angle: CGFloat) { concatenate(CGAffineTransform(rotationAngle: angle)) }

  public func beginPath() { path = Path() }
  public func move(to point: CGPoint) { path.move(to: point.applying(sketch.settings.transform)) }
  public func addLine(to point: CGPoint) { path.addLine(to: point.applying(sketch.settings.transform)) }
  public func addPath(_ other: CGPath) { path.addPath(Path(other), transform: sketch.settings.transform) }
  public func addRect(_ rect: CGRect) { addPath(Path(rect).cgPath) }
  public func addEllipse(in rect: CGRect) { addPath(Path(ellipseIn: rect).cgPath) }
  public func closePath() { path.closeSubpath() }

  public func fillPath() { sketch.fill(takePath(), with: fillColor) }
  public func strokePath() { sketch.fill(takePath().strokedPath(stroke), with: strokeColor) }
  public func clip() { sketch.clip(to: takePath()) }

  public func fill(_ rect: CGRect) { sketch.fill(Path(rect), with: fillColor) }
  public func fillEllipse(in rect: CGRect) { sketch.fill(Path(ellipseIn: rect), with: fillColor) }
  public func stroke(_ rect: CGRect) { sketch.fill(Path(rect).strokedPath(stroke), with: strokeColor) }
  public func strokeEllipse(in rect: CGRect) {
    sketch.fill(Path(ellipseIn: rect).strokedPath(stroke), with: strokeColor)
  }
  public func clip(to rect: CGRect) { sketch.clip(to: Path(rect)) }

  public func clear(_ rect: CGRect) {
    temporarily {
      setBlendMode(.clear)
      fill(rect)
    }
  }

  /// As on iOS, the image is upside down unless the context is flipped.
  public func draw(_ image: CGImage, in rect: CGRect) { image.draw(on: &sketch, in: rect) }

  public func clip(to rect: CGRect, mask: CGImage) {
    var stencil = Sketch(size: size)
    stencil.settings.transform = sketch.settings.transform
    mask.draw(on: &stencil, in: rect)
    sketch.clip(to: stencil)
  }

  func temporarily(_ work: () -> Void) {
    saveGState()
    work()
    restoreGState()
  }

  /// The path is kept where it was built, whatever the transform has become since.
  private func takePath() -> Path {
    defer { beginPath() }
    return path.applying(sketch.settings.transform.inverted())
  }
}

extension UIColor {
  public func setFill() { CGContext.stack.last?.fillColor = Color(self) }
  public func setStroke() { CGContext.stack.last?.strokeColor = Color(self) }

  public func set() {
    setFill()
    setStroke()
  }
}

extension UIBezierPath {
  public func fill() {
    guard let context = CGContext.stack.last else { return }
    context.sketch.fill(path, with: context.fillColor, evenOdd: usesEvenOddFillRule)
  }

  public func addClip() { CGContext.stack.last?.sketch.clip(to: path, evenOdd: usesEvenOddFillRule) }

  public func stroke() {
    guard let context = CGContext.stack.last else { return }
    let style = StrokeStyle(lineWidth: lineWidth, lineCap: lineCapStyle, lineJoin: lineJoinStyle)
    context.sketch.fill(path.strokedPath(style), with: context.strokeColor)
  }
}
