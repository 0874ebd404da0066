import TintypeScene

/// A shape that can say how it was set up, for the view tree.
protocol DescribedShape {
  var kind: String { get }
  var properties: [ViewRecord.Property] { get }
}

extension Shape {
  @MainActor var summary: (kind: String, properties: [ViewRecord.Property]) {
    guard let described = self as? any DescribedShape else { return (TypeDescription.of(self).name, []) }
    return (described.kind, described.properties)
  }
}

final class ShapeNode: Node {
  enum Painting {
    case fill(FillStyle)
    case stroke(StrokeStyle, isAntialiased: Bool)
  }

  struct Coat {
    let shape: any Shape
    let painting: Painting
    let style: any ShapeStyle
  }

  private let shape: any Shape
  private let kind: String?
  private let coats: [Coat]

  init(_ shape: some Shape, kind: String? = nil, coats: [Coat], in environment: EnvironmentValues) {
    self.shape = shape
    self.kind = kind
    self.coats = coats
    super.init(in: environment)
  }

  convenience init(
    _ shape: some Shape, kind: String? = nil, painting: Painting, with style: some ShapeStyle,
    in environment: EnvironmentValues
  ) {
    self.init(shape, kind: kind, coats: [Coat(shape: shape, painting: painting, style: style)], in: environment)
  }

  override func measure(_ proposal: Proposal) -> Size { Size(shape.sizeThatFits(ProposedViewSize(proposal))) }

  override func draw(_ placement: Placement) -> Output {
    let frame = placement.pixelFrame
    let summary = shape.summary
    var output = Output(record: placement.record(kind ?? summary.kind, properties: summary.properties))
    for coat in coats {
      let ink = coat.style.resolvedInk(in: environment)
      let outline = coat.shape.outline(in: frame, environment: environment)
      var isAntialiased = true
      switch coat.painting {
      case .fill(let style):
        output.commands += ink.filling(outline, style.rule, over: frame)
        output.note("colour", ink.description)
        isAntialiased = style.isAntialiased
      case .stroke(let style, let smooth):
        output.commands += ink.stroking(outline, style.pen, over: frame)
        output.record.properties += style.properties + [.init("border colour", ink.description)]
        isAntialiased = smooth
        let period = style.dash.reduce(0, +)
        if period > 0, 2 * (outline.bounds.width + outline.bounds.height) / period > 100_000 {
          environment.log.add(output.record.kind, "has more than 100,000 dashes, and is drawn solid.")
        }
      }
      if !isAntialiased {
        environment.log.add(output.record.kind, "is drawn with smooth edges, though it asks for none.")
      }
    }
    return output
  }
}
