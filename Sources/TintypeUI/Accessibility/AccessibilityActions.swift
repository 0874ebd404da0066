import Foundation

/// A standard action of VoiceOver.
@nonexhaustive public enum AccessibilityActionKind: Sendable { case `default`, escape, magicTap }

/// What kind of text a view holds, for VoiceOver's manner of reading.
@nonexhaustive public enum AccessibilityTextContentType: Sendable {
  case plain, console, fileSystem, messaging, narrative, sourceCode, spreadsheet, wordProcessing
}

/// These change neither a still picture nor what VoiceOver first reads.
extension View {
  public func accessibilityActivationPoint(_ point: UnitPoint) -> some View { self }
  public func speechSpellsOutCharacters(_ value: Bool = true) -> some View { self }
  public func accessibilityActivationPoint(_ point: CGPoint) -> some View { self }
  public func accessibilityTextContentType(_ value: AccessibilityTextContentType) -> some View { self }
  public func accessibilityScrollAction(_ handler: @escaping (Edge) -> Void) -> some View { self }
  public func accessibilityFocused(_ condition: FocusState<Bool>.Binding) -> some View { self }
  public func accessibilityFocused<Value>(_ binding: FocusState<Value>.Binding, equals value: Value) -> some View {
    self
  }
  public func accessibilityRespondsToUserInteraction(_ responds: Bool = true) -> some View { self }
  public func accessibilityIgnoresInvertColors(_ active: Bool = true) -> some View { self }
  public func accessibilityShowsLargeContentViewer() -> some View { self }
  public func accessibilityShowsLargeContentViewer(@ViewBuilder _ content: () -> some View) -> some View { self }

  /// A step that taps the view runs the default action.
  public func accessibilityAction(_ kind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void)
    -> some View
  {
    wrapping { node, context in kind == .default ? node.responding(in: context, with: { handler() }) : node }
  }
}

/// Messages to VoiceOver, which is never running.
public enum AccessibilityNotification {
  /// Something to say.
  public struct Announcement {
    public init(_ announcement: String) {}
    public init(_ announcement: AttributedString) {}

    public func post() {}
  }
}
