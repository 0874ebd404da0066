import TintypeBase

/// A picture, as UIKit spells it.
open class UIImage: NSObject, @unchecked Sendable {
  /// Whether an image keeps its colours.
  public enum RenderingMode: Int, Sendable { case automatic, alwaysOriginal, alwaysTemplate }

  /// Settings of an image.
  public class Configuration: @unchecked Sendable {
    fileprivate let font: Font

    fileprivate init(_ font: Font) { self.font = font }
  }

  /// The size and weight of a symbol.
  public final class SymbolConfiguration: Configuration, @unchecked Sendable {
    public init(font: UIFont) { super.init(Font(font)) }
    public init(textStyle: UIFont.TextStyle) { super.init(.system(textStyle.style)) }

    public init(pointSize: CGFloat = 17, weight: SymbolWeight = .regular) {
      super.init(.system(size: pointSize, weight: weight.weight))
    }
  }

  /// How heavy a symbol's strokes are.
  public enum SymbolWeight: Int, Sendable {
    case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black

    fileprivate var weight: Font.Weight {
      [.regular, .ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black][rawValue]
    }
  }

  fileprivate struct Content {
    var image: Image
    /// A symbol's font.
    var font: Font?
    var tint: Color?
    var mode: RenderingMode = .automatic
    var scale: CGFloat?
  }

  fileprivate let content: Content
  open var accessibilityLabel: String?
  open var accessibilityIdentifier: String?

  fileprivate init(_ content: Content) { self.content = content }

  convenience init(_ sketch: Sketch, scale: CGFloat? = nil) {
    self.init(Content(image: sketch.image(named: "UIImage"), scale: scale))
  }

  public override convenience init() { self.init(Sketch(size: .zero)) }
  public convenience init(resource: ImageResource) { self.init(Content(image: Image(resource))) }
  public convenience init(imageLiteralResourceName name: String) {
    self.init(Content(image: Image(setOrFileNamed: name, bundle: nil)))
  }
  public convenience init?(named name: String) { self.init(named: name, in: nil, with: nil) }

  public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?) {
    self.init(named: name, in: bundle, with: nil)
  }

  public convenience init?(named name: String, in bundle: Bundle?, with configuration: Configuration?) {
    guard Image.exists(named: name, bundle: bundle) else {
      EnvironmentValues.report("UIImage \"\(name)\"", "is in no asset catalog, so it is nil.")
      return nil
    }
    self.init(Content(image: Image(setOrFileNamed: name, bundle: bundle)))
  }

  /// Never nil: a symbol that Tintype has no drawing for is a placeholder.
  public convenience init?(systemName name: String, withConfiguration configuration: Configuration? = nil) {
    self.init(Content(image: Image(systemName: name), font: configuration?.font ?? .system(size: 17)))
  }

  /// Reads a PNG or a JPEG. Other formats give a placeholder that depends on the data.
  public convenience init?(data: Data, scale: CGFloat = 1) {
    guard !data.isEmpty else { return nil }
    if let image = try? Image(pngData: data, scale: scale) {
      self.init(Content(image: image, scale: scale))
      return
    }
    EnvironmentValues.report("UIImage(data:)", "reads only PNG and JPEG, so a placeholder of 44 pt is drawn.")
    let image = Image(placeholder: "UIImage", size: CGSize(width: 44, height: 44), fingerprint: "\(data.shortHash)")
    self.init(Content(image: image, scale: scale))
  }

  public convenience init?(contentsOfFile path: String) {
    self.init(data: FileManager.default.contents(atPath: path) ?? Data())
  }

  open var size: CGSize { Sketch.size(of: content.image, font: content.font ?? .body) }
  open var scale: CGFloat { content.scale ?? EnvironmentValues.current.displayScale }
  open var renderingMode: RenderingMode { content.mode }
  open var isSymbolImage: Bool { content.font != nil }

  open func withRenderingMode(_ mode: RenderingMode) -> UIImage { changing { $0.mode = mode } }
  open func withTintColor(_ color: UIColor) -> UIImage { changing { $0.tint = Color(color) } }

  open func withTintColor(_ color: UIColor, renderingMode: RenderingMode) -> UIImage {
    withTintColor(color).withRenderingMode(renderingMode)
  }

  open func withConfiguration(_ configuration: Configuration) -> UIImage {
    changing { $0.font = $0.font == nil ? nil : configuration.font }
  }

  open func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }
  open func draw(in rect: CGRect) {
    if let context = UIGraphicsGetCurrentContext() { draw(on: &context.sketch, in: rect) }
  }

  open func draw(in rect: CGRect, blendMode: CGBlendMode, alpha: CGFloat) {
    guard let context = UIGraphicsGetCurrentContext() else { return }
    context.temporarily {
      context.setBlendMode(blendMode)
      context.setAlpha(alpha)
      draw(in: rect)
    }
  }

  open func pngData() -> Data? {
    var sketch = Sketch(size: size)
    draw(on: &sketch, in: CGRect(origin: .zero, size: size))
    return sketch.pngData(scale: scale)
  }

  /// Gives a PNG, which every reader of images takes too, and reports that.
  open func jpegData(compressionQuality: CGFloat) -> Data? {
    EnvironmentValues.report("UIImage.jpegData", "is a PNG, since Tintype writes no JPEG.")
    return pngData()
  }

  func draw(on sketch: inout Sketch, in rect: CGRect) {
    let image = rect.size == size ? content.image : content.image.resizable()
    sketch.draw(image.renderingMode(.original), in: rect, tint: content.tint, font: content.font ?? .body)
  }

  private func changing(_ change: (inout Content) -> Void) -> UIImage {
    var changed = content
    change(&changed)
    let image = UIImage(changed)
    image.accessibilityLabel = accessibilityLabel
    image.accessibilityIdentifier = accessibilityIdentifier
    return image
  }
}

extension Image {
  /// Creates an image from UIKit's. As on iOS, a symbol no longer follows the font.
  public init(uiImage: UIImage) {
    self = uiImage.content.image
    if uiImage.content.tint != nil || uiImage.isSymbolImage {
      var sketch = Sketch(size: uiImage.size)
      uiImage.draw(on: &sketch, in: CGRect(origin: .zero, size: uiImage.size))
      self = sketch.image(named: name)
    }
    if uiImage.renderingMode != .automatic {
      self = renderingMode(uiImage.renderingMode == .alwaysTemplate ? .template : .original)
    }
  }
}
