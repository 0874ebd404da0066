/// The container that a background is for.
@nonexhaustive public enum ContainerBackgroundPlacement: Hashable, Sendable {
  case widget, navigation, navigationSplitView
}

/// Carries a background up to the widget around it.
package enum WidgetBackgroundKey: PreferenceKey {
  package static func reduce(value: inout AnyView?, nextValue: () -> AnyView?) { value = value ?? nextValue() }
}

extension View {
  /// Sets the background of the enclosing container. Outside a widget, a widget's background is not drawn.
  public func containerBackground(_ style: some ShapeStyle, for container: ContainerBackgroundPlacement) -> some View {
    containerBackground(for: container) { Rectangle().fill(style) }
  }

  /// Sets the background of the enclosing container. Outside a widget, a widget's background is not drawn.
  @ViewBuilder public func containerBackground(
    for container: ContainerBackgroundPlacement, alignment: Alignment = .center, @ViewBuilder content: () -> some View
  ) -> some View {
    let layer = Color.clear.overlay(alignment: alignment, content: content)
    if container == .widget {
      preference(key: WidgetBackgroundKey.self, value: AnyView(layer))
    } else {
      frame(maxWidth: .infinity, maxHeight: .infinity).background { layer.ignoresSafeArea() }
    }
  }
}
