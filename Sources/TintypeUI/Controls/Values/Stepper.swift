import Foundation

/// A control that raises and lowers a value in steps.
public struct Stepper<Label: View>: View {
  private let label: Label
  private let canDecrease: Bool
  private let canIncrease: Bool

  public init<V: Strideable>(
    value: Binding<V>, in bounds: ClosedRange<V>? = nil, step: V.Stride = 1, @ViewBuilder label: () -> Label,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.label = label()
    canDecrease = bounds.map { value.wrappedValue > $0.lowerBound } ?? true
    canIncrease = bounds.map { value.wrappedValue < $0.upperBound } ?? true
  }

  public init(
    @ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.label = label()
    canDecrease = onDecrement != nil
    canIncrease = onIncrement != nil
  }

  public var body: some View {
    Primitive { context in
      let row = labelledRow(label) { buttons(in: context.environment).systemPart() }
      return context.control(.stepper, traits: .adjustable, label: label) { $0.expand(row) }
    }
  }

  private func buttons(in environment: EnvironmentValues) -> some View {
    func half(_ symbol: String, isActive: Bool) -> some View {
      Image(systemName: symbol).frame(maxWidth: .infinity)
        .foregroundStyle(isActive && environment.isEnabled ? Color.primary : environment.disabledLabel)
    }
    return HStack(spacing: 0) {
      half("minus", isActive: canDecrease)
      Color(system: .tertiaryLabel).frame(width: 1, height: 18)
      half("plus", isActive: canIncrease)
    }
    .font(.system(size: 17)).frame(width: 94, height: 32)
    .background(
      Color(system: .tertiarySystemFill), in: .rect(cornerRadius: environment.look.controls.stepperCornerRadius)
    )
    .padding(.vertical, environment.isInListRow ? -5.5 : 0)
  }
}

extension Stepper where Label == Text {
  public init<V: Strideable>(
    _ titleKey: LocalizedStringKey, value: Binding<V>, in bounds: ClosedRange<V>? = nil, step: V.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(value: value, in: bounds, label: { Text(titleKey) })
  }

  @_disfavoredOverload
  public init<V: Strideable>(
    _ title: some StringProtocol, value: Binding<V>, in bounds: ClosedRange<V>? = nil, step: V.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(value: value, in: bounds, label: { Text(title) })
  }

  public init(_ titleKey: LocalizedStringKey, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?) {
    self.init(label: { Text(titleKey) }, onIncrement: onIncrement, onDecrement: onDecrement)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?) {
    self.init(label: { Text(title) }, onIncrement: onIncrement, onDecrement: onDecrement)
  }
}
