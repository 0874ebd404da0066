import Foundation

/// A value within a range. The standard styles are drawn with estimated sizes, and report that.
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

/// Any of the standard styles: a bar, or a ring.
public struct _GaugeStyle: GaugeStyle {
  fileprivate var thickness: CGFloat = 16
  /// How much of a circle the ring goes round. A bar has none.
  fileprivate var sweep: CGFloat?

  public func makeBody(configuration: Configuration) -> some View {
    Group { if let sweep { ring(configuration, sweep: sweep) } else { bar(configuration) } }
      .diagnosing("Gauge", "is drawn filled up to its value, with estimated sizes.")
  }

  private func bar(_ gauge: Configuration) -> some View {
    VStack {
      gauge.label
      HStack {
        gauge.minimumValueLabel
        GeometryReader { Rectangle().fill(.tint).frame(width: $0.size.width * gauge.value) }
          .frame(height: thickness).background(.fill.tertiary).clipShape(.capsule)
        gauge.maximumValueLabel
      }
      gauge.currentValueLabel
    }
  }

  private func ring(_ gauge: Configuration, sweep: CGFloat) -> some View {
    let arc = { (fraction: CGFloat) in
      Circle().inset(by: thickness / 2).trim(to: sweep * fraction).rotation(
        .degrees(sweep < 1 ? 270 - 180 * sweep : -90)
      )
      .stroke(style: StrokeStyle(lineWidth: thickness, lineCap: .round))
    }
    return ZStack {
      arc(1).fill(.tint.opacity(0.3))
      arc(gauge.value).fill(.tint)
      (gauge.currentValueLabel ?? gauge.label).font(.system(size: 20, weight: .medium)).lineLimit(1)
        .minimumScaleFactor(0.5).padding(thickness + 3)
    }
    .frame(width: 58, height: 58)
  }
}

extension GaugeStyle where Self == _GaugeStyle {
  public static var automatic: Self { Self() }
  public static var linearCapacity: Self { Self() }
  public static var accessoryLinear: Self { Self(thickness: 8) }
  public static var accessoryLinearCapacity: Self { Self(thickness: 8) }
  public static var accessoryCircular: Self { Self(thickness: 6, sweep: 2 / 3) }
  public static var accessoryCircularCapacity: Self { Self(thickness: 6, sweep: 1) }
}

extension View {
  /// Sets the style of the gauges inside.
  public func gaugeStyle(_ style: some GaugeStyle) -> some View {
    addingStyle(style) { $0.makeBody(configuration: $1) }
  }
}
