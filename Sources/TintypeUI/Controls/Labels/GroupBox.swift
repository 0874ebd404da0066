/// Content on a rounded plate, under a heading.
public struct GroupBox<Label: View, Content: View>: View {
  private let configuration: GroupBoxStyleConfiguration

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    configuration = GroupBoxStyleConfiguration(label: _StylePart(label()), content: _StylePart(content()))
  }

  public init(label: Label, @ViewBuilder content: () -> Content) { self.init(content: content) { label } }
  public init(@ViewBuilder content: () -> Content) where Label == EmptyView { self.init(content: content) {} }

  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) where Label == Text {
    self.init(content: content) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) where Label == Text {
    self.init(content: content) { Text(title) }
  }

  /// Creates the box that a style was given, in the next style outside it.
  public init(_ configuration: GroupBoxStyleConfiguration) where Label == _StylePart, Content == _StylePart {
    self.configuration = configuration
  }

  public var body: some View { Modified { $0.styled(configuration, standard: DefaultGroupBoxStyle().makeBody) } }
}

/// A look of your own for group boxes.
@MainActor @preconcurrency
public protocol GroupBoxStyle {
  associatedtype Body: View
  typealias Configuration = GroupBoxStyleConfiguration

  /// Returns the view.
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

/// What a `GroupBoxStyle` draws.
public struct GroupBoxStyleConfiguration {
  public typealias Label = _StylePart
  public typealias Content = _StylePart

  public let label: Label
  public let content: Content
}

/// A heading above the content, on a rounded plate.
public struct DefaultGroupBoxStyle: GroupBoxStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    withEnvironment { environment in
      VStack {
        configuration.label.font(.headline).frame(maxWidth: .infinity, alignment: .leading)
        configuration.content
      }
      .padding()
      .background(.background.secondary, in: .rect(cornerRadius: environment.look.controls.groupBoxCornerRadius))
    }
  }
}

extension GroupBoxStyle where Self == DefaultGroupBoxStyle {
  public static var automatic: Self { Self() }
}

extension View {
  /// Sets the style of the group boxes inside.
  public func groupBoxStyle(_ style: some GroupBoxStyle) -> some View {
    addingStyle(style) { $0.makeBody(configuration: $1) }
  }
}
