/// A value that has a localisable name.
public protocol CustomLocalizedStringResourceConvertible {
  var localizedStringResource: LocalizedStringResource { get }
}

extension LocalizedStringResource: CustomLocalizedStringResourceConvertible {
  public var localizedStringResource: LocalizedStringResource { self }
}

// Each of these takes a resource where another takes a key.

extension Button where Label == Text {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
    self.init(role: role, action: action) { Text(title) }
  }
}

extension Label where Title == Text, Icon == Image {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, systemImage name: String) {
    self.init(title: { Text(title) }, icon: { Image(systemName: name) })
  }
}

extension Toggle where Label == Text {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, isOn: Binding<Bool>) { self.init(isOn: isOn) { Text(title) } }
}

extension TextField where Label == Text {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, text: Binding<String>, prompt: Text? = nil) {
    self.init(text: text, prompt: prompt) { Text(title) }
  }
}

extension Section where Parent == Text, Footer == EmptyView {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, @ViewBuilder content: () -> Content) {
    self.init(header: Text(title), content: content)
  }
}

extension Button where Label == TintypeUI.Label<Text, Image> {
  @_disfavoredOverload
  public init(
    _ title: LocalizedStringResource, systemImage: String, role: ButtonRole? = nil,
    action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
  }
}

extension Label where Title == Text, Icon == Image {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, image: ImageResource) {
    self.init(title: { Text(title) }, icon: { Image(image) })
  }
}

extension SecureField where Label == Text {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, text: Binding<String>, prompt: Text? = nil) {
    self.init(text: text, prompt: prompt) { Text(title) }
  }
}

extension Picker where Label == Text {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content)
  {
    self.init(selection: selection, content: content) { Text(title) }
  }
}

extension DatePicker where Label == Text {
  @_disfavoredOverload
  public init(
    _ title: LocalizedStringResource, selection: Binding<Date>, in range: (any RangeExpression<Date>)? = nil,
    displayedComponents: Components = [.date, .hourAndMinute]
  ) {
    self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(title) }
  }
}

extension ColorPicker where Label == Text {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, selection: Binding<Color>, supportsOpacity: Bool = true) {
    self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(title) }
  }
}

extension Menu where Label == Text {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(title) }
  }
}

extension GroupBox where Label == Text {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(title) }
  }
}

extension DisclosureGroup where Label == Text {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, @ViewBuilder content: @escaping () -> Content) {
    self.init(content: content) { Text(title) }
  }
}

extension LabeledContent where Label == Text {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(title) }
  }

  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, value: some StringProtocol) where Content == Text {
    self.init(title) { Text(value) }
  }
}

extension Link where Label == Text {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, destination: URL) {
    self.init(destination: destination) { Text(title) }
  }
}

extension NavigationLink where Label == Text {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, @ViewBuilder destination: () -> Destination) {
    self.init(destination: destination) { Text(title) }
  }

  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, value: (some Hashable)?) where Destination == Never {
    self.init(value: value) { Text(title) }
  }
}

extension ProgressView where Label == Text, CurrentValueLabel == EmptyView {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource) {
    self.init { Text(title) }
  }
}

extension ContentUnavailableView
where Label == TintypeUI.Label<Text, Image>, Description == Text?, Actions == EmptyView {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, systemImage: String, description: Text? = nil) {
    self.init(label: { Label(title, systemImage: systemImage) }, description: { description })
  }
}

extension Tab where Label == TintypeUI.Label<Text, Image> {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, systemImage: String, value: Value, @ViewBuilder content: () -> Content)
  {
    self.init(value: value, content: content) { Label(title, systemImage: systemImage) }
  }

  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, systemImage: String, @ViewBuilder content: () -> Content)
  where Value == Never {
    self.init(content: content) { Label(title, systemImage: systemImage) }
  }
}

extension View {
  @_disfavoredOverload
  public func navigationTitle(_ title: LocalizedStringResource) -> some View { navigationTitle(Text(title)) }

  @_disfavoredOverload
  public func accessibilityLabel(_ title: LocalizedStringResource) -> some View { accessibilityLabel(Text(title)) }

  @_disfavoredOverload
  public func accessibilityHint(_ title: LocalizedStringResource) -> some View { accessibilityHint(Text(title)) }

  @_disfavoredOverload
  public func accessibilityValue(_ title: LocalizedStringResource) -> some View { accessibilityValue(Text(title)) }
}
