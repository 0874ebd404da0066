import TintypeScene
import TintypeText

/// An image, looked up and sized for an environment.
struct ResolvedImage {
  private enum Content {
    case symbol(Symbol)
    case customSymbol(CustomSymbol)
    case artwork(Artwork)
  }

  private let image: Image
  private let content: Content
  private let environment: EnvironmentValues
  let size: Size
  /// How far the image reaches below the baseline of text beside it.
  let descent: Double
  /// How far a symbol's content reaches below the baseline, without its margin.
  private(set) var contentDescent: Double = 0

  init(_ image: Image, in environment: EnvironmentValues) {
    self.image = image
    self.environment = environment
    content = Self.content(of: image, in: environment)
    func size(of frame: SymbolFrame) -> Size {
      image.resizingMode == nil ? Size(width: frame.width, height: frame.height) : frame.content.size
    }
    switch content {
    case .symbol(let symbol):
      self.size = size(of: symbol.frame)
      descent = symbol.frame.descent
      contentDescent = descent - symbol.frame.bottomMargin
    case .customSymbol(let symbol):
      self.size = size(of: symbol.frame)
      descent = symbol.frame.descent
      contentDescent = descent - symbol.frame.bottomMargin
    case .artwork(let artwork):
      let own = artwork.size
      self.size =
        artwork.cuts.map { Size(width: $0.shownLength(of: own.width), height: $1.shownLength(of: own.height)) } ?? own
      descent = 0
    }
  }

  private static func content(of image: Image, in environment: EnvironmentValues) -> Content {
    let settings = environment[SymbolSettings.self]
    switch image.source {
    case .artwork(let artwork, _): return .artwork(artwork)
    case .named(let name, let bundle):
      do {
        for variant in settings.variants.names(for: name) {
          if let symbol = try AssetLibrary.customSymbol(named: variant, bundle: bundle, in: environment) {
            return .customSymbol(symbol)
          }
        }
      } catch {
        environment.log.add("Image \"\(name)\"", "is drawn as a placeholder. \(error)")
        return .artwork(Artwork(placeholder: name, size: Size(width: 20, height: 20)))
      }
      return .artwork(
        AssetLibrary.artwork(named: name, bundle: bundle, findsLooseFiles: image.findsLooseFiles, in: environment))
    case .symbol(let name):
      let font = environment.fontRequest
      let scale: Symbol.Scale = Symbol.Scale(settings.scale)
      // On a bar's glass, symbols are a little heavier than the words.
      let weight = max(font.weight ?? .regular, environment.isOnBarGlass ? .medium : .ultraLight)
      let candidates = settings.variants.names(for: name).lazy.map {
        Symbol(
          name: $0, pointSize: font.size, weight: weight, scale: scale,
          displayScale: environment.displayScale, variableValue: image.variableValue)
      }
      let symbol =
        candidates.first(where: \.isKnown)
        ?? Symbol(
          name: name, pointSize: font.size, weight: .regular, scale: scale, displayScale: environment.displayScale)
      if !symbol.isKnown {
        environment.log.add("Image(systemName: \"\(name)\")", "has no drawing in Tintype, so a placeholder is drawn.")
      }
      if image.variableValue ?? 1 < 1, !symbol.isVariable {
        environment.log.add("Image(systemName: \"\(name)\")", "is drawn without its variable value.")
      }
      return .symbol(symbol)
    }
  }

  var isSymbol: Bool { if case .artwork = content { false } else { true } }

  /// An image set with slicing takes the room that it is offered without being asked to.
  var isResizable: Bool {
    if case .artwork(let artwork) = content, artwork.cuts != nil { return true }
    return image.resizingMode != nil
  }

  var properties: [ViewRecord.Property] {
    var properties: [ViewRecord.Property] = image.resizingMode.map { [.init("resizable", "\($0)")] } ?? []
    if isSymbol {
      properties.append(.init("font", environment.common.text.effectiveFont.description(of: environment.fontRequest)))
      properties.append(.init("image scale", "\(environment.imageScale)"))
      if let value = image.variableValue { properties.append(.init("variable value", value.brief)) }
    }
    if case .customSymbol(let symbol) = content { properties.append(.init("picture", symbol.fingerprint)) }
    if case .artwork(let artwork) = content { properties.append(.init("picture", artwork.fingerprint)) }
    let colors = inks.map(\.description).joined(separator: " + ")
    return colors.isEmpty ? properties : properties + [.init("colour", colors)]
  }

