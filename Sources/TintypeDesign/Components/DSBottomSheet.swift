import TintypeUI

/// A titled surface that rises from the bottom of a screen. It scrolls when it is taller than its space.
public struct DSBottomSheet<Content: View>: View {
  private let title: String
  private let onClose: @MainActor () -> Void
  private let content: Content

  /// Creates a sheet. Its close button runs `onClose`.
  public init(title: String, onClose: @escaping @MainActor () -> Void, @ViewBuilder content: () -> Content) {
    self.title = title
    self.onClose = onClose
    self.content = content()
  }

  public var body: some View {
    VStack(alignment: .leading, spacing: DSTokens.Spaces.wide) {
      HStack(alignment: .top) {
        Text(title).font(DSTokens.Fonts.titleLarge).accessibilityAddTraits(.isHeader)
          .frame(maxWidth: .infinity, minHeight: 44, alignment: .leading)
        Button(action: onClose) { DSTokens.Icons.close.sized(14).labelled("Close").frame(minWidth: 44, minHeight: 44) }
          .foregroundStyle(DSTokens.Colors.textSecondary)
      }
      content
    }
    .padding(DSTokens.Spaces.Insets.extraWide)
    .a11yScrollView()
    .background {
      UnevenRoundedRectangle(topLeadingRadius: DSTokens.Spaces.extraWide, topTrailingRadius: DSTokens.Spaces.extraWide)
        .fill(DSTokens.Colors.surface).casting(Elevation.five.shadow).ignoresSafeArea(edges: .bottom)
    }
    .accessibilityElement(children: .contain).accessibilityAddTraits(.isModal)
  }
}

extension View {
  /// Dims the view and shows a sheet over its bottom edge, while `isPresented` holds.
  public func bottomSheet(title: String, isPresented: Binding<Bool>, @ViewBuilder content: () -> some View) -> some View
  {
    let content = content()
    return frame(maxWidth: .infinity, maxHeight: .infinity).accessibilityHidden(isPresented.wrappedValue)
      .overlay { if isPresented.wrappedValue { Color.black.opacity(0.4).ignoresSafeArea() } }
      .overlay(alignment: .bottom) {
        if isPresented.wrappedValue {
          DSBottomSheet(title: title, onClose: { isPresented.wrappedValue = false }, content: { content })
            .padding(.top, DSTokens.Spaces.extraWide)
        }
      }
  }
}
