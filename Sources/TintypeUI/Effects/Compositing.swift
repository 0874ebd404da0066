import Foundation
import TintypeScene

/// How a view combines with what is behind it.
public enum BlendMode: Hashable, Sendable {
  case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
  case difference, exclusion, hue, saturation, color, luminosity
  case sourceAtop, destinationOver, destinationOut, plusDarker, plusLighter

  var blending: Blending {
    switch self {
    case .normal: .normal
    case .multiply: .multiply
    case .screen: .screen
    case .overlay: .overlay
    case .darken: .darken
    case .lighten: .lighten
    case .colorDodge: .colorDodge
    case .colorBurn: .colorBurn
    case .softLight: .softLight
    case .hardLight: .hardLight
    case .difference: .difference
    case .exclusion: .exclusion
    case .hue: .hue
    case .saturation: .saturation
    case .color: .color
    case .luminosity: .luminosity
    case .sourceAtop: .sourceAtop
    case .destinationOver: .destinationOver
    case .destinationOut: .destinationOut
    case .plusDarker: .plusDarker
    case .plusLighter: .plusLighter
    }
  }
}

extension ColorMatrix {
  /// Goes only this share of the way from changing nothing.
  func weakened(to share: Double) -> ColorMatrix {
    let plain = ColorMatrix()
    func mix(_ row: KeyPath<ColorMatrix, SIMD4<Double>>) -> SIMD4<Double> {
      self[keyPath: row] * share + plain[keyPath: row] * (1 - share)
    }
    return ColorMatrix(red: mix(\.red), green: mix(\.green), blue: mix(\.blue), alpha: mix(\.alpha), bias: mix(\.bias))
  }
}

extension [DrawCommand] {
  /// As in SwiftUI, each leaf fades on its own, unless a compositing group has made them one.
  func faded(by opacity: Double) -> [DrawCommand] {
    map { command in
      switch command {
      case .fill(let outline, let rule, .solid(let color)): .fill(outline, rule, .solid(color.faded(by: opacity)))
      case .stroke(let outline, let pen, .solid(let color)): .stroke(outline, pen, .solid(color.faded(by: opacity)))
      case .glyphs(let run, .solid(let color)): .glyphs(run, .solid(color.faded(by: opacity)))
      case .backdrop(let outline, let sigma, let matrix):
        .backdrop(outline, sigma: sigma * opacity, matrix.weakened(to: opacity))
      case .transform(let map, let inner): .transform(map, inner.faded(by: opacity))
      case .tagged(let tag, let inner): .tagged(tag, inner.faded(by: opacity))
      case .clip(let outline, let rule, let inner): .clip(outline, rule, inner.faded(by: opacity))
      case .layer(let own, let blending, let inner): .layer(opacity: own * opacity, blending, inner)
      default: .layer(opacity: opacity, .normal, [command])
      }
    }
  }

  fileprivate func wrappingLeaves(_ wrap: ([DrawCommand]) -> DrawCommand) -> [DrawCommand] {
    flatMap { [$0].wrappingAll(wrap) }
  }

  /// A backdrop that comes first reads what is behind the group, and so stays outside it.
  fileprivate func wrappingAll(_ wrap: ([DrawCommand]) -> DrawCommand) -> [DrawCommand] {
    let (backdrops, rest) = separatingBackdrops()
    return backdrops + (rest.isEmpty ? [] : [wrap(rest)])
  }

  /// Measured: a material casts the shadow of an opaque shape, and hides the part that lies beneath it.
  fileprivate func casting(_ shadow: DropShadow) -> [DrawCommand] {
    var result: [DrawCommand] = []
    var rest = self[...]
    while let command = rest.popFirst() {
      var material = [command]
      if case .backdrop = command, let tint = rest.first, case .fill = tint { material.append(rest.removeFirst()) }
      guard let shape = material.materialShape(in: .black), let cast = material.materialShape(in: shadow.color) else {
        result += [command].wrappingAll { .shadow(shadow, $0) }
        continue
      }
      let cutOut = DrawCommand.layer(opacity: 1, .destinationOut, [shape])
      // The shape itself is never painted, since cutting it out again would leave a fringe at its curves.
      let moved = DrawCommand.transform(Transform(tx: shadow.offset.x, ty: shadow.offset.y), [cast])
      result += material + [.layer(opacity: 1, .normal, [.blur(sigma: shadow.sigma, [moved]), cutOut])]
    }
    return result
  }

