import TintypeUI

/// A row that becomes a leading-aligned column.
public struct A11yHStack<Content: View>: View {
  /// When the row turns.
  @nonexhaustive public enum Trigger: Hashable, Sendable {
    /// When its views, each at its ideal width, do not fit.
    case overflow
    /// At this text size and above.
    case textSize(DynamicTypeSize)
  }

  private let trigger: Trigger
  private let alignment: VerticalAlignment
  private let spacing: CGFloat
  private let content: Content
  @Environment(\.dynamicTypeSize) private var textSize: DynamicTypeSize

  /// Creates a stack. `alignment` is for the row; `spacing` is for both.
  public init(
    turningAt trigger: Trigger = .overflow, alignment: VerticalAlignment = .center,
    spacing: CGFloat = DSTokens.Spaces.standard, @ViewBuilder content: () -> Content
  ) {
    self.trigger = trigger
    self.alignment = alignment
    self.spacing = spacing
    self.content = content()
  }

  public var body: some View {
    let row = HStack(alignment: alignment, spacing: spacing) { content }
    let column = VStack(alignment: .leading, spacing: spacing) { content }
    switch trigger {
    case .overflow:
      ViewThatFits(in: .horizontal) {
        row
        column
      }
    case .textSize(let first): if textSize >= first { column } else { row }
    }
  }
}

extension View {
  /// Scrolls the view, but only when it is taller than its space.
  public func a11yScrollView() -> some View {
    ViewThatFits(in: .vertical) {
      VStack { self }
      ScrollView { self }
    }
  }
}
