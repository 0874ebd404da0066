import Foundation

/// A look for text fields. As in SwiftUI, a style of your own implements `_body`.
@MainActor @preconcurrency
public protocol TextFieldStyle {
  associatedtype _Body: View
  typealias _Label = _StylePart

  /// Returns the field's view.
  @ViewBuilder @MainActor @preconcurrency func _body(configuration: TextField<_Label>) -> _Body
}

/// The text alone.
public struct PlainTextFieldStyle: TextFieldStyle {
  public init() {}

  public func _body(configuration: TextField<_StylePart>) -> some View { configuration }
}

/// The style that suits the field's place, which on iOS is the text alone.
public struct DefaultTextFieldStyle: TextFieldStyle {
  public init() {}

  public func _body(configuration: TextField<_StylePart>) -> some View { configuration }
}

/// The text in a hairline rounded box.
public struct RoundedBorderTextFieldStyle: TextFieldStyle {
  public init() {}

  public func _body(configuration: TextField<_StylePart>) -> some View {
    withEnvironment { environment in
      let box = RoundedRectangle(cornerRadius: environment.look.controls.fieldCornerRadius)
      let lineWidth = environment.roundedUp(environment.look.controls.fieldBorderWidth)
      let plate = { (border: Color) in
        box.fill(Color(system: .systemBackground)).strokeBorder(border, lineWidth: lineWidth)
      }
      if configuration.field.axis == .vertical {
        // Measured from simulator pictures.
        let insets = EdgeInsets(top: 4, leading: 6, bottom: environment.look.controls.growingFieldFoot, trailing: 6)
        configuration.padding(insets).background { plate(Color(system: .separator)) }
      } else {
        configuration.padding(EdgeInsets(across: environment.look.controls.fieldInset, down: 3.5)).frame(minHeight: 34)
          .background { plate(Color.primary.opacity(0.2)) }
      }
    }
  }
}

extension TextFieldStyle where Self == DefaultTextFieldStyle {
  public static var automatic: Self { Self() }
}

extension TextFieldStyle where Self == PlainTextFieldStyle {
  public static var plain: Self { Self() }
}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
  public static var roundedBorder: Self { Self() }
}

extension View {
  /// Sets the style of the text fields and secure fields inside.
  public func textFieldStyle(_ style: some TextFieldStyle) -> some View {
    addingStyle(style) { $0._body(configuration: $1) }
  }
}
