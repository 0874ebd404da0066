import TintypeUI

/// Content on a raised surface, as wide as its space.
public struct DSCard<Content: View>: View {
  private let elevation: Elevation
  private let content: Content

  /// Creates a card whose views are stacked, leading-aligned.
  public init(elevation: Elevation = .three, @ViewBuilder content: () -> Content) {
    self.elevation = elevation
    self.content = content()
  }

  public var body: some View {
    VStack(alignment: .leading, spacing: DSTokens.Spaces.medium) { content }
      .frame(maxWidth: .infinity, alignment: .leading)
      .padding(DSTokens.Spaces.Insets.wide)
      .apply(
        viewAttributes: ViewAttributes(
          background: DSTokens.Colors.surface, cornerRadius: DSTokens.Spaces.wide, shadow: elevation.shadow)
      )
      .accessibilityElement(children: .contain)
  }
}
