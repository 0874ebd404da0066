/// The values that a scale covers.
public protocol ScaleDomain {
  var _domain: AutomaticScaleDomain { get }
}

/// A domain that is worked out from the data.
public struct AutomaticScaleDomain: ScaleDomain {
  var includesZero: Bool?
  var isReversed: Bool = false
  /// The categories, or the two ends.
  var values: [Datum]?
  var modify: (([Datum]) -> [Datum])?

  public var _domain: AutomaticScaleDomain { self }
}

extension ScaleDomain where Self == AutomaticScaleDomain {
  public static var automatic: Self { Self() }

  public static func automatic(includesZero: Bool? = nil, reversed: Bool? = nil) -> Self {
    Self(includesZero: includesZero, isReversed: reversed ?? false)
  }

  public static func automatic<Value: Plottable>(
    includesZero: Bool? = nil, reversed: Bool? = nil, dataType: Value.Type,
    modifyInferredDomain: @escaping (inout [Value]) -> Void
  ) -> Self {
    var domain = automatic(includesZero: includesZero, reversed: reversed)
    domain.modify = { inferred in
      var values = inferred.compactMap { $0.value(as: Value.self) }
      modifyInferredDomain(&values)
      return values.map { Datum($0) }
    }
    return domain
  }
}

extension ClosedRange: ScaleDomain where Bound: Plottable {
  public var _domain: AutomaticScaleDomain { AutomaticScaleDomain(values: [Datum(lowerBound), Datum(upperBound)]) }
}

extension Array: ScaleDomain where Element: Plottable {
  public var _domain: AutomaticScaleDomain { AutomaticScaleDomain(values: map { Datum($0) }) }
}

/// The part of the plot that a scale spreads over.
public protocol PositionScaleRange {
  var _range: PlotDimensionScaleRange { get }
}

/// The plot's width or height, less some padding.
public struct PlotDimensionScaleRange: PositionScaleRange {
  var startPadding: Double = 0
  var endPadding: Double = 0
  var fixed: Span?

  public var _range: PlotDimensionScaleRange { self }
}

extension PositionScaleRange where Self == PlotDimensionScaleRange {
  public static var plotDimension: Self { Self() }
  public static func plotDimension(padding: CGFloat) -> Self { Self(startPadding: padding, endPadding: padding) }

  public static func plotDimension(startPadding: CGFloat = 0, endPadding: CGFloat = 0) -> Self {
    Self(startPadding: startPadding, endPadding: endPadding)
  }
}

extension ClosedRange: PositionScaleRange where Bound == CGFloat {
  public var _range: PlotDimensionScaleRange { PlotDimensionScaleRange(fixed: Span(lowerBound, upperBound)) }
}

/// How a scale spaces its values.
public struct ScaleType: Sendable {
  enum Curve: Equatable { case linear, log, power(Double), symmetricLog(slope: Double) }

  let curve: Curve

  public static var linear: ScaleType { Self(curve: .linear) }
  public static var date: ScaleType { linear }
  public static var category: ScaleType { linear }
  public static var log: ScaleType { Self(curve: .log) }
  public static var squareRoot: ScaleType { power(exponent: 0.5) }
  public static var symmetricLog: ScaleType { symmetricLog(slopeAtZero: 1) }
  public static func power(exponent: Double) -> ScaleType { Self(curve: .power(exponent)) }
  public static func symmetricLog(slopeAtZero: Double) -> ScaleType { Self(curve: .symmetricLog(slope: slopeAtZero)) }
}
