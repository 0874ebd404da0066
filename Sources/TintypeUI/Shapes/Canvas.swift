import Foundation

/// A view that a closure draws.
public struct Canvas<Symbols: View>: View {
  private let isOpaque: Bool
  private let renderer: (inout GraphicsContext, CGSize) -> Void

  public init(
    opaque: Bool = false, rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void
  ) where Symbols == EmptyView {
    isOpaque = opaque
    self.renderer = renderer
  }

  public var body: some View {
    withEnvironment { environment in
      GeometryReader { proxy in GraphicsContext(size: proxy.size, environment).drawing { renderer(&$0, proxy.size) } }
    }
    .background { if isOpaque { Color.black } }
    .clipped().environment(\.layoutDirection, .leftToRight).accessibilityElement(children: .ignore)
  }
}

/// What a canvas is drawn with. Copies draw on the same canvas, each with its own settings.
@MainActor @preconcurrency
public struct GraphicsContext {
  private let size: CGSize
  private let layers: Cell<[AnyView]> = Cell([])
  private var clips: [(path: Path, style: FillStyle)] = []
  private var filters: [Filter] = []
  public let environment: EnvironmentValues
  public var opacity: Double = 1
  public var blendMode: BlendMode = .normal
  public var transform: CGAffineTransform = .identity

  fileprivate func drawing(_ draw: (inout GraphicsContext) -> Void) -> some View {
    var context = self
    draw(&context)
    let layers = context.layers.value
    return ZStack { ForEach(layers.indices, id: \.self) { layers[$0] } }.frame(width: size.width, height: size.height)
      .compositingGroup()
  }

  fileprivate init(size: CGSize, _ environment: EnvironmentValues) {
    self.size = size
    self.environment = environment
  }

  public mutating func translateBy(x: CGFloat, y: CGFloat) { transform = transform.translatedBy(x: x, y: y) }
  public mutating func scaleBy(x: CGFloat, y: CGFloat) { transform = transform.scaledBy(x: x, y: y) }
  public mutating func rotate(by angle: Angle) { transform = transform.rotated(by: angle.radians) }
  public mutating func concatenate(_ matrix: CGAffineTransform) { transform = matrix.concatenating(transform) }

  public mutating func addFilter(_ filter: Filter) { filters.append(filter) }

  public mutating func clip(to path: Path, style: FillStyle = FillStyle()) {
    clips.append((path.applying(transform), style))
  }

  public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
    add(path.fill(shading.style(size), style: style))
  }

  public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
    add(path.stroke(shading.style(size), style: style))
  }

  public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
    stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
  }

  public func draw(_ text: Text, at point: CGPoint, anchor: UnitPoint = .center) { add(text, at: point, anchor) }
  public func draw(_ image: Image, at point: CGPoint, anchor: UnitPoint = .center) { add(image, at: point, anchor) }
  public func draw(_ text: Text, in rect: CGRect) { add(text, in: rect) }
  public func draw(_ image: Image, in rect: CGRect) { add(image.resizable(), in: rect) }

  public func draw(_ text: ResolvedText, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(text.text.foregroundStyle(text.shading.style(size)), at: point, anchor: anchor)
  }

  public func draw(_ text: ResolvedText, in rect: CGRect) {
    draw(text.text.foregroundStyle(text.shading.style(size)), in: rect)
  }

  public func draw(_ image: ResolvedImage, at point: CGPoint, anchor: UnitPoint = .center) {
    add(image.image.foregroundStyle((image.shading ?? .foreground).style(size)), at: point, anchor)
  }

  public func draw(_ image: ResolvedImage, in rect: CGRect) {
    add(image.image.resizable().foregroundStyle((image.shading ?? .foreground).style(size)), in: rect)
  }

  /// Draws on a layer of its own, which then takes this context's opacity and blend mode as a whole.
  public func drawLayer(content: (inout GraphicsContext) -> Void) {
    add(Self(size: size, environment).drawing(content))
  }

  private func add(_ view: some View, in rect: CGRect) {
    add(view.frame(width: rect.width, height: rect.height, alignment: .topLeading).position(x: rect.midX, y: rect.midY))
  }

  private func add(_ view: some View, at point: CGPoint, _ anchor: UnitPoint) {
    let anchored = view.fixedSize().alignmentGuide(HorizontalAlignment.center) { $0.width * anchor.x }
      .alignmentGuide(VerticalAlignment.center) { $0.height * anchor.y }
    add(anchored.frame(width: 0, height: 0).position(point))
  }

  private func add(_ view: some View) {
    let placed = AnyView(view.frame(width: size.width, height: size.height).transformEffect(transform))
    let filtered = filters.reversed().reduce(placed) { AnyView($1.apply($0)) }
    let clipped = clips.reduce(filtered) { AnyView($0.clipShape($1.path, style: $1.style)) }
    layers.value.append(AnyView(clipped.opacity(opacity).blendMode(blendMode)))
  }
}
