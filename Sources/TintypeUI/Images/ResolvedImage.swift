import TintypeScene
import TintypeText

/// An image, looked up and sized for an environment.
struct ResolvedImage {
  private enum Content {
    case symbol(Symbol)
    case artwork(Artwork)
  }

  private let image: Image
  private let content: Content
  private let environment: EnvironmentValues
  let size: Size
  /// How far the image reaches below the baseline of text beside it.
  let descent: Double

  init(_ image: Image, in environment: EnvironmentValues) {
    self.image = image
    self.environment = environment
    switch image.source {
    case .artwork(let artwork, _): (content, size, descent) = (.artwork(artwork), artwork.size, 0)
    case .named(let name, let bundle):
      let artwork = AssetLibrary.artwork(
        named: name, bundle: bundle, findsLooseFiles: image.findsLooseFiles, in: environment)
      content = .artwork(artwork)
      size = artwork.size
      descent = 0
    case .symbol(let name):
      let font = environment.fontRequest
      let settings = environment[SymbolSettings.self]
      let scale: Symbol.Scale = settings.scale == .small ? .small : settings.scale == .large ? .large : .medium
      let candidates = settings.variants.names(for: name).lazy.map {
        Symbol(name: $0, pointSize: font.size, weight: font.weight ?? .regular, scale: scale)
      }
      let symbol =
        candidates.first(where: \.isKnown) ?? Symbol(name: name, pointSize: font.size, weight: .regular, scale: scale)
      if !symbol.isKnown {
        environment.log.add("Image(systemName: \"\(name)\")", "has no drawing in Tintype, so a placeholder is drawn.")
      }
      if image.isPartlyLit {
        environment.log.add("Image(systemName: \"\(name)\")", "is drawn without its variable value.")
      }
      content = .symbol(symbol)
      descent = symbol.descent
      size =
        image.resizingMode != nil
        ? symbol.inkBounds.size
        : Size(width: environment.roundedUp(symbol.width), height: environment.roundedUp(symbol.height))
    }
  }

  var isSymbol: Bool { if case .symbol = content { true } else { false } }

  var properties: [ViewRecord.Property] {
    var properties: [ViewRecord.Property] = image.resizingMode.map { [.init("resizable", "\($0)")] } ?? []
    switch content {
    case .symbol:
      properties.append(.init("font", environment.common.text.effectiveFont.description(of: environment.fontRequest)))
      properties.append(.init("image scale", "\(environment.imageScale)"))
    case .artwork(let artwork): properties.append(.init("picture", artwork.fingerprint))
    }
    let colors = inks.map(\.description).joined(separator: " + ")
    return colors.isEmpty ? properties : properties + [.init("colour", colors)]
  }

  func commands(in frame: Rect) -> [DrawCommand] {
    guard !frame.isEmpty, !Rect(size: size).isEmpty else { return [] }
    let inks = inks
    switch content {
    case .symbol(let symbol):
      let box =
        image.resizingMode == nil ? Rect(x: 0, y: 0, width: symbol.width, height: symbol.height) : symbol.inkBounds
      // Rounding the frame to pixels must not stretch a symbol that keeps its size; scaled text does shrink it.
      let keepsSize = image.resizingMode == nil && frame.height > size.height - 1
      let (across, down) = keepsSize ? (1, 1) : (frame.width / box.width, frame.height / box.height)
      var map = Transform(a: across, d: down, tx: frame.midX - box.midX * across, ty: frame.midY - box.midY * down)
      if environment.isRightToLeft, symbol.mirrorsRightToLeft { map = map.then(Transform(mirroring: frame)) }
      return inks[0].shadowing([.transform(map, symbol.commands(paints: inks.map { $0.paint(over: box) }))])
    case .artwork(let artwork):
      let drawing = artwork.commands(
        in: frame, caps: image.capInsets, tiles: image.resizingMode == .tile, sampling: image.sampling,
        scale: environment.displayScale)
      return inks.first.map { [.mask(drawing, content: $0.filling(Outline(rect: frame), over: frame))] } ?? drawing
    }
  }

  /// The styles that the image takes, from its first layer down. One that keeps its colours has none.
  private var inks: [ResolvedStyle] {
    if case .artwork(let artwork) = content {
      return image.templateMode.map { $0 == .template } ?? artwork.isTemplate ? [environment.foregroundInk()] : []
    }
    let isPalette = (environment.common.foreground?.levelCount ?? 1) > 1
    switch image.symbolMode ?? environment.symbolRenderingMode ?? (isPalette ? .palette : .monochrome) {
    case .hierarchical: return (0..<3).map { environment.foregroundInk().stepped(to: $0) }
    case .palette where isPalette:
      return (0..<(environment.common.foreground?.levelCount ?? 1)).map { environment.foregroundInk(level: $0) }
    case .multicolor:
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
    guard image.resizingMode != nil else { return resolved.size }
    return Size(width: proposal.width ?? resolved.size.width, height: proposal.height ?? resolved.size.height)
  }

  override func findGuide(_ key: AlignmentKey, _ proposal: Proposal) -> Double? {
    key.isBaseline && resolved.isSymbol && image.resizingMode == nil ? resolved.size.height - resolved.descent : nil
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
