import Foundation

/// A control that raises and lowers a value in steps.
public struct Stepper<Label: View>: View {
  private let label: Label
  private let canDecrease: Bool
  private let canIncrease: Bool
  private let move: @MainActor (_ isUpwards: Bool) -> Void

  public init<V: Strideable>(
    value: Binding<V>, in bounds: ClosedRange<V>? = nil, step: V.Stride = 1, @ViewBuilder label: () -> Label,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.label = label()
    canDecrease = bounds.map { value.wrappedValue > $0.lowerBound } ?? true
    canIncrease = bounds.map { value.wrappedValue < $0.upperBound } ?? true
    move = { isUpwards in
      guard value.wrappedValue != (isUpwards ? bounds?.upperBound : bounds?.lowerBound) else { return }
      let next = value.wrappedValue.advanced(by: isUpwards ? step : -step)
      onEditingChanged(true)
      value.wrappedValue = bounds.map { min(max(next, $0.lowerBound), $0.upperBound) } ?? next
      onEditingChanged(false)
    }
  }

  public init(
    @ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.label = label()
    canDecrease = onDecrement != nil
    canIncrease = onIncrement != nil
    move = { isUpwards in (isUpwards ? onIncrement : onDecrement)?() }
  }

  public var body: some View {
    Primitive { context in
      let row = labelledRow(label) {
        buttons(in: context.environment).padding(.vertical, context.isWholeRow ? -5.5 : 0).systemPart()
      }
      let nodes = context.control(.stepper, traits: .adjustable, label: label) { $0.expand(row) }
      return [nodes[0].adjustable(in: context) { count in for _ in 0..<count.magnitude { move(count > 0) } }]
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
      environment.look.controls.stepperPlate, in: .rect(cornerRadius: environment.look.controls.stepperCornerRadius)
    )
  }
}

extension Stepper where Label == Text {
  public init<V: Strideable>(
    _ titleKey: LocalizedStringKey, value: Binding<V>, in bounds: ClosedRange<V>? = nil, step: V.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(value: value, in: bounds, step: step, label: { Text(titleKey) }, onEditingChanged: onEditingChanged)
  }

  @_disfavoredOverload
  public init<V: Strideable>(
    _ title: some StringProtocol, value: Binding<V>, in bounds: ClosedRange<V>? = nil, step: V.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(value: value, in: bounds, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged)
  }

  public init(_ titleKey: LocalizedStringKey, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?) {
    self.init(label: { Text(titleKey) }, onIncrement: onIncrement, onDecrement: onDecrement)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?) {
    self.init(label: { Text(title) }, onIncrement: onIncrement, onDecrement: onDecrement)
  }
}
