import TintypeScene

/// The way that VoiceOver adjusts a value.
public enum AccessibilityAdjustmentDirection: Sendable { case increment, decrement }

/// Stands in for the Accessibility framework's class, of which SwiftUI uses only the importance.
public enum AXCustomContent {
  /// Whether VoiceOver reads the content at once, or when asked for more.
  public enum Importance: Sendable { case `default`, high }
}

/// What VoiceOver offers to do with a view. The names are in its transcript, and no step runs a named action.
extension View {
  public func accessibilityAction(named name: Text, _ handler: @escaping () -> Void) -> some View {
    telling { .actions([name.string(in: $0)]) }
  }

  public func accessibilityAction(named nameKey: LocalizedStringKey, _ handler: @escaping () -> Void) -> some View {
    accessibilityAction(named: Text(nameKey), handler)
  }

  @_disfavoredOverload
  public func accessibilityAction(named name: some StringProtocol, _ handler: @escaping () -> Void) -> some View {
    accessibilityAction(named: Text(name), handler)
  }

  public func accessibilityAction(action: @escaping () -> Void, @ViewBuilder label: () -> some View) -> some View {
    accessibilityActions { HStack(content: label) }
  }

  public func accessibilityActions(@ViewBuilder _ content: () -> some View) -> some View {
    let content = content()
    return wrapping { node, context in
      let names = context.spokenTexts(of: content)
      return node.amended { output, _ in output.record.semantics.append(.actions(names)) }
    }
  }

  public func accessibilityAdjustableAction(_ handler: @escaping (AccessibilityAdjustmentDirection) -> Void)
    -> some View
  {
    amending { output, _ in output.record.semantics.append(.addTraits(.adjustable)) }
      .wrapping { node, context in
        node.adjustable(in: context) { count in
          for _ in 0..<count.magnitude { handler(count > 0 ? .increment : .decrement) }
        }
      }
  }
}

/// What VoiceOver can say of a view beyond its label and value.
extension View {
  public func accessibilityCustomContent(
    _ label: Text, _ value: Text, importance: AXCustomContent.Importance = .default
  )
    -> some View
  {
    telling {
      .content(.init(label: label.string(in: $0), value: value.string(in: $0), isImportant: importance == .high))
    }
  }

  public func accessibilityCustomContent(
    _ labelKey: LocalizedStringKey, _ value: Text, importance: AXCustomContent.Importance = .default
  ) -> some View {
    accessibilityCustomContent(Text(labelKey), value, importance: importance)
  }

  public func accessibilityCustomContent(
    _ labelKey: LocalizedStringKey, _ valueKey: LocalizedStringKey, importance: AXCustomContent.Importance = .default
  ) -> some View {
    accessibilityCustomContent(Text(labelKey), Text(valueKey), importance: importance)
  }

  @_disfavoredOverload
  public func accessibilityCustomContent(
    _ labelKey: LocalizedStringKey, _ value: some StringProtocol, importance: AXCustomContent.Importance = .default
  ) -> some View {
    accessibilityCustomContent(Text(labelKey), Text(value), importance: importance)
  }

  @_disfavoredOverload
  public func accessibilityCustomContent(
    _ label: some StringProtocol, _ value: some StringProtocol, importance: AXCustomContent.Importance = .default
  ) -> some View {
    accessibilityCustomContent(Text(label), Text(value), importance: importance)
  }
}
