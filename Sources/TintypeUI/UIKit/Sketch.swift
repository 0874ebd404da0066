import Foundation
import TintypeImage
import TintypeRaster
import TintypeScene
import TintypeText

/// Drawing done outside a view, as UIKit's images are, in the environment of the picture being laid out.
package struct Sketch {
  /// How a drawing combines with what is already there.
  package enum Compositing: Hashable, Sendable {
    case blend(BlendMode)
    case copy, clear, sourceIn, destinationIn
  }

  /// What applies to each drawing as it is added.
  package struct Settings {
    package var transform: CGAffineTransform = .identity
    package var opacity: Double = 1
    package var compositing: Compositing = .blend(.normal)
    /// Each wraps a drawing in a clip or a mask.
    fileprivate var limits: [([DrawCommand]) -> DrawCommand] = []
  }

  package var settings: Settings = Settings()
  private let size: Size
  private var commands: [DrawCommand] = []

  package init(size: CGSize) { self.size = Size(size) }

  package mutating func draw(_ image: Image, in rect: CGRect, tint: Color? = nil, font: Font = .system(size: 17)) {
    let resolved = Self.resolve(image, tint: tint, font: font)
    add(resolved.commands(in: Rect(rect)), over: Path(rect))
  }

  package mutating func fill(_ path: Path, with color: Color, evenOdd: Bool = false) {
    add([.fill(path.outline, evenOdd ? .evenOdd : .nonZero, .solid(color.rgba(in: .current)))], over: path)
  }

  package mutating func draw(_ layout: ParagraphLayout, colors: [Color], at point: CGPoint) {
    let drawing = layout.commands(at: Point(point), paints: colors.map { .solid($0.rgba(in: .current)) })
    add(drawing, over: Path(CGRect(origin: point, size: CGSize(width: layout.width, height: layout.height))))
  }

  package mutating func clip(to path: Path, evenOdd: Bool = false) {
    let outline = path.applying(settings.transform).outline
    settings.limits.append { .clip(outline, evenOdd ? .evenOdd : .nonZero, $0) }
  }

  package mutating func clip(to mask: Sketch) { settings.limits.append { .mask(mask.commands, content: $0) } }

  /// `area` is what the modes that replace pixels may change.
  private mutating func add(_ drawing: [DrawCommand], over area: Path) {
    let limited = { [settings] (drawing: [DrawCommand]) in
      settings.limits.reduce([.transform(Transform(settings.transform), drawing)]) { [$1($0)] }
    }
    let source =
      settings.opacity < 1 ? [.layer(opacity: settings.opacity, .normal, limited(drawing))] : limited(drawing)
    var erased: [DrawCommand] {
      commands + [.layer(opacity: 1, .destinationOut, limited([.fill(area.outline, .nonZero, .solid(.black))]))]
    }
    let isolated = { (drawing: [DrawCommand]) -> [DrawCommand] in [.layer(opacity: 1, .normal, drawing)] }
    switch settings.compositing {
    case .blend(.normal): commands += source
    case .blend(let mode): commands = isolated(commands + [.layer(opacity: 1, mode.blending, source)])
    case .clear: commands = isolated(erased)
    case .copy: commands = isolated(erased) + source
    case .sourceIn: commands = isolated(erased) + [.mask(isolated(commands), content: source)]
    case .destinationIn: commands = isolated(erased) + [.mask(source, content: commands)]
    }
  }

  /// Nil if the drawing is empty, or too large for a picture.
  package func pngData(scale: Double) -> Data? {
    let width = (size.width * scale).rounded(.up)
    let height = (size.height * scale).rounded(.up)
    guard width >= 1, height >= 1, width * height <= Double(RenderError.maximumPixelCount) else { return nil }
    let list = DisplayList(
      pixelWidth: Int(width), pixelHeight: Int(height), transform: Transform(a: scale, d: scale), background: .clear,
      commands: commands)
    return try? Data(PNG.encode(Rasterizer.render(list)))
  }

  package func image(named name: String) -> Image {
    let box = Rect(size: size)
    let artwork = Artwork(size: size, fingerprint: "drawn") { [commands] frame, _, _ in
      let map = Transform(a: frame.width / box.width, d: frame.height / box.height, tx: frame.x, ty: frame.y)
      return [.transform(map, [.clip(Outline(rect: box), .nonZero, commands)])]
    }
    return Image(source: .artwork(artwork, name: name))
  }

  package static func size(of image: Image, font: Font = .system(size: 17)) -> CGSize {
    let size = resolve(image, tint: nil, font: font).size
    return CGSize(width: size.width, height: size.height)
  }

  private static func resolve(_ image: Image, tint: Color?, font: Font) -> ResolvedImage {
    var environment = EnvironmentValues.current
    environment.font = font
    let natural = ResolvedImage(image, in: environment)
    guard tint != nil || natural.isSymbol else { return natural }
    environment.setForeground(tint ?? .black)
    return ResolvedImage(image.renderingMode(.template), in: environment)
  }
}
