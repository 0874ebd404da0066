import Foundation

/// How far a task has got: a bar, or a spinner at rest.
public struct ProgressView<Label: View, CurrentValueLabel: View>: View {
  private let configuration: ProgressViewStyleConfiguration

  public init<V: BinaryFloatingPoint>(
    value: V?, total: V = 1, @ViewBuilder label: () -> Label, @ViewBuilder currentValueLabel: () -> CurrentValueLabel
  ) {
    configuration = ProgressViewStyleConfiguration(
      fractionCompleted: value.map { Double($0 / total).asFraction },
      label: Label.self == EmptyView.self ? nil : _StylePart(label()),
      currentValueLabel: CurrentValueLabel.self == EmptyView.self ? nil : _StylePart(currentValueLabel()))
  }

  /// Creates the view that a style was given, in the next style outside it.
  public init(_ configuration: ProgressViewStyleConfiguration)
  where Label == _StylePart, CurrentValueLabel == _StylePart {
    self.configuration = configuration
  }

  public var body: some View {
    Primitive { context in
      let value = configuration.fractionCompleted?.percentage ?? "In progress"
      let label = configuration.label ?? _StylePart(EmptyView())
      return context.control(.progressView, traits: .updatesFrequently, value: value, label: label) {
        $0.styled(configuration, standard: DefaultProgressViewStyle().makeBody)
      }
    }
  }
}

extension ProgressView where CurrentValueLabel == EmptyView {
  public init<V: BinaryFloatingPoint>(value: V?, total: V = 1, @ViewBuilder label: () -> Label) {
    self.init(value: value, total: total, label: label) {}
  }

  public init<V: BinaryFloatingPoint>(value: V?, total: V = 1) where Label == EmptyView {
    self.init(value: value, total: total) {}
  }

  public init<V: BinaryFloatingPoint>(_ titleKey: LocalizedStringKey, value: V?, total: V = 1) where Label == Text {
    self.init(value: value, total: total) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<V: BinaryFloatingPoint>(_ title: some StringProtocol, value: V?, total: V = 1) where Label == Text {
    self.init(value: value, total: total) { Text(title) }
  }

  public init(@ViewBuilder label: () -> Label) { self.init(value: Double?.none, label: label) }
  public init() where Label == EmptyView { self.init(value: Double?.none) }
  public init(_ titleKey: LocalizedStringKey) where Label == Text { self.init { Text(titleKey) } }

  @_disfavoredOverload
  public init(_ title: some StringProtocol) where Label == Text { self.init { Text(title) } }
}

/// A look of your own for progress views.
@MainActor @preconcurrency
public protocol ProgressViewStyle {
  associatedtype Body: View
  typealias Configuration = ProgressViewStyleConfiguration

  /// Returns the view.
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

/// What a `ProgressViewStyle` draws.
public struct ProgressViewStyleConfiguration {
  public typealias Label = _StylePart
  public typealias CurrentValueLabel = _StylePart

  /// From 0 to 1, or nil when it is not known.
  public let fractionCompleted: Double?
  public var label: Label?
  public var currentValueLabel: CurrentValueLabel?
}

/// A bar when the progress is known, and otherwise a spinner.
public struct DefaultProgressViewStyle: ProgressViewStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    if configuration.fractionCompleted == nil {
      CircularProgressViewStyle().makeBody(configuration: configuration)
    } else {
      LinearProgressViewStyle().makeBody(configuration: configuration)
    }
  }
}

/// A bar.
public struct LinearProgressViewStyle: ProgressViewStyle {
  private let tint: Color?

  public init(tint: Color? = nil) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    VStack(alignment: .leading, spacing: 4) {
      configuration.label
      GeometryReader { geometry in
        Capsule().fill(Color(system: .systemFill))
        Capsule().fill(tint.map(AnyShapeStyle.init) ?? AnyShapeStyle(.tint))
          .frame(width: geometry.size.width * (configuration.fractionCompleted ?? 0))
      }
      .frame(height: 4)
      configuration.currentValueLabel.font(.caption).foregroundStyle(.secondary)
    }
  }
}

/// A spinner, at rest.
public struct CircularProgressViewStyle: ProgressViewStyle {
  private let tint: Color?

  public init(tint: Color? = nil) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    // The gap and the darkest spoke are measured from a simulator snapshot.
    VStack(spacing: 19 / 3) {
      withEnvironment { environment in
        let size = environment.controlSize
        let side = size >= .large ? 37 : environment.scaled(size == .regular ? 20 : 14)
        let style =
          tint.map(AnyShapeStyle.init) ?? environment[TintSettings.self].tint ?? AnyShapeStyle(Color.secondary)
        ZStack {
          ForEach(0..<8) { spoke in
            Capsule().fill(style.opacity(max(0.3, 0.85 - 0.14 * Double(spoke))))
              .frame(width: side * 0.125, height: side * 0.33).frame(width: side, height: side, alignment: .top)
              .rotationEffect(.degrees(-90 - 45 * Double(spoke)))
          }
        }
      }
      configuration.label.changingEnvironment { $0.setStockForeground(Color.secondary) }
    }
  }
}

extension ProgressViewStyle where Self == DefaultProgressViewStyle {
  public static var automatic: Self { Self() }
}

extension ProgressViewStyle where Self == LinearProgressViewStyle {
  public static var linear: Self { Self() }
}

extension ProgressViewStyle where Self == CircularProgressViewStyle {
  public static var circular: Self { Self() }
}

extension View {
  /// Sets the style of the progress views inside.
  public func progressViewStyle(_ style: some ProgressViewStyle) -> some View {
    addingStyle(style) { $0.makeBody(configuration: $1) }
  }
}
