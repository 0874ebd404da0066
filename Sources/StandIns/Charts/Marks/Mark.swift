/// One mark of any kind, with what its modifiers have set.
struct Mark {
  enum Kind: String {
    case bar = "BarMark", line = "LineMark", area = "AreaMark", point = "PointMark"
    case rule = "RuleMark", rectangle = "RectangleMark", sector = "SectorMark"
  }

  /// A property that can follow the data.
  enum Channel: CaseIterable { case series, style, symbol, symbolSize, lineStyle, position }

  struct Sector {
    var angle: Field
    var innerRadius: MarkDimension
    var outerRadius: MarkDimension
    var inset: Double
  }

  /// How far each edge is moved, in points.
  struct Offsets {
    var xStart: Double = 0
    var xEnd: Double = 0
    var yStart: Double = 0
    var yEnd: Double = 0
  }

  /// The marks of a mask. The marks that it was applied to share one.
  final class Mask {
    let marks: [Mark]

    init(_ marks: [Mark]) { self.marks = marks }
  }

  let kind: Kind
  var x: Extent = Extent()
  var y: Extent = Extent()
  var sector: Sector?
  var stacking: MarkStackingMethod = .unstacked
  var channels: [Channel: Field] = [:]

  var style: AnyShapeStyle?
  var lineStyle: StrokeStyle?
  var interpolation: InterpolationMethod?
  var symbol: AnyChartSymbolShape?
  var symbolView: AnyView?
  var symbolSize: CGSize?
  var corners: (radius: CGFloat, style: RoundedCornerStyle)?
  var grouping: (axis: Axis?, span: MarkDimension)?
  var offsets: Offsets = Offsets()
  var zIndex: Double?
  var alignsStyleWithPlot: Bool = false
  var mask: Mask?
  var annotations: [Annotation] = []
  /// Modifiers that mean what they do on a view, from the innermost outwards.
  var effects: [@MainActor (AnyView) -> AnyView] = []
  var spokenLabel: Text?
  var spokenValue: Text?

  subscript(axis: Axis) -> Extent {
    get { axis == .horizontal ? x : y }
    set { if axis == .horizontal { x = newValue } else { y = newValue } }
  }

  /// The axis along which it shows an amount.
  var valueAxis: Axis {
    if x.isInterval != y.isInterval, kind != .bar || x.fields.count + y.fields.count > 1 {
      return x.isInterval ? .horizontal : .vertical
    }
    guard let vertical = y.fields.first else { return .horizontal }
    guard let horizontal = x.fields.first, horizontal.datum.isQuantity, !horizontal.isBand else { return .vertical }
    return vertical.isBand || vertical.datum.isDate ? .horizontal : .vertical
  }

  var fields: [Field] { x.fields + y.fields + (sector.map { [$0.angle] } ?? []) }
}

/// Where a mark lies along one axis.
struct Extent {
  enum Coordinate {
    case field(Field)
    /// From the plot's top leading corner.
    case points(Double)
  }

  /// Nil is the plot's edge in an interval, and otherwise its middle.
  var start: Coordinate?
  var end: Coordinate?
  var isInterval: Bool = false
  var dimension: MarkDimension = .automatic
  /// What stacking has made of the amount.
  var stacked: (base: Double, top: Double, isOutermost: Bool)?

  var fields: [Field] { [start, end].compactMap { if case .field(let field) = $0 { field } else { nil } } }

  static func at(_ value: PlottableValue<some Plottable>, _ dimension: MarkDimension = .automatic) -> Extent {
    Extent(start: .field(value.field), dimension: dimension)
  }

  static func at(_ points: CGFloat?, _ dimension: MarkDimension = .automatic) -> Extent {
    Extent(start: points.map { .points($0) }, dimension: dimension)
  }

  static func between<Value>(_ start: PlottableValue<Value>, _ end: PlottableValue<Value>) -> Extent {
    Extent(start: .field(start.field), end: .field(end.field), isInterval: true)
  }

  static func between(_ start: CGFloat?, _ end: CGFloat?) -> Extent {
    Extent(start: start.map { .points($0) }, end: end.map { .points($0) }, isInterval: start != nil || end != nil)
  }

  mutating func bin(in calendar: Calendar) {
    if case .field(let field) = start { start = .field(field.binned(in: calendar)) }
    if case .field(let field) = end { end = .field(field.binned(in: calendar)) }
  }
}

extension Axis {
  var crossing: Axis { self == .horizontal ? .vertical : .horizontal }
}
