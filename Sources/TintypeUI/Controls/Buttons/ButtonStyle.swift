import Foundation

/// A look of your own for buttons.
@MainActor @preconcurrency
public protocol ButtonStyle {
  associatedtype Body: View
  typealias Configuration = ButtonStyleConfiguration

  /// Returns the button's view.
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

/// What a `ButtonStyle` draws.
public struct ButtonStyleConfiguration {
  public typealias Label = _StylePart

  public let role: ButtonRole?
  public let label: Label
  /// True under `snapshotPressed()`.
  public let isPressed: Bool
}

/// A look and a behaviour of your own for buttons.
@MainActor @preconcurrency
public protocol PrimitiveButtonStyle {
  associatedtype Body: View
  typealias Configuration = PrimitiveButtonStyleConfiguration

  /// Returns the button's view.
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

/// What a `PrimitiveButtonStyle` draws.
public struct PrimitiveButtonStyleConfiguration {
  public typealias Label = _StylePart

  public let role: ButtonRole?
  public let label: Label
  let action: @MainActor () -> Void

  /// Runs the button's action.
  @MainActor public func trigger() { action() }
}

/// The outline of a bordered button.
@nonexhaustive public enum ButtonBorderShape: Equatable, Sendable {
  case automatic, capsule, circle
  case roundedRectangle(radius: CGFloat?)

  /// A rounded rectangle with the standard radius.
  public static var roundedRectangle: ButtonBorderShape { .roundedRectangle(radius: nil) }
}

extension View {
  /// Sets the style of the buttons inside.
  public func buttonStyle(_ style: some PrimitiveButtonStyle) -> some View {
    addingStyle(style) { $0.makeBody(configuration: $1) }
  }

  /// Sets the style of the buttons inside.
  public func buttonStyle(_ style: some ButtonStyle) -> some View {
    addingStyle((), named: TypeDescription.of(style).name) { (_, button: PrimitiveButtonStyleConfiguration) in
      Modified { context in
        let isPressed = context.environment.controls.isPressed && context.environment.isEnabled
        let label = _StylePart(Modified { [$0.node(button.label, stacking: .horizontal)] })
        let configuration = ButtonStyleConfiguration(role: button.role, label: label, isPressed: isPressed)
        return context.expand(bodyOf: style, given: configuration) { $0.makeBody(configuration: configuration) }
      }
    }
  }

  /// Sets the outline of the bordered buttons inside.
  public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View {
    changingEnvironment { $0.controls.borderShape = shape }
  }
}
