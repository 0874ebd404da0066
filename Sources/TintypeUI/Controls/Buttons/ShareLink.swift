import Foundation

/// A button that would share something.
public struct ShareLink<Data: RandomAccessCollection, PreviewImage, PreviewIcon, Label: View>: View {
  private let label: Label

  public var body: some View {
    Button(action: { EnvironmentValues.report("ShareLink", "was tapped, and its sheet is not drawn.") }) { label }
  }
}

/// The share symbol, and a title.
public struct DefaultShareLinkLabel: View {
  fileprivate let title: Text

  public var body: some View {
    Primitive { $0.expand(Label(title: { title }, icon: { Image(systemName: "square.and.arrow.up") })) }
  }
}

extension ShareLink where PreviewImage == Never, PreviewIcon == Never {
  public init<Item>(item: Item, subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> Label)
  where Data == CollectionOfOne<Item> {
    self.label = label()
  }

  public init<Item>(_ titleKey: LocalizedStringKey = "Share…", item: Item, subject: Text? = nil, message: Text? = nil)
  where Data == CollectionOfOne<Item>, Label == DefaultShareLinkLabel {
    label = Label(title: Text(titleKey))
  }

  @_disfavoredOverload
  public init<Item>(_ title: some StringProtocol, item: Item, subject: Text? = nil, message: Text? = nil)
  where Data == CollectionOfOne<Item>, Label == DefaultShareLinkLabel {
    label = Label(title: Text(title))
  }
}
