import Foundation

/// A value within a range. The standard styles report that their sizes are not measured on iOS.
public struct Gauge<Label: View, CurrentValueLabel: View, BoundsLabel: View, MarkedValueLabels: View>: View {
  private let configuration: GaugeStyleConfiguration

  public var body: some View {
    Primitive { context in
      context.control(.gauge, value: configuration.value.percentage, label: configuration.label) {
        $0.styled(configuration, standard: _GaugeStyle().makeBody)
      }
    }
  }
}

extension Gauge where MarkedValueLabels == EmptyView {
  public init<V: BinaryFloatingPoint>(
    value: V, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel, @ViewBuilder minimumValueLabel: () -> BoundsLabel,
    @ViewBuilder maximumValueLabel: () -> BoundsLabel
  ) {
    func part<Part: View>(_ view: Part) -> _StylePart? { Part.self == EmptyView.self ? nil : _StylePart(view) }
    configuration = GaugeStyleConfiguration(
      value: Double((value - bounds.lowerBound) / (bounds.upperBound - bounds.lowerBound)).asFraction,
      label: _StylePart(label()), currentValueLabel: part(currentValueLabel()),
      minimumValueLabel: part(minimumValueLabel()), maximumValueLabel: part(maximumValueLabel()))
  }

  public init<V: BinaryFloatingPoint>(
    value: V, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel = { EmptyView() }
  ) where BoundsLabel == EmptyView {
    self.init(
      value: value, in: bounds, label: label, currentValueLabel: currentValueLabel, minimumValueLabel: {},
      maximumValueLabel: {})
  }
}

/// A look of your own for gauges.
@MainActor @preconcurrency
public protocol GaugeStyle {
  associatedtype Body: View
  typealias Configuration = GaugeStyleConfiguration

  /// Returns the view.
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

/// What a `GaugeStyle` draws.
public struct GaugeStyleConfiguration {
  public typealias Label = _StylePart
  public typealias CurrentValueLabel = _StylePart
  public typealias MinimumValueLabel = _StylePart
  public typealias MaximumValueLabel = _StylePart

  /// From 0 to 1.
  public var value: Double
  public var label: Label
  public var currentValueLabel: CurrentValueLabel?
  public var minimumValueLabel: MinimumValueLabel?
  public var maximumValueLabel: MaximumValueLabel?
}

extension View {
  /// Sets the style of the gauges inside.
  public func gaugeStyle(_ style: some GaugeStyle) -> some View {
    addingStyle(style) { $0.makeBody(configuration: $1) }
  }
}