  func commands(in frame: Rect) -> [DrawCommand] {
    guard !frame.isEmpty, !Rect(size: size).isEmpty else { return [] }
    let inks = inks
    func place(_ own: SymbolFrame, isMirrored: Bool, draw: ([Paint]) -> [DrawCommand]) -> [DrawCommand] {
      let box = image.resizingMode == nil ? Rect(size: size) : own.content
      // Rounding the frame to pixels must not stretch a symbol that keeps its size; scaled text does shrink it.
      let keepsSize = image.resizingMode == nil && frame.height > size.height - 1
      let (across, down) = keepsSize ? (1, 1) : (frame.width / box.width, frame.height / box.height)
      var map = Transform(a: across, d: down, tx: frame.midX - box.midX * across, ty: frame.midY - box.midY * down)
      if isMirrored { map = map.then(Transform(mirroring: frame)) }
      return inks[0].shadowing([.transform(map, draw(inks.map { $0.paint(over: box) }))])
    }
    switch content {
    case .symbol(let symbol):
      return place(
        symbol.frame, isMirrored: environment.isRightToLeft && symbol.mirrorsRightToLeft, draw: symbol.commands)
    case .customSymbol(let symbol):
      return place(symbol.frame, isMirrored: symbol.isMirrored) {
        symbol.commands(mode: symbolMode, paints: $0, variableValue: image.variableValue, in: environment)
      }
    case .artwork(let artwork):
      if image.sampling == .nearest, !artwork.isBitmap {
        environment.log.add("Image \"\(image.name)\"", "is a drawing here, so it stays smooth without interpolation.")
      }
      let drawing = artwork.commands(
        in: frame, caps: image.capInsets, tiles: image.resizingMode == .tile, sampling: image.sampling,
        scale: environment.displayScale)
      return inks.first.map { [.mask(drawing, content: $0.filling(Outline(rect: frame), over: frame))] } ?? drawing
    }
  }

  private var levelCount: Int { environment.common.foreground?.levelCount ?? 1 }

  private var symbolMode: SymbolRenderingMode {
    if let chosen = image.symbolMode ?? environment.symbolRenderingMode { return chosen }
    if image.templateMode == .original { return .multicolor }
    if levelCount > 1 { return .palette }
    if case .symbol(let symbol) = content, symbol.prefersHierarchy { return .hierarchical }
    guard case .customSymbol(let symbol) = content, image.templateMode == nil else { return .monochrome }
    return symbol.usualMode ?? .monochrome
  }

  /// The styles that the image takes, from its first layer down. One that keeps its colours has none.
  private var inks: [ResolvedStyle] {
    if case .artwork(let artwork) = content {
      return image.templateMode.map { $0 == .template } ?? artwork.isTemplate ? [environment.foregroundInk()] : []
    }
    switch (symbolMode, content) {
    case (.hierarchical, .symbol(let symbol)): return symbol.hierarchy.map(environment.foregroundInk().stepped)
    case (.hierarchical, _): return (0..<3).map { environment.foregroundInk().stepped(to: $0) }
    case (.palette, _) where levelCount > 1: return (0..<levelCount).map { environment.foregroundInk(level: $0) }
    case (.multicolor, .symbol(let symbol)):
      if let colors = SymbolColors.colors(of: symbol.name, in: environment) {
        return colors.map { $0.map { ResolvedStyle($0) } ?? environment.foregroundInk() }
      }
      environment.log.add("Image(systemName: \"\(image.name)\")", "is drawn in one colour, not its own.")
    default: break
    }
    return [environment.foregroundInk()]
  }
}

final class ImageNode: Node {
  private let image: Image
  private let resolved: ResolvedImage

  init(_ image: Image, in environment: EnvironmentValues) {
    self.image = image
    resolved = ResolvedImage(image, in: environment)
    super.init(in: environment)
  }

  override func measure(_ proposal: Proposal) -> Size {
    guard resolved.isResizable else { return resolved.size }
    return Size(width: proposal.width ?? resolved.size.width, height: proposal.height ?? resolved.size.height)
  }

  override func findSpacing() -> ViewSpacing {
    guard resolved.isSymbol, image.resizingMode == nil else { return .plain }
    var spacing = ViewSpacing.plain
    spacing.top = .init(hasSymbol: true, textToView: resolved.contentDescent)
    spacing.bottom = .init(hasSymbol: true, textToView: resolved.contentDescent + 1)
    return spacing
  }

  override func findGuide(_ key: AlignmentKey, _ proposal: Proposal) -> Double? {
    guard key.isTypographic, resolved.isSymbol, image.resizingMode == nil else { return nil }
    let baseline = resolved.size.height - resolved.descent
    return key.id == AlignmentKey.FirstLineMiddle.self ? baseline - environment.fontMetrics.capHeight / 2 : baseline
  }

  override func draw(_ placement: Placement) -> Output {
    let frame = placement.pixelFrame
    var output = Output(record: placement.record(.image, title: image.name, properties: resolved.properties))
    guard !environment.isRedacted else {
      output.commands = environment.foregroundInk().redacting(frame, cornerRadius: resolved.isSymbol ? 2 : 0)
      output.note("redacted", "yes")
      return output
    }
    output.commands = resolved.commands(in: frame)
    let name: Semantics = image.label.map { .label($0.string(in: environment)) } ?? .fallbackLabel(image.name)
    output.record.semantics = image.isDecorative ? [.hidden(true)] : [.element(.ignore), name, .addTraits(.image)]
    return output
  }
}
