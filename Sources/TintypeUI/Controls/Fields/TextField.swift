import Foundation

/// A line of editable text. With the focus it has a caret, and no keyboard is drawn.
public struct TextField<Label: View>: View {
  private(set) var field: Field

  public init(text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, @ViewBuilder label: () -> Label) {
    field = Field(text: text, prompt: prompt, label: label())
    field.axis = axis
  }

  init(_ field: Field) { self.field = field }

  public var body: some View { Primitive { field.expand(as: .textField, in: $0) } }
}

extension TextField where Label == Text {
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void,
    onCommit: @escaping () -> Void = {}
  ) {
    self.init(title, text: text)
    field.onEditingChanged = onEditingChanged
    field.onCommit = onCommit
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, onCommit: @escaping () -> Void) {
    self.init(title, text: text)
    field.onCommit = onCommit
  }

  public init(
    _ titleKey: LocalizedStringKey, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void,
    onCommit: @escaping () -> Void = {}
  ) {
    self.init(titleKey, text: text)
    field.onEditingChanged = onEditingChanged
    field.onCommit = onCommit
  }

  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, onCommit: @escaping () -> Void) {
    self.init(titleKey, text: text)
    field.onCommit = onCommit
  }

  public init<F: ParseableFormatStyle>(
    _ titleKey: LocalizedStringKey, value: Binding<F.FormatInput>, format: F, prompt: Text? = nil
  ) where F.FormatOutput == String {
    self.init(Field(value: Binding(value), format: format, prompt: prompt, label: Text(titleKey)))
  }

  public init<F: ParseableFormatStyle>(
    _ titleKey: LocalizedStringKey, value: Binding<F.FormatInput?>, format: F, prompt: Text? = nil
  ) where F.FormatOutput == String {
    self.init(Field(value: value, format: format, prompt: prompt, label: Text(titleKey)))
  }

  public init<V>(_ titleKey: LocalizedStringKey, value: Binding<V>, formatter: Formatter, prompt: Text? = nil) {
    self.init(Field(value: value, formatter: formatter, prompt: prompt, label: Text(titleKey)))
  }

  @_disfavoredOverload
  public init<F: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<F.FormatInput>, format: F, prompt: Text? = nil
  ) where F.FormatOutput == String {
    self.init(Field(value: Binding(value), format: format, prompt: prompt, label: Text(title)))
  }

  @_disfavoredOverload
  public init<F: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<F.FormatInput?>, format: F, prompt: Text? = nil
  ) where F.FormatOutput == String {
    self.init(Field(value: value, format: format, prompt: prompt, label: Text(title)))
  }

  @_disfavoredOverload
  public init<V>(_ title: some StringProtocol, value: Binding<V>, formatter: Formatter, prompt: Text? = nil) {
    self.init(Field(value: value, formatter: formatter, prompt: prompt, label: Text(title)))
  }
}

/// A line of editable text that shows a dot for each character.
public struct SecureField<Label: View>: View {
  private var field: Field

  public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
    field = Field(text: text, prompt: prompt, label: label())
    field.value = Text(verbatim: String(repeating: "•", count: text.wrappedValue.count))
    field.isSecure = true
  }

  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) where Label == Text {
    self.init(text: text, prompt: prompt) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil) where Label == Text {
    self.init(text: text, prompt: prompt) { Text(title) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, onCommit: @escaping () -> Void) where Label == Text {
    self.init(title, text: text)
    field.onCommit = onCommit
  }

  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, onCommit: @escaping () -> Void)
  where Label == Text {
    self.init(titleKey, text: text)
    field.onCommit = onCommit
  }

  public var body: some View { Primitive { field.expand(as: .secureField, in: $0) } }
}

/// An area of editable text.
public struct TextEditor: View {
  /// Measured: one line of body text takes 36 pt.
  private static let insets: EdgeInsets = EdgeInsets(top: 8, leading: 5, bottom: 23 / 3, trailing: 5)

  private let field: Field

  public init(text: Binding<String>) { field = Field(text: text, prompt: nil, label: EmptyView()) }

  public var body: some View {
    Primitive { context in
      let isBare = context.environment[ScrollSettings.self].background == .hidden || context.environment.isInListRow
      let text = field.value.string(in: context.environment)
      let editor = ScrollView {
        Field.caret(on: field.value, isEmpty: text.isEmpty, if: context.hasFocus)
          .changingEnvironment { $0.common.paragraph.avoidsOrphans = false }
          .padding(Self.insets).frame(maxWidth: .infinity, alignment: .leading)
      }
      .background(isBare ? Color.clear : Color(system: .systemBackground), ignoresSafeAreaEdges: [])
      // Measured: it grows with its text only as a row of a list, or if it cannot scroll.
      let grows = context.isWholeRow || !context.environment.isScrollEnabled
      let oneLine = context.environment.fontMetrics.lineHeight + Self.insets.length(along: .vertical)
      let sized = editor.frame(idealHeight: grows ? nil : context.environment.roundedUp(oneLine))
      return context.control(.textEditor, traits: .textField, value: text, label: EmptyView()) { $0.expand(sized) }
        .map { field.editable($0, in: context) }
    }
  }
}
