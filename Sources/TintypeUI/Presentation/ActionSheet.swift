/// A dialog, in the older spelling.
public struct ActionSheet {
  public typealias Button = Alert.Button

  public init(title: Text, message: Text? = nil, buttons: [Button] = [.cancel()]) {}
}

/// Whether the screen behind a sheet takes touches.
@nonexhaustive public enum PresentationBackgroundInteraction: Sendable {
  case automatic, enabled, disabled

  public static func enabled(upThrough detent: PresentationDetent) -> Self { .enabled }
}

/// What a swipe on a sheet does first.
@nonexhaustive public enum PresentationContentInteraction: Hashable, Sendable { case automatic, resizes, scrolls }

/// A presentation is never drawn. One that is showing is reported.
extension View {
  public func actionSheet(isPresented: Binding<Bool>, content: () -> ActionSheet) -> some View {
    presenting("actionSheet", if: isPresented.wrappedValue)
  }

  public func inspector(isPresented: Binding<Bool>, @ViewBuilder content: () -> some View) -> some View {
    presenting("inspector", if: isPresented.wrappedValue)
  }

  public func presentationBackgroundInteraction(_ interaction: PresentationBackgroundInteraction) -> some View { self }
  public func presentationContentInteraction(_ behavior: PresentationContentInteraction) -> some View { self }
}
