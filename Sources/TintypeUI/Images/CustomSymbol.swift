import TintypeAssets
import TintypeScene
import TintypeText

/// A symbol from a `.symbolset`, at one size and weight. Lengths are points from the top left corner of its frame.
struct CustomSymbol {
  private static let levels: [String: Int] = ["secondary": 1, "tertiary": 2]

  let frame: SymbolFrame
  /// The mode that its set asks for.
  let usualMode: SymbolRenderingMode?
  let isMirrored: Bool

  private let template: SymbolTemplate
  private let shape: SymbolShape
  private let placement: Transform

  init(_ template: SymbolTemplate, intent: String?, isMirrored: Bool, in environment: EnvironmentValues) {
    let font = environment.fontRequest
    let scale = [Image.Scale.small, .medium, .large].firstIndex(of: environment.imageScale) ?? 1
    self.template = template
    self.isMirrored = isMirrored
    shape = template.shape(weight: (font.weight ?? .regular).rawValue, scale: scale)
    usualMode = ["hierarchical": .hierarchical, "original": .multicolor][intent ?? ""]
    let pointSize: Double = min(font.size, 1e6)
    let unit: Double = pointSize / 100
    let zoom: Transform = Transform(a: unit, d: unit)
    let ink: Rect = zoom.apply(to: shape.bounds)
    frame = SymbolFrame(
      content: ink, leadingMargin: shape.leftMargin * unit, trailingMargin: shape.rightMargin * unit,
      pointSize: pointSize, scale: Symbol.Scale(environment.imageScale), weight: font.weight ?? .regular,
      displayScale: environment.displayScale)
    placement = zoom.then(Transform(tx: frame.content.x - ink.x, ty: frame.content.y - ink.y))
  }

  var fingerprint: String { template.fingerprint }

  /// `paints` has one for each level, of which the last serves the rest.
  func commands(mode: SymbolRenderingMode, paints: [Paint], variableValue: Double?, in environment: EnvironmentValues)
    -> [DrawCommand]
  {
    let annotations: [SymbolRenderingMode: SymbolTemplate.Mode] = [.monochrome: .monochrome, .multicolor: .multicolor]
    let layers = template.layers(of: shape, in: annotations[mode] ?? .hierarchical)
    var commands: [DrawCommand] = []
    for layer in layers {
      func fills(_ paint: Paint) -> [DrawCommand] {
        [.fill(layer.outline.transformed(by: placement), layer.rule, paint)]
      }
      var paint = paints[min(Self.levels[layer.annotation] ?? 0, paints.count - 1)]
      if mode == .multicolor, let color = Self.color(of: layer, in: environment) { paint = .solid(color) }
      let isLit = layer.threshold.flatMap { threshold in variableValue.map { $0 > 0 && $0 >= threshold } } ?? true
      let opacity = layer.opacity * (isLit ? 1 : Symbol.unlitOpacity)
      if layer.clearsBehind { commands.append(.layer(opacity: 1, .destinationOut, fills(.solid(.black)))) }
      commands += opacity < 1 ? [.layer(opacity: opacity, .normal, fills(paint))] : fills(paint)
    }
    return layers.contains(where: \.clearsBehind) ? [.layer(opacity: 1, .normal, commands)] : commands
  }

  /// Nil for a layer that takes the foreground style.
  private static func color(of layer: SymbolLayer, in environment: EnvironmentValues) -> RGBA? {
    guard !layer.annotation.isEmpty, layer.annotation != "tintColor" else { return nil }
    let name = layer.annotation.hasSuffix("Color") ? String(layer.annotation.dropLast(5)) : layer.annotation
    return SystemColor(rawValue: name)?.rgba(in: environment) ?? layer.color
      ?? ["white": .white, "black": .black][name]
  }
}
