import TintypeBase

/// A chart's scales and plot. Positions are from the plot's top leading corner.
public struct ChartProxy {
  enum Key: PreferenceKey {
    static func reduce(value: inout ChartProxy?, nextValue: () -> ChartProxy?) { value = value ?? nextValue() }
  }

  let x: Scale
  let y: Scale
  /// The sum of the sectors' values.
  let fullTurn: Double
  public let plotAreaFrame: Anchor<CGRect>

  public var plotFrame: Anchor<CGRect>? { plotAreaFrame }
  public var plotContainerFrame: Anchor<CGRect>? { plotAreaFrame }
  public var plotSize: CGSize { CGSize(width: x.length, height: y.length) }
  public var plotAreaSize: CGSize { plotSize }

  public func position(forX value: some Plottable) -> CGFloat? { x.span(of: Datum(value)).map { CGFloat($0.middle) } }
  public func position(forY value: some Plottable) -> CGFloat? { y.span(of: Datum(value)).map { CGFloat($0.middle) } }

  public func position<X: Plottable, Y: Plottable>(for point: (x: X, y: Y)) -> CGPoint? {
    guard let x = position(forX: point.x), let y = position(forY: point.y) else { return nil }
    return CGPoint(x: x, y: y)
  }

  public func positionRange(forX value: some Plottable) -> ClosedRange<CGFloat>? { x.span(of: Datum(value))?.range }
  public func positionRange(forY value: some Plottable) -> ClosedRange<CGFloat>? { y.span(of: Datum(value))?.range }

  public func positionRange<X: Plottable, Y: Plottable>(for point: (x: X, y: Y)) -> CGRect? {
    guard let across = x.span(of: Datum(point.x)), let down = y.span(of: Datum(point.y)) else { return nil }
    return CGRect(x: across, y: down)
  }

  public func value<Value: Plottable>(atX position: CGFloat, as type: Value.Type = Value.self) -> Value? {
    x.datum(at: x.magnitude(at: position))?.value(as: type)
  }

  public func value<Value: Plottable>(atY position: CGFloat, as type: Value.Type = Value.self) -> Value? {
    y.datum(at: y.magnitude(at: position))?.value(as: type)
  }

  public func value<X: Plottable, Y: Plottable>(at position: CGPoint, as type: (X, Y).Type = (X, Y).self) -> (X, Y)? {
    guard let x = value(atX: position.x, as: X.self), let y = value(atY: position.y, as: Y.self) else { return nil }
    return (x, y)
  }

  /// The angle of a point, clockwise from the top.
  public func angle(at position: CGPoint) -> Angle {
    let radians = PortableMath.atan2(position.x - x.length / 2, y.length / 2 - position.y)
    return Angle(radians: radians < 0 ? radians + 2 * .pi : radians)
  }

  public func value<Value: Plottable>(atAngle angle: Angle, as type: Value.Type = Value.self) -> Value? {
    Datum.number(angle.degrees / 360 * fullTurn).value(as: type)
  }

  public func xDomain<Value: Plottable>(dataType: Value.Type) -> [Value] {
    x.ends.compactMap { $0.value(as: dataType) }
  }
  public func yDomain<Value: Plottable>(dataType: Value.Type) -> [Value] {
    y.ends.compactMap { $0.value(as: dataType) }
  }

  // Only a chart's gesture calls these, and nothing touches a chart.
  public func selectXValue(at position: CGFloat) {}
  public func selectYValue(at position: CGFloat) {}
  public func selectXRange(from start: CGFloat, to end: CGFloat) {}
  public func selectYRange(from start: CGFloat, to end: CGFloat) {}
  public func selectAngleValue(at angle: Angle) {}
}

extension Span {
  fileprivate var range: ClosedRange<CGFloat>? { low <= high ? CGFloat(low)...CGFloat(high) : nil }
}

extension Scale {
  fileprivate var ends: [Datum] {
    kind == .category ? categories.map(Datum.category) : [domain.start, domain.end].compactMap(datum)
  }
}
