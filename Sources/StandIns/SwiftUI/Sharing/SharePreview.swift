/// What a share sheet shows of an item. No sheet is drawn.
public struct SharePreview<Image: Transferable, Icon: Transferable> {}

extension SharePreview {
  public init(_ title: Text) where Image == Never, Icon == Never {}
  public init(_ title: Text, image: Image) where Icon == Never {}
  public init(_ title: Text, icon: Icon) where Image == Never {}
  public init(_ title: Text, image: Image, icon: Icon) {}
  public init(_ title: LocalizedStringKey) where Image == Never, Icon == Never {}
  public init(_ title: LocalizedStringKey, image: Image) where Icon == Never {}
  public init(_ title: LocalizedStringKey, icon: Icon) where Image == Never {}
  public init(_ title: LocalizedStringKey, image: Image, icon: Icon) {}
  @_disfavoredOverload public init(_ title: some StringProtocol) where Image == Never, Icon == Never {}
  @_disfavoredOverload public init(_ title: some StringProtocol, image: Image) where Icon == Never {}
  @_disfavoredOverload public init(_ title: some StringProtocol, icon: Icon) where Image == Never {}
  @_disfavoredOverload public init(_ title: some StringProtocol, image: Image, icon: Icon) {}
}

/// Links with previews, or several items. They are drawn as any other.
extension ShareLink where PreviewImage == Never, PreviewIcon == Never {
  public init<Item, Picture, Icon>(
    item: Item, subject: Text? = nil, message: Text? = nil, preview: SharePreview<Picture, Icon>,
    @ViewBuilder label: () -> Label
  ) where Data == CollectionOfOne<Item> {
    self.init(item: item, label: label)
  }

  public init<Item, Picture, Icon>(
    _ titleKey: LocalizedStringKey = "Share…", item: Item, subject: Text? = nil, message: Text? = nil,
    preview: SharePreview<Picture, Icon>
  ) where Data == CollectionOfOne<Item>, Label == DefaultShareLinkLabel {
    self.init(titleKey, item: item)
  }

  @_disfavoredOverload
  public init<Item, Picture, Icon>(
    _ title: some StringProtocol, item: Item, subject: Text? = nil, message: Text? = nil,
    preview: SharePreview<Picture, Icon>
  ) where Data == CollectionOfOne<Item>, Label == DefaultShareLinkLabel {
    self.init(title, item: item)
  }

  public init<Item: RandomAccessCollection, Picture, Icon>(
    items item: Item, subject: Text? = nil, message: Text? = nil,
    preview: (Item.Element) -> SharePreview<Picture, Icon>, @ViewBuilder label: () -> Label
  ) where Data == CollectionOfOne<Item> {
    self.init(item: item, label: label)
  }

  public init<Item: RandomAccessCollection, Picture, Icon>(
    _ titleKey: LocalizedStringKey = "Share…", items item: Item, subject: Text? = nil, message: Text? = nil,
    preview: (Item.Element) -> SharePreview<Picture, Icon>
  ) where Data == CollectionOfOne<Item>, Label == DefaultShareLinkLabel {
    self.init(titleKey, item: item)
  }

  @_disfavoredOverload
  public init<Item: RandomAccessCollection, Picture, Icon>(
    _ title: some StringProtocol, items item: Item, subject: Text? = nil, message: Text? = nil,
    preview: (Item.Element) -> SharePreview<Picture, Icon>
  ) where Data == CollectionOfOne<Item>, Label == DefaultShareLinkLabel {
    self.init(title, item: item)
  }

  public init<Item: RandomAccessCollection>(
    items item: Item, subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> Label
  ) where Data == CollectionOfOne<Item> {
    self.init(item: item, label: label)
  }

  public init<Item: RandomAccessCollection>(
    _ titleKey: LocalizedStringKey = "Share…", items item: Item, subject: Text? = nil, message: Text? = nil
  ) where Data == CollectionOfOne<Item>, Label == DefaultShareLinkLabel {
    self.init(titleKey, item: item)
  }

  @_disfavoredOverload
  public init<Item: RandomAccessCollection>(
    _ title: some StringProtocol, items item: Item, subject: Text? = nil, message: Text? = nil
  ) where Data == CollectionOfOne<Item>, Label == DefaultShareLinkLabel {
    self.init(title, item: item)
  }
}
