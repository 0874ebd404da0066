/// Tabs for a `TabView`. A type of your own that gives several marks its body with `@TabContentBuilder`.
@MainActor @preconcurrency
public protocol TabContent<TabValue>: View {
  associatedtype TabValue: Hashable = Never
}

/// Tabs, flattened.
public struct _Tabs<TabValue: Hashable>: TabContent {
  fileprivate let content: any View

  public var body: some View { Splice { $0.expand(content) } }
}

/// Builds tabs from the statements of a closure, and tells them the type of their values.
@MainActor @preconcurrency @resultBuilder
public enum TabContentBuilder<TabValue: Hashable> {
  public typealias Tabs = _Tabs<TabValue>

  public static func buildExpression(_ content: some TabContent<TabValue>) -> Tabs { Tabs(content: content) }
  @_disfavoredOverload public static func buildExpression(_ content: some View) -> Tabs { Tabs(content: content) }
  public static func buildBlock(_ parts: Tabs...) -> Tabs { Tabs(content: TupleView(value: (), views: parts)) }
  public static func buildOptional(_ content: Tabs?) -> Tabs { Tabs(content: content) }
  public static func buildLimitedAvailability(_ content: Tabs) -> Tabs { content }

  public static func buildEither(first: Tabs) -> Tabs {
    Tabs(content: _ConditionalContent<Tabs, Tabs>(isFirst: true, content: first))
  }

  public static func buildEither(second: Tabs) -> Tabs {
    Tabs(content: _ConditionalContent<Tabs, Tabs>(isFirst: false, content: second))
  }
}

extension TabContent {
  /// Shows a count on the tab, unless it is zero.
  public func badge(_ count: Int) -> some TabContent<TabValue> { _Tabs(content: AnyView(self).badge(count)) }

  /// Shows a text on the tab.
  public func badge(_ key: LocalizedStringKey) -> some TabContent<TabValue> { _Tabs(content: AnyView(self).badge(key)) }

  /// Leaves the tab out.
  public func hidden(_ hidden: Bool) -> some TabContent<TabValue> { _Tabs(content: hidden ? nil : self) }

  /// Changes nothing: no tab is ever moved.
  public func customizationID(_ id: String) -> some TabContent<TabValue> { self }
}

/// What a tab is for.
@nonexhaustive public enum TabRole: Hashable, Sendable { case search }

/// One screen of a `TabView`, with its tab.
public struct Tab<Value: Hashable, Content: View, Label: View>: TabContent {
  public typealias TabValue = Value

  private let value: Value?
  private let role: TabRole?
  private let content: Content
  private let label: Label

  public init(value: Value, role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
  {
    self.value = value
    self.role = role
    self.content = content()
    self.label = label()
  }

  public init(role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
  where Value == Never {
    value = nil
    self.role = role
    self.content = content()
    self.label = label()
  }

  public var body: some View {
    VStack { content }.tabItem { label }.changingTraits { traits in
      traits.tag = value
      traits[TabTraits.self].role = role
    }
  }
}

/// A tab's title and icon.
public struct DefaultTabLabel: View {
  fileprivate let title: Text
  fileprivate let icon: Image

  fileprivate static var search: Self { Self(title: Text("Search"), icon: Image(systemName: "magnifyingglass")) }

  public var body: some View { Primitive { $0.expand(Label(title: { title }, icon: { icon })) } }
}

extension Tab where Label == DefaultTabLabel {
  public init(value: Value, role: TabRole?, @ViewBuilder content: () -> Content) {
    self.init(value: value, role: role, content: content) { Label.search }
  }

  public init(role: TabRole?, @ViewBuilder content: () -> Content) where Value == Never {
    self.init(role: role, content: content) { Label.search }
  }

  public init(
    _ title: LocalizedStringKey, systemImage: String, value: Value, role: TabRole? = nil,
    @ViewBuilder content: () -> Content
  ) {
    self.init(value: value, role: role, content: content) {
      Label(title: Text(title), icon: Image(systemName: systemImage))
    }
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, value: Value, role: TabRole? = nil,
    @ViewBuilder content: () -> Content
  ) {
    self.init(value: value, role: role, content: content) {
      Label(title: Text(title), icon: Image(systemName: systemImage))
    }
  }

  public init(
    _ title: LocalizedStringKey, image: String, value: Value, role: TabRole? = nil, @ViewBuilder content: () -> Content
  ) {
    self.init(value: value, role: role, content: content) { Label(title: Text(title), icon: Image(image)) }
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, image: String, value: Value, role: TabRole? = nil, @ViewBuilder content: () -> Content
  ) {
    self.init(value: value, role: role, content: content) { Label(title: Text(title), icon: Image(image)) }
  }

  public init(
    _ title: LocalizedStringKey, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
  ) where Value == Never {
    self.init(role: role, content: content) { Label(title: Text(title), icon: Image(systemName: systemImage)) }
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
  ) where Value == Never {
    self.init(role: role, content: content) { Label(title: Text(title), icon: Image(systemName: systemImage)) }
  }

  public init(_ title: LocalizedStringKey, image: String, role: TabRole? = nil, @ViewBuilder content: () -> Content)
  where Value == Never {
    self.init(role: role, content: content) { Label(title: Text(title), icon: Image(image)) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, image: String, role: TabRole? = nil, @ViewBuilder content: () -> Content)
  where Value == Never {
    self.init(role: role, content: content) { Label(title: Text(title), icon: Image(image)) }
  }
}

/// Tabs that a sidebar groups. In a tab bar they are tabs like any others.
public struct TabSection<Header: View, TabValue: Hashable>: TabContent {
  private let content: _Tabs<TabValue>

  public init(@TabContentBuilder<TabValue> content: () -> _Tabs<TabValue>, @ViewBuilder header: () -> Header) {
    self.content = content()
  }

  public init(@TabContentBuilder<TabValue> content: () -> _Tabs<TabValue>) where Header == EmptyView {
    self.content = content()
  }

  public init(_ titleKey: LocalizedStringKey, @TabContentBuilder<TabValue> content: () -> _Tabs<TabValue>)
  where Header == Text {
    self.content = content()
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @TabContentBuilder<TabValue> content: () -> _Tabs<TabValue>)
  where Header == Text {
    self.content = content()
  }

  public var body: some View { Splice { $0.expand(content) } }
}
