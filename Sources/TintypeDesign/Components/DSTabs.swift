import TintypeUI

/// A row of tabs, which becomes a column when their titles do not fit.
public struct DSTabs<Selection: Hashable>: View {
  private let options: [Selection]
  private let title: (Selection) -> String
  @Binding private var selection: Selection

  /// Creates a tab for each option, named by `title`.
  public init(_ options: [Selection], selection: Binding<Selection>, title: @escaping (Selection) -> String) {
    self.options = options
    self.title = title
    _selection = selection
  }

  public var body: some View {
    A11yHStack(spacing: 0) {
      ForEach(options, id: \.self) { option in
        Button(title(option)) { selection = option }
          .buttonStyle(DSButtonStyle(attributes: Self.attributes(isSelected: option == selection)))
          .accessibilityAddTraits(option == selection ? .isSelected : [])
      }
    }
    .padding(DSTokens.Spaces.Insets.tight)
    .apply(viewAttributes: ViewAttributes(background: DSTokens.Colors.surfaceMuted, cornerRadius: DSTokens.Spaces.wide))
    .accessibilityElement(children: .contain).accessibilityAddTraits(.isTabBar)
  }

  private static func attributes(isSelected: Bool) -> [ControlState: DSButtonStyle.Attributes] {
    let (fill, text) =
      isSelected
      ? (DSTokens.Colors.accentPrimaryStrong, DSTokens.Colors.textOnColor) : (nil, DSTokens.Colors.textPrimary)
    return [
      .normal: .init(
        view: ViewAttributes(background: fill, cornerRadius: DSTokens.Spaces.medium),
        text: TextAttributes(font: DSTokens.Fonts.headlineSmall, color: text)),
      .highlighted: .init(
        view: ViewAttributes(background: isSelected ? DSTokens.Colors.accentPrimaryPressed : DSTokens.Colors.surface)),
      .disabled: .init(
        view: ViewAttributes(background: isSelected ? DSTokens.Colors.surface : nil),
        text: TextAttributes(color: DSTokens.Colors.border)),
    ]
  }
}
