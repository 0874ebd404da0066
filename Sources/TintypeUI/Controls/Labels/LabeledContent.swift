import Foundation

/// A value or a control, with a label that names it.
public struct LabeledContent<Label: View, Content: View>: View {
  private let configuration: LabeledContentStyleConfiguration

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    configuration = LabeledContentStyleConfiguration(label: _StylePart(label()), content: _StylePart(content()))
  }

  /// Creates the view that a style was given, in the next style outside it.
  public init(_ configuration: LabeledContentStyleConfiguration) where Label == _StylePart, Content == _StylePart {
    self.configuration = configuration
  }

  public var body: some View {
    Primitive { context in
      let styled = Modified { $0.styled(configuration, standard: AutomaticLabeledContentStyle().makeBody) }
      let hiddenName = context.environment.controls.hidesLabels ? context.spokenText(of: configuration.label) : ""
      let node = context.node(styled).named(.labeledContent).amended { output, _ in
        output.record.semantics = [.element(.combine)] + (hiddenName.isEmpty ? [] : [.fallbackLabel(hiddenName)])
      }
      return [node]
    }
  }
}

extension LabeledContent where Label == Text {
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(title) }
  }
}

extension LabeledContent where Label == Text, Content == Text {
  public init(_ titleKey: LocalizedStringKey, value: some StringProtocol) { self.init(titleKey) { Text(value) } }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, value: some StringProtocol) { self.init(title) { Text(value) } }

  public init<F: FormatStyle>(_ titleKey: LocalizedStringKey, value: F.FormatInput, format: F)
  where F.FormatOutput == String {
    self.init(titleKey) { Text(value, format: format) }
  }
}

/// A look of your own for labelled content.
@MainActor @preconcurrency
public protocol LabeledContentStyle {
  associatedtype Body: View
  typealias Configuration = LabeledContentStyleConfiguration

  /// Returns the view.
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

/// What a `LabeledContentStyle` draws.
public struct LabeledContentStyleConfiguration {
  public typealias Label = _StylePart
  public typealias Content = _StylePart

  public let label: Label
  public let content: Content
}

/// The label and the content at either end of a row, or in a column at accessibility sizes.
public struct AutomaticLabeledContentStyle: LabeledContentStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    // Measured: in iOS 26 a value that is only text shares the baseline of a label that is.
    let isText = configuration.label.content is Text && configuration.content.content is Text
    return labelledRow(configuration.label, stacksAtLargeSizes: true, sharesBaseline: isText) {
      configuration.content.changingEnvironment { environment in
        // Measured: a colour that the app has chosen holds for the value too.
        guard !environment.hasChosenForeground else { return }
        // The value stays grey in a row that a button has tinted.
        if environment.isInListRow { environment.setForeground(Color.primary) }
        if environment.controls.habitat != .listFooter { environment.muteForeground() }
      }
    }
  }
}

extension LabeledContentStyle where Self == AutomaticLabeledContentStyle {
  public static var automatic: Self { Self() }
}

extension View {
  /// Sets the style of the labelled content inside.
  public func labeledContentStyle(_ style: some LabeledContentStyle) -> some View {
    addingStyle(style) { $0.makeBody(configuration: $1) }
  }
}
