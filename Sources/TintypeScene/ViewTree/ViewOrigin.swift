/// What a view is, whatever it is called. A team's own `Text` or `Toggle` is not the stock one.
package enum ViewOrigin: Equatable, Sendable {
  /// The built-in views that some rule treats in a way of their own. Each value is the view's label.
  package enum Stock: String, Sendable {
    case text = "Text"
    case image = "Image"
    case label = "Label"
    case labeledContent = "LabeledContent"
    case button = "Button"
    case navigationLink = "NavigationLink"
    case tab = "Tab"
    case toggle = "Toggle"
    case stepper = "Stepper"
    case slider = "Slider"
    case gauge = "Gauge"
    case progressView = "ProgressView"
    case picker = "Picker"
    case segment = "Segment"
    case datePicker = "DatePicker"
    case colorPicker = "ColorPicker"
    case textField = "TextField"
    case secureField = "SecureField"
    case textEditor = "TextEditor"
    case disclosureGroup = "DisclosureGroup"
    case background
    case overlay
  }

  case stock(Stock)
  /// A team's view, any other built-in one, or one that was read from a file.
  case other

  package func isAny(of kinds: Set<Stock>) -> Bool {
    if case .stock(let kind) = self { kinds.contains(kind) } else { false }
  }
}
