import TintypeUI

/// The state of a control.
public struct ControlState: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  /// Enabled, and at rest.
  public static let normal: ControlState = []
  /// Pressed.
  public static let highlighted: ControlState = ControlState(rawValue: 1)
  /// Not responding.
  public static let disabled: ControlState = ControlState(rawValue: 2)
}

/// A button's look in each state. It is never under 44 pt either way.
public struct DSButtonStyle: ButtonStyle {
  /// The look in one state. What it leaves nil comes from the normal state.
  public struct Attributes: Hashable, Sendable {
    /// The look of the plate.
    public var view: ViewAttributes
    /// The look of the label.
    public var text: TextAttributes

    /// Creates a look, which by default changes nothing.
    public init(view: ViewAttributes = ViewAttributes(), text: TextAttributes = TextAttributes()) {
      self.view = view
      self.text = text
    }
  }

  private let attributes: [ControlState: Attributes]
  @Environment(\.isEnabled) private var isEnabled: Bool

  /// Creates a style from the looks for `normal`, `highlighted` and `disabled`.
  public init(attributes: [ControlState: Attributes]) { self.attributes = attributes }

  public func makeBody(configuration: Configuration) -> some View {
    let normal = attributes[.normal] ?? Attributes()
    let active = attributes[configuration.isPressed ? .highlighted : .normal]
    let current = (isEnabled ? active : attributes[.disabled]) ?? normal
    configuration.label
      .apply(textAttributes: current.text.over(normal.text))
      .fixedSize(horizontal: false, vertical: true)
      .padding(.horizontal, DSTokens.Spaces.wide).padding(.vertical, DSTokens.Spaces.medium)
      .frame(minWidth: 44, minHeight: 44)
      .apply(viewAttributes: current.view.over(normal.view))
  }
}

extension ButtonStyle where Self == DSButtonStyle {
  /// The main action of a screen.
  public static var primary: DSButtonStyle {
    DSButtonStyle(fill: DSTokens.Colors.accentPrimaryStrong, pressed: DSTokens.Colors.accentPrimaryPressed)
  }

  /// An action that removes something.
  public static var destructive: DSButtonStyle {
    DSButtonStyle(fill: DSTokens.Colors.destructive, pressed: DSColor(0x9F_1B1B, 0x9F_1B1B))
  }

  /// An action beside the main one.
  public static var secondary: DSButtonStyle {
    let accent = DSTokens.Colors.accentTextStrong
    let muted = DSTokens.Colors.surfaceMuted
    return DSButtonStyle(attributes: [
      .normal: .init(
        view: ViewAttributes(border: BorderAttributes(color: accent, width: 2), cornerRadius: DSTokens.Spaces.medium),
        text: TextAttributes(font: DSTokens.Fonts.headline, color: accent, alignment: .center)),
      .highlighted: .init(view: ViewAttributes(background: muted)),
      .disabled: .init(
        view: ViewAttributes(border: BorderAttributes(color: muted, width: 2)),
        text: TextAttributes(color: DSTokens.Colors.border)),
    ])
  }
}

extension DSButtonStyle {
  fileprivate init(fill: DSColor, pressed: DSColor) {
    self.init(attributes: [
      .normal: Attributes(
        view: ViewAttributes(background: fill, cornerRadius: DSTokens.Spaces.medium),
        text: TextAttributes(font: DSTokens.Fonts.headline, color: DSTokens.Colors.textOnColor, alignment: .center)),
      .highlighted: Attributes(view: ViewAttributes(background: pressed)),
      .disabled: Attributes(
        view: ViewAttributes(background: DSTokens.Colors.surfaceMuted),
        text: TextAttributes(color: DSTokens.Colors.border)),
    ])
  }
}
