import Foundation

/// A control that picks a value from a range.
public struct Slider<Label: View, ValueLabel: View>: View {
  private let fraction: Double
  /// The share of the range that one step is.
  private let stepFraction: Double?
  private let adjust: @MainActor (Int) -> Void
  private let label: Label
  private let ends: (minimum: ValueLabel, maximum: ValueLabel)

  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride? = nil, @ViewBuilder label: () -> Label,
    @ViewBuilder minimumValueLabel: () -> ValueLabel, @ViewBuilder maximumValueLabel: () -> ValueLabel,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    fraction = Double((value.wrappedValue - bounds.lowerBound) / (bounds.upperBound - bounds.lowerBound)).asFraction
    stepFraction = step.flatMap { $0 as? V }.map { Double($0 / (bounds.upperBound - bounds.lowerBound)) }
    adjust = { count in
      // As VoiceOver does, a slider without a step moves by a tenth.
      let stride = step.flatMap { $0 as? V } ?? (bounds.upperBound - bounds.lowerBound) / 10
      onEditingChanged(true)
      value.wrappedValue = min(max(value.wrappedValue + stride * V(count), bounds.lowerBound), bounds.upperBound)
      onEditingChanged(false)
    }
    self.label = label()
    ends = (minimumValueLabel(), maximumValueLabel())
  }

  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride? = nil, @ViewBuilder label: () -> Label,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where ValueLabel == EmptyView {
    self.init(
      value: value, in: bounds, step: step, label: label, minimumValueLabel: {}, maximumValueLabel: {},
      onEditingChanged: onEditingChanged)
  }

  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride? = nil,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Label == EmptyView, ValueLabel == EmptyView {
    self.init(value: value, in: bounds, step: step, label: {}, onEditingChanged: onEditingChanged)
  }

  public var body: some View {
    Primitive { context in
      let row = HStack {
        ends.minimum
        track(in: context.environment)
        ends.maximum
      }
      return context.control(.slider, traits: .adjustable, value: fraction.percentage, label: label) { $0.expand(row) }
        .map { $0.adjustable(in: context, with: adjust) }
    }
  }

  private func track(in environment: EnvironmentValues) -> some View {
    let look = environment.look.slider
    return GeometryReader { geometry in
      let start = max(0, geometry.size.width - look.knob.width) * fraction
      ZStack(alignment: .leading) {
        Capsule().fill(look.emptyColor).frame(height: look.trackThickness)
        Capsule().fill(.tint).frame(width: start + look.knob.width / 2, height: look.trackThickness)
        if look.hasTicks { ticks(across: geometry.size.width - look.knob.width).offset(x: look.knob.width / 2) }
        knob(width: look.knob.width, height: look.knob.height).offset(x: start)
      }
      .frame(height: geometry.size.height)
    }
    .frame(height: 31).compositingGroup().opacity(environment.isEnabled ? 1 : 0.5)
  }

  /// A dot for each step, unless they would run together. Their size and place are estimated.
  @ViewBuilder private func ticks(across travel: CGFloat) -> some View {
    let diameter: CGFloat = 3
    let drop: CGFloat = 9
    if let stepFraction, stepFraction <= 1, travel.isFinite, stepFraction * travel >= 2 * diameter {
      ForEach(0...Int(1.001 / stepFraction), id: \.self) { index in
        Circle().fill(Color(system: .tertiaryLabel)).frame(width: diameter, height: diameter)
          .offset(x: travel * stepFraction * Double(index) - diameter / 2, y: drop)
      }
    }
  }
}

extension Double {
  /// Clamped to 0...1, with NaN as 0.
  var asFraction: Double { self > 0 ? min(self, 1) : 0 }

  var percentage: String { (self * 100).rounded().brief + "%" }
}
