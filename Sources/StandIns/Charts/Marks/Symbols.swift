import TintypeBase

/// A shape that marks a point.
public protocol ChartSymbolShape: Shape {
  /// The part of a unit square that the shape seems to fill.
  nonisolated var perceptualUnitRect: CGRect { get }
}

extension ChartSymbolShape {
  /// The symbol's outline, drawn inside its edge.
  public func strokeBorder(lineWidth: CGFloat = 1) -> some ChartSymbolShape {
    strokeBorder(style: StrokeStyle(lineWidth: lineWidth))
  }

  /// The symbol's outline, drawn inside its edge.
  public func strokeBorder(style: StrokeStyle) -> some ChartSymbolShape {
    AnyChartSymbolShape(unitRect: perceptualUnitRect) { rect in
      let inset = min(style.lineWidth, rect.width, rect.height) / 2
      return path(in: rect.insetBy(dx: inset, dy: inset)).strokedPath(style)
    }
  }
}

extension Circle: ChartSymbolShape {
  public nonisolated var perceptualUnitRect: CGRect { .unit }
}

/// A symbol whose type is hidden.
public nonisolated struct AnyChartSymbolShape: ChartSymbolShape {
  public let perceptualUnitRect: CGRect
  /// Whether it is a stock shape with an inside, which a line draws as an outline.
  private(set) var isHollowOnLines: Bool = false
  private let outline: @Sendable (CGRect) -> Path

  public init(_ shape: any ChartSymbolShape) {
    self.init(unitRect: shape.perceptualUnitRect) { shape.path(in: $0) }
    isHollowOnLines = (shape as? BasicChartSymbolShape)?.hasInside ?? (shape as? Self)?.isHollowOnLines ?? false
  }

  init(unitRect: CGRect, outline: @escaping @Sendable (CGRect) -> Path) {
    perceptualUnitRect = unitRect
    self.outline = outline
  }

  public func path(in rect: CGRect) -> Path { outline(rect) }

  /// The outline that seems to fill a frame.
  func path(filling frame: CGRect) -> Path {
    let unit = perceptualUnitRect.isEmpty ? .unit : perceptualUnitRect
    let width = frame.width / unit.width
    let height = frame.height / unit.height
    return path(
      in: CGRect(x: frame.minX - unit.minX * width, y: frame.minY - unit.minY * height, width: width, height: height))
  }
}

/// One of the stock symbols. Their proportions are estimated.
public nonisolated struct BasicChartSymbolShape: ChartSymbolShape {
  fileprivate enum Form: CaseIterable { case circle, square, triangle, diamond, pentagon, plus, cross, asterisk }

  static let all: [BasicChartSymbolShape] = Form.allCases.map(Self.init)

  fileprivate let form: Form

  fileprivate var hasInside: Bool { ![.plus, .cross, .asterisk].contains(form) }
  public var perceptualUnitRect: CGRect { .unit }

  public func path(in rect: CGRect) -> Path {
    func corners(_ count: Int, reach: Double = 1, turn: Double = 0) -> [CGPoint] {
      (0..<count).map { index in
        let direction = PortableMath.sinCos(2 * .pi * (Double(index) + turn) / Double(count))
        return CGPoint(
          x: rect.midX + direction.sin * reach * rect.width / 2, y: rect.midY - direction.cos * reach * rect.height / 2)
      }
    }
    func polygon(_ points: [CGPoint]) -> Path {
      Path { path in
        path.addLines(points)
        path.closeSubpath()
      }
    }
    func spokes(_ ends: [CGPoint]) -> Path {
      let half = ends.count / 2
      let lines = Path { path in for index in 0..<half { path.addLines([ends[index], ends[index + half]]) } }
      return lines.strokedPath(StrokeStyle(lineWidth: rect.width / 4))
    }
    return switch form {
    case .circle: Path(ellipseIn: rect)
    case .square: polygon(corners(4, reach: 1.25, turn: 0.5))
    case .triangle: polygon(corners(3, reach: 1.35))
    case .diamond: polygon(corners(4, reach: 1.25))
    case .pentagon: polygon(corners(5, reach: 1.15))
    case .plus: spokes(corners(4, reach: 1.15))
    case .cross: spokes(corners(4, reach: 1.15, turn: 0.5))
    case .asterisk: spokes(corners(6, reach: 1.15))
    }
  }
}

extension ChartSymbolShape where Self == BasicChartSymbolShape {
  public static var circle: Self { Self(form: .circle) }
  public static var square: Self { Self(form: .square) }
  public static var triangle: Self { Self(form: .triangle) }
  public static var diamond: Self { Self(form: .diamond) }
  public static var pentagon: Self { Self(form: .pentagon) }
  public static var plus: Self { Self(form: .plus) }
  public static var cross: Self { Self(form: .cross) }
  public static var asterisk: Self { Self(form: .asterisk) }
}

extension CGSize {
  /// The frame of a circle with an area.
  init(symbolArea area: Double) {
    let diameter = 2 * (max(0, area) / .pi).squareRoot()
    self.init(width: diameter, height: diameter)
  }
}