  /// The form of a material that comes first.
  private func materialShape(in color: RGBA) -> DrawCommand? {
    if case .clip(let outline, let rule, let inner) = first {
      return inner.materialShape(in: color).map { .clip(outline, rule, [$0]) }
    }
    guard count > 1, case .backdrop(let outline, _, _) = self[0], case .fill = self[1] else { return nil }
    return .fill(outline, .nonZero, .solid(color))
  }

  private func separatingBackdrops() -> (backdrops: [DrawCommand], rest: [DrawCommand]) {
    guard let first else { return ([], []) }
    if case .backdrop = first { return ([first], Array(dropFirst())) }
    guard case .clip(let outline, let rule, let inner) = first else { return ([], self) }
    let (backdrops, rest) = inner.separatingBackdrops()
    return backdrops.isEmpty
      ? ([], self) : ([.clip(outline, rule, backdrops)], [.clip(outline, rule, rest)] + dropFirst())
  }
}

extension View {
  /// Makes the view partly transparent.
  public func opacity(_ opacity: Double) -> some View {
    let opacity = opacity > 0 ? min(opacity, 1) : 0
    return drawing { content, placement, _ in
      var inner = placement
      inner.opacity *= opacity
      var output = content.place(inner)
      if opacity < 1 { output.commands = opacity > 0 ? output.commands.faded(by: opacity) : [] }
      if opacity == 0 { output.record.markInvisible() }
      output.note("opacity", opacity.brief)
      return output
    }
  }

  /// Gives each leaf of the view a shadow. After `compositingGroup()`, they cast one together.
  public func shadow(color: Color = .black.opacity(0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0) -> some View
  {
    drawing { content, placement, context in
      let shadow = DropShadow(color.rgba(in: context.environment), radius, Point(x: x, y: y))
      var output = content.place(placement)
      if shadow.color.alpha > 0 { output.commands = output.commands.casting(shadow) }
      context.environment.log.checkBlur("shadow", sigma: shadow.sigma, scale: placement.scale)
      output.note("shadow radius", radius.brief)
      output.note("shadow colour", shadow.color.hexString)
      output.note("shadow offset", "(\(x.brief), \(y.brief))")
      return output
    }
  }

  /// Blurs the view.
  public func blur(radius: CGFloat, opaque: Bool = false) -> some View {
    drawing { content, placement, context in
      var output = content.place(placement)
      output.note("blur", radius.brief)
      guard radius > 0 else { return output }
      context.environment.log.checkBlur("blur", sigma: radius, scale: placement.scale)
      output.commands = [.blur(sigma: radius, output.commands)]
      guard opaque else { return output }
      let solid = ColorMatrix(alpha: .zero, bias: [0, 0, 0, 1])
      output.commands = [.clip(Outline(rect: placement.pixelFrame), .nonZero, [.recolor(solid, output.commands)])]
      return output
    }
  }

  /// Draws the view as one picture, before any opacity, shadow or blend mode outside applies.
  public func compositingGroup() -> some View {
    amending { output, _ in
      output.commands = output.commands.wrappingAll { .layer(opacity: 1, .normal, $0) }
      output.note("compositing group", "yes")
    }
  }

  /// Draws the view as one picture, cut to its frame.
  public func drawingGroup(opaque: Bool = false) -> some View {
    background { if opaque { Color.black } }.compositingGroup().clipped()
  }

  /// Sets how each leaf of the view combines with what is behind it.
  public func blendMode(_ blendMode: BlendMode) -> some View {
    amending { output, _ in
      output.note("blend mode", "\(blendMode)")
      guard blendMode != .normal else { return }
      output.commands = output.commands.wrappingLeaves { .layer(opacity: 1, blendMode.blending, $0) }
    }
  }
}

extension DiagnosticLog {
  fileprivate func checkBlur(_ modifier: String, sigma: Double, scale: Double) {
    if sigma * scale > 680 { add(modifier, "is wider than the limit of 680 pixels, and is drawn at that.") }
  }
}
