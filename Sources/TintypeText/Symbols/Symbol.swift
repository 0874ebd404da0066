import TintypeScene

/// A symbol at one size and weight. Lengths are points from the top left corner of its frame.
package struct Symbol: Sendable {
  package enum Scale: Hashable, Sendable { case small, medium, large }

  /// The names that have a drawing of their own, by subject. Each can also be filled, slashed, enclosed and badged.
  package static var names: [String] { SymbolLibrary.standard.names }

  /// Estimated: how much shows of the parts that a variable value does not light.
  package static let unlitOpacity: Double = 0.3

  /// Drawings are centred on the capitals, whose middle is this far above the baseline.
  private static let axisHeight: Double = 35.25

  package let name: String
  /// False for a placeholder, whose drawing depends on the name.
  package let isKnown: Bool
  package let width: Double
  package let height: Double
  /// How far the frame reaches below the baseline of text beside it.
  package let descent: Double
  package let inkBounds: Rect
  /// Whether it points along the reading direction, as `chevron.forward` does.
  package let mirrorsRightToLeft: Bool

  private let art: SymbolArt
  /// What a variable value lights, unless that is all of it.
  private let litArt: SymbolArt?
  private let placement: Transform

  package init(name: String, pointSize: Double, weight: FontWeight, scale: Scale, variableValue: Double? = nil) {
    self.name = name
    let known = SymbolArt.named(name, weight: weight, scale: scale)
    art = known ?? SymbolArt(placeholderFor: name)
    isKnown = known != nil
    mirrorsRightToLeft = art.mirrorsRightToLeft
    let level = Int(((variableValue ?? 1).clamped(to: 0...1) * Double(art.levelCount)).rounded(.up))
    litArt = level < art.levelCount ? SymbolArt.named(name, weight: weight, scale: scale, level: level) : nil
    let unit = pointSize.clamped(to: 0...1e6) / 100
    let zoom = unit * scale.size
    let regular = SymbolArt.named(name, weight: .regular, scale: .medium) ?? art
    let fit = SymbolMeasures.fit(name, drawn: Point(x: regular.bounds.width, y: regular.bounds.height))
    let across = zoom * fit.zoom.x
    let down = zoom * fit.zoom.y
    let ink = art.bounds
    inkBounds = Rect(
      x: fit.margin.x * zoom, y: fit.margin.y * zoom, width: ink.width * across, height: ink.height * down)
    width = inkBounds.maxX + inkBounds.x
    height = inkBounds.maxY + inkBounds.y
    placement = Transform(a: across, d: down, tx: inkBounds.x - ink.x * across, ty: inkBounds.y - ink.y * down)
    descent = height - placement.ty - Self.axisHeight * unit
  }

  /// Whether a variable value changes it.
  package var isVariable: Bool { art.levelCount > 0 }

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
  var size: Double {
    switch self {
    case .small: 0.78
    case .large: 1.28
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
