import Foundation

/// A row of views.
public struct HStack<Content: View> {
  private let rule: StackRule
  private let content: Content

  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    rule = HStackLayout(alignment: alignment, spacing: spacing).rule
    self.content = content()
  }
}

extension HStack: View {
  public var body: some View {
    Primitive { [StackNode($0.along(.horizontal).expand(content), rule: rule, in: $0.environment)] }
  }
}

/// A column of views.
public struct VStack<Content: View> {
  private let rule: StackRule
  private let content: Content

  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    rule = VStackLayout(alignment: alignment, spacing: spacing).rule
    self.content = content()
  }
}

extension VStack: View {
  public var body: some View {
    Primitive { [StackNode($0.along(.vertical).expand(content), rule: rule, in: $0.environment)] }
  }
}

/// Views on top of each other.
public struct ZStack<Content: View> {
  private let alignment: Alignment
  private let content: Content

  public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
    self.alignment = alignment
    self.content = content()
  }
}

extension ZStack: View {
  public var body: some View {
    Primitive { [LayeredNode($0.along(nil).expand(content), alignment: alignment, in: $0.environment)] }
  }
}

extension View {
  /// Serves this view before siblings of a lower priority when a stack shares out its space.
  public func layoutPriority(_ value: Double) -> some View {
    changingTraits { $0.priority = value }.amending { output, _ in output.note("layout priority", value.brief) }
  }

  /// Draws this view over siblings with a lower index.
  public func zIndex(_ value: Double) -> some View {
    changingTraits { $0.zIndex = value }.amending { output, _ in output.note("z-index", value.brief) }
  }
}
