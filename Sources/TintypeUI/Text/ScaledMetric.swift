import TintypeText

/// A number that scales with Dynamic Type, by the ratio of a text style's leadings.
@propertyWrapper
public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
  private let base: Value
  private let style: Font.TextStyle
  private let environment: Environment<EnvironmentValues> = Environment(\.self)

  public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle) {
    base = wrappedValue
    style = textStyle
  }
  public init(wrappedValue: Value) { self.init(wrappedValue: wrappedValue, relativeTo: .body) }

  public var wrappedValue: Value { Value(environment.wrappedValue.scaled(Double(base), as: style)) }
}

extension ScaledMetric: Sendable where Value: Sendable {}

extension EnvironmentValues {
  /// A length at the current text size, to the nearest pixel.
  package func scaled(_ length: Double, as style: Font.TextStyle = .body) -> Double {
    (style.role.scaled(length, at: dynamicTypeSize.step) * displayScale).rounded() / displayScale
  }
}
