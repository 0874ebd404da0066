import TintypeUI

/// A text field under its label, with instructions beneath. Its border is solid when it is required.
///
/// The label is its name for VoiceOver and Voice Control, its value says "Required", and the instructions are its hint.
public struct NAriaTextField: View {
  private let label: String
  private let instructions: String?
  private let isRequired: Bool
  @State private var value: String

  /// Creates a field. `value` is the text that it starts with.
  public init(label: String, instructions: String? = nil, isRequired: Bool = false, value: String = "") {
    self.label = label
    self.instructions = instructions
    self.isRequired = isRequired
    _value = State(initialValue: value)
  }

  public var body: some View {
    VStack(alignment: .leading, spacing: DSTokens.Spaces.tight) {
      LabeledContent(label) {
        TextField("", text: $value).modifier(NAriaBorder(isRequired: isRequired))
      }
      .labeledContentStyle(NAriaLabeledContentStyle())
      .modifier(FieldSemantics(label: label, value: value, isRequired: isRequired, hint: instructions))
      if let instructions, !instructions.isEmpty {
        Text(instructions).font(.footnote).foregroundStyle(DSTokens.Colors.textSecondary).accessibilityHidden(true)
      }
    }
    .fixedSize(horizontal: false, vertical: true)
  }
}

/// The label in callout, above the content in body.
public struct NAriaLabeledContentStyle: LabeledContentStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    VStack(alignment: .leading, spacing: DSTokens.Spaces.tight) {
      configuration.label.font(.callout)
      configuration.content.font(.body)
    }
  }
}

/// A field's border: solid when the field is required, and dashed when it is optional.
public struct NAriaBorder: ViewModifier {
  private let padding: CGFloat
  private let cornerRadius: CGFloat
  private let stroke: StrokeStyle
  private let color: DSColor

  /// Creates a border. `dash` is the pattern of an optional field's.
  public init(
    isRequired: Bool, padding: CGFloat = 6, cornerRadius: CGFloat = 10, lineWidth: CGFloat = 2, dash: [CGFloat] = [10],
    color: DSColor = DSTokens.Colors.border
  ) {
    self.padding = padding
    self.cornerRadius = cornerRadius
    self.color = color
    stroke = StrokeStyle(lineWidth: lineWidth, dash: isRequired ? [] : dash)
  }

  public func body(content: Content) -> some View {
    content.padding(padding).overlay { RoundedRectangle(cornerRadius: cornerRadius).stroke(color, style: stroke) }
  }
}

private struct FieldSemantics: ViewModifier {
  let label: String
  let value: String
  let isRequired: Bool
  let hint: String?

  func body(content: Content) -> some View {
    let required = value.isEmpty ? Text("Required") : Text("\(value), Required")
    let spoken = isRequired ? required : Text(value)
    content.accessibilityLabel(label).accessibilityInputLabels([label])
      .accessibilityValue(spoken, isEnabled: isRequired || !value.isEmpty)
      .accessibilityHint(hint ?? "", isEnabled: hint?.isEmpty == false)
  }
}
