/// One screen of a `TabView`, with its tab.
public struct Tab<Value: Hashable, Content: View, Label: View>: View {
  private let value: Value?
  private let content: Content
  private let label: Label

  public init(value: Value, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.value = value
    self.content = content()
    self.label = label()
  }

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) where Value == Never {
    value = nil
    self.content = content()
    self.label = label()
  }

  public var body: some View { VStack { content }.tabItem { label }.changingTraits { $0.tag = value } }
}

/// A tab's title and icon.
public struct DefaultTabLabel: View {
  fileprivate let title: Text
  fileprivate let icon: Image

  public var body: some View { Primitive { $0.expand(Label(title: { title }, icon: { icon })) } }
}

extension Tab where Label == DefaultTabLabel {
  public init(_ titleKey: LocalizedStringKey, systemImage: String, value: Value, @ViewBuilder content: () -> Content) {
    self.init(value: value, content: content) { Label(title: Text(titleKey), icon: Image(systemName: systemImage)) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage: String, value: Value, @ViewBuilder content: () -> Content) {
    self.init(value: value, content: content) { Label(title: Text(title), icon: Image(systemName: systemImage)) }
  }

  public init(_ titleKey: LocalizedStringKey, image: String, value: Value, @ViewBuilder content: () -> Content) {
    self.init(value: value, content: content) { Label(title: Text(titleKey), icon: Image(image)) }
  }

  public init(_ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content)
  where Value == Never {
    self.init(content: content) { Label(title: Text(titleKey), icon: Image(systemName: systemImage)) }
  }
}
