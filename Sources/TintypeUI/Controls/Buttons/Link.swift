import Foundation

/// A control that opens a URL.
public struct Link<Label: View>: View {
  private let destination: URL
  private let label: Label

  public init(destination: URL, @ViewBuilder label: () -> Label) {
    self.destination = destination
    self.label = label()
  }

  public init(_ titleKey: LocalizedStringKey, destination: URL) where Label == Text {
    self.init(destination: destination) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, destination: URL) where Label == Text {
    self.init(destination: destination) { Text(title) }
  }

  public var body: some View {
    withEnvironment { environment in Button(action: { environment.openURL(destination) }, label: { label }) }
      .accessibilityRemoveTraits(.isButton).accessibilityAddTraits(.isLink)
  }
}
