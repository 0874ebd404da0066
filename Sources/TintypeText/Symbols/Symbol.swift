import TintypeScene

/// A symbol at one size and weight. Lengths are points from the top left corner of its frame.
package struct Symbol: Sendable {
  package enum Scale: Hashable, Sendable { case small, medium, large }

  /// The names that have a drawing of their own, by subject. Each can also be filled, slashed, enclosed and badged.
  package static var names: [String] { SymbolLibrary.standard.names }

  /// Estimated: how much shows of the parts that a variable value does not light.
  package static let unlitOpacity: Double = 0.3

  package let name: String
  /// False for a placeholder, whose drawing depends on the name.
  package let isKnown: Bool
  package let frame: SymbolFrame
  package let inkBounds: Rect
  /// Whether it points along the reading direction, as `chevron.forward` does.
  package let mirrorsRightToLeft: Bool

  private let art: SymbolArt
  /// What a variable value lights, unless that is all of it.
  private let litArt: SymbolArt?
  private let placement: Transform

  package init(
    name: String, pointSize: Double, weight: FontWeight, scale: Scale, displayScale: Double,
    variableValue: Double? = nil
  ) {
    self.name = name
    let known = SymbolArt.named(name, weight: weight, scale: scale)
    art = known ?? SymbolArt(placeholderFor: name)
    isKnown = known != nil
    mirrorsRightToLeft = art.mirrorsRightToLeft
    let level = Int(((variableValue ?? 1).clamped(to: 0...1) * Double(art.levelCount)).rounded(.up))
    litArt = level < art.levelCount ? SymbolArt.named(name, weight: weight, scale: scale, level: level) : nil
    let size: Double = pointSize.clamped(to: 0...1e6)
    let zoom: Double = size / 100 * scale.size
    let measure: SymbolMeasure = art.measure
    // Every scale is centred on the capitals of the same font.
    let toBaseline: Transform = Transform(a: zoom, d: zoom, ty: -SymbolMeasure.axisHeight * size / 100)
    let ink: Rect = toBaseline.apply(to: measure.ink)
    let content: Rect = toBaseline.apply(to: measure.content)
    let marginZoom: Double = size / 100 * scale.marginSize
    frame = SymbolFrame(
      content: content, leadingMargin: measure.leadingMargin * marginZoom - (ink.x - content.x),
      trailingMargin: measure.trailingMargin * marginZoom - (content.maxX - ink.maxX), pointSize: size, scale: scale,
      weight: weight, displayScale: displayScale)
    placement = toBaseline.then(Transform(tx: frame.content.x - content.x, ty: frame.content.y - content.y))
    inkBounds = placement.apply(to: art.bounds)
  }

  /// Whether a variable value changes it.
  package var isVariable: Bool { art.levelCount > 0 }

  /// Whether it is hierarchical unless another mode is chosen, as devices with screens are.
  package var prefersHierarchy: Bool { art.hasScreen }

  /// Each layer's level in the hierarchical mode, from 0 for the primary one.
  package var hierarchy: [Int] {
    // A solid area skips the secondary level: iOS 26 draws the disc of `checkmark.circle.fill` at 25%.
    art.hasBackdrop && art.layers.count == 2 ? [0, 2] : [0, 1, 2]
  }

  /// One paint draws it in monochrome. With more, each layer takes the next, and the last serves the rest.
  package func commands(paints: [Paint]) -> [DrawCommand] {
    let whole = commands(of: art, paints: paints)
    guard let litArt else { return whole }
    // The sum is whole where both agree, so it also dims what is cut out of a filled shape.
    let lit = DrawCommand.layer(opacity: 1 - Self.unlitOpacity, .plusLighter, commands(of: litArt, paints: paints))
    return [.layer(opacity: 1, .normal, [.layer(opacity: Self.unlitOpacity, .normal, whole), lit])]
  }

  private func commands(of art: SymbolArt, paints: [Paint]) -> [DrawCommand] {
    guard let last = paints.last, let inverse = placement.inverse else { return [] }
    let layers = paints.count > 1 && !art.layers.isEmpty ? art.layers : [art.whole]
    let commands = layers.enumerated().reversed().map { index, layer in
      var paint = index < paints.count ? paints[index] : last
      if case .gradient(var gradient) = paint {
        gradient.transform = gradient.transform.then(inverse)
        paint = .gradient(gradient)
      }
      return layer.command(paint: paint, within: self.art.bounds)
    }
    return [.transform(placement, commands)]
  }
}

extension Symbol.Scale {
  /// The median of the measured symbols' sizes, compared with the medium scale.
  var size: Double {
    switch self {
    case .small: 0.792
    case .large: 1.277
    default: 1
    }
  }

  /// Likewise for the margins at their sides.
  fileprivate var marginSize: Double {
    switch self {
    case .small: 0.784
    case .large: 1.291
    default: 1
    }
  }

  /// Strokes change less than the drawing does, so that every scale matches the weight of the text.
  var strokeSize: Double {
    switch self {
    case .small: 0.9
    case .large: 1.1
    default: 1
    }
  }
}
