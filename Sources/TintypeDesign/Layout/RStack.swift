import TintypeUI

/// A row that becomes a leading-aligned column above a text size.
public struct RStack<Content: View>: View {
  private let threshold: ContentSizeCategory
  private let alignment: VerticalAlignment
  private let spacing: CGFloat
  private let content: Content
  @Environment(\.sizeCategory) private var sizeCategory: ContentSizeCategory

  /// Creates a stack. `threshold` is the largest size that keeps the row; by default, accessibility sizes flip it.
  public init(
    threshold: ContentSizeCategory = .extraExtraExtraLarge, alignment: VerticalAlignment = .center,
    spacing: CGFloat = DSTokens.Spaces.standard, @ViewBuilder content: () -> Content
  ) {
    self.threshold = threshold
    self.alignment = alignment
    self.spacing = spacing
    self.content = content()
  }

  public var body: some View {
    let layout =
      sizeCategory > threshold
      ? AnyLayout(VStackLayout(alignment: .leading, spacing: spacing))
      : AnyLayout(HStackLayout(alignment: alignment, spacing: spacing))
    layout { content }
  }
}

/// Two texts at either end of a row, or one above the other at large sizes. VoiceOver reads them as one.
public struct RDualText: View {
  private let firstText: Text
  private let secondText: Text
  private let threshold: ContentSizeCategory
  @Environment(\.sizeCategory) private var sizeCategory: ContentSizeCategory

  /// Creates the pair. `threshold` is the largest size that keeps the row.
  public init(firstText: Text, secondText: Text, threshold: ContentSizeCategory = .extraExtraExtraLarge) {
    self.firstText = firstText
    self.secondText = secondText
    self.threshold = threshold
  }

  /// Creates the pair from strings, exactly as they are.
  public init(firstText: String, secondText: String, threshold: ContentSizeCategory = .extraExtraExtraLarge) {
    self.init(firstText: Text(firstText), secondText: Text(secondText), threshold: threshold)
  }

  public var body: some View {
    RStack(threshold: threshold, alignment: .firstTextBaseline) {
      firstText
      if sizeCategory <= threshold { Spacer(minLength: 0) }
      secondText
    }
    .accessibilityElement(children: .combine)
  }
}
