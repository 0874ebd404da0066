import TintypeScene

/// What reading one drawing has cost, and what it has left out.
final class DrawingLedger {
  /// The price of a layer, a mask or a gradient, which take far longer to draw than a segment.
  static let effectCost: Int = 200
  static let segmentCost: Int = 8
  /// The price of a property that a style gives an element, which is kept until the end.
  static let propertyCost: Int = 4
  /// How many pixels of an embedded bitmap cost as much as one operator.
  static let pixelsPerUnit: Int = 24

  private(set) var spent: Int = 0
  private var omissions: Set<String> = []
  private var blends: Bool = false

  func spend(_ work: Int) throws {
    spent += work
    if spent > Limits.work { throw Fault("it is too intricate", remedy: "Simplify it, or export it as a PNG.") }
  }

  /// Work that cannot be refused where it is done. The next `spend` settles it.
  func owe(_ work: Int) { spent += work }

  func omit(_ feature: String) {
    if omissions.count < 20 { omissions.insert(String(feature.prefix(80))) }
  }

  /// The blend mode of a name in either CSS's spelling or PDF's.
  func blending(named name: String) -> Blending {
    let modes: [String: Blending] = [
      "normal": .normal, "compatible": .normal, "multiply": .multiply, "screen": .screen, "overlay": .overlay,
      "darken": .darken, "lighten": .lighten, "colordodge": .colorDodge, "colorburn": .colorBurn,
      "softlight": .softLight, "hardlight": .hardLight, "difference": .difference, "exclusion": .exclusion,
      "hue": .hue, "saturation": .saturation, "color": .color, "luminosity": .luminosity, "pluslighter": .plusLighter,
      "plusdarker": .plusDarker,
    ]
    guard let mode = modes[name.lowercased().filter { $0 != "-" }] else {
      omit("the blend mode \(name)")
      return .normal
    }
    blends = blends || mode != .normal
    return mode
  }

  func layer(_ content: [DrawCommand], opacity: Double, blending: Blending) throws -> [DrawCommand] {
    guard opacity < 1 || blending != .normal, !content.isEmpty else { return content }
    try spend(Self.effectCost)
    return [.layer(opacity: opacity, blending, content)]
  }

  /// A picture's blend modes act within it, and never on the views behind it.
  func picture(width: Double, height: Double, commands: [DrawCommand]) throws -> ImageFile {
    try spend(onDrawing: commands, under: Transform(a: 1 / width, d: 1 / height))
    return ImageFile(
      width: width, height: height, content: .drawing(blends ? [.layer(opacity: 1, .normal, commands)] : commands),
      omissions: omissions.sorted())
  }
}
