import TintypeScene

extension Blending {
  private typealias Color = SIMD3<Float>

  /// Composites premultiplied pixels, faded by `opacity`, onto others.
  func composite(_ pixels: UnsafeMutablePointer<UInt32>, count: Int, source: UnsafePointer<UInt32>, opacity: Double) {
    if self == .normal {
      return PixelRun.over(pixels, count: count, source: source, alpha: UInt32(opacity * 255 + 0.5))
    }
    var last: (above: UInt32, below: UInt32, result: UInt32) = (0, 0, 0)
    for index in 0..<count where source[index] != 0 {
      let above = source[index]
      let below = pixels[index]
      if above != last.above || below != last.below {
        let result = composite(Pixel.levels(above) / 255 * Float(opacity), onto: Pixel.levels(below) / 255)
        last = (above, below, Pixel.rounding(result * 255))
      }
      pixels[index] = last.result
    }
  }

  private func composite(_ above: SIMD4<Float>, onto below: SIMD4<Float>) -> SIMD4<Float> {
    switch self {
    case .sourceAtop: return above * below.w + below * (1 - above.w)
    case .destinationOver: return below + above * (1 - below.w)
    case .destinationOut: return below * (1 - above.w)
    case .plusLighter: return above + below
    case .plusDarker: return above + below - max(above.w + below.w - 1, 0)
    default:
      let apart = above * (1 - below.w) + below * (1 - above.w)
      guard above.w > 0, below.w > 0 else { return apart }
      let blended = blend(Color(above.x, above.y, above.z) / above.w, Color(below.x, below.y, below.z) / below.w)
      return apart + SIMD4(blended, 1) * (above.w * below.w)
    }
  }

  private func blend(_ above: Color, _ below: Color) -> Color {
    switch self {
    case .hue: Self.relit(Self.saturated(above, like: below), like: below)
    case .saturation: Self.relit(Self.saturated(below, like: above), like: below)
    case .color: Self.relit(above, like: below)
    case .luminosity: Self.relit(below, like: above)
    default: Color(blend(above.x, below.x), blend(above.y, below.y), blend(above.z, below.z))
    }
  }

  private func blend(_ above: Float, _ below: Float) -> Float {
    switch self {
    case .multiply: return above * below
    case .screen: return above + below - above * below
    case .overlay: return Blending.hardLight.blend(below, above)
    case .darken: return min(above, below)
    case .lighten: return max(above, below)
    case .colorDodge:
      guard below > 0 else { return 0 }
      return above >= 1 ? 1 : min(1, below / (1 - above))
    case .colorBurn:
      guard below < 1 else { return 1 }
      return above <= 0 ? 0 : 1 - min(1, (1 - below) / above)
    case .hardLight: return above <= 0.5 ? 2 * above * below : 1 - 2 * (1 - above) * (1 - below)
    case .softLight:
      if above <= 0.5 { return below - (1 - 2 * above) * below * (1 - below) }
      let lifted: Float = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : below.squareRoot()
      return below + (2 * above - 1) * (lifted - below)
    case .difference: return abs(above - below)
    case .exclusion: return above + below - 2 * above * below
    default: return above
    }
  }

  private static func luminosity(_ color: Color) -> Float { 0.3 * color.x + 0.59 * color.y + 0.11 * color.z }

  private static func saturated(_ color: Color, like model: Color) -> Color {
    let range = color.max() - color.min()
    return range > 0 ? (color - color.min()) * ((model.max() - model.min()) / range) : .zero
  }

  /// Takes another colour's luminosity, giving up saturation where a channel would leave its range.
  private static func relit(_ color: Color, like model: Color) -> Color {
    let grey = luminosity(model)
    let tint = color - luminosity(color)
    var room: Float = 1
    if grey + tint.min() < 0 { room = grey / -tint.min() }
    if grey + tint.max() > 1 && tint.max() > 0 { room = min(room, (1 - grey) / tint.max()) }
    return tint * room + grey
  }
}

extension ColorMatrix {
  /// Recolours premultiplied pixels. Clear ones have no colour to change, and stay clear.
  func apply(to pixels: UnsafeMutablePointer<UInt32>, count: Int) {
    var last: (before: UInt32, after: UInt32) = (0, 0)
    for index in 0..<count {
      if pixels[index] != last.before { last = (pixels[index], recolored(pixels[index])) }
      pixels[index] = last.after
    }
  }

  private func recolored(_ pixel: UInt32) -> UInt32 {
    guard pixel >> 24 > 0 else { return 0 }
    let levels = Pixel.levels(pixel)
    let cover = Double(levels.w)
    let r = Double(levels.x) / cover
    let g = Double(levels.y) / cover
    let b = Double(levels.z) / cover
    let a = cover / 255
    func weigh(_ row: SIMD4<Double>) -> Double { row.x * r + row.y * g + row.z * b + row.w * a }
    let color = RGBA(
      red: weigh(red) + bias.x, green: weigh(green) + bias.y, blue: weigh(blue) + bias.z, alpha: weigh(alpha) + bias.w)
    return Pixel.rounding(color.levels)
  }
}
