/// A control that picks a colour: a swatch in a rainbow ring.
public struct ColorPicker<Label: View>: View {
  private let color: Color
  private let label: Label

  public init(selection: Binding<Color>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label) {
    color = selection.wrappedValue
    self.label = label()
  }

  public init(_ titleKey: LocalizedStringKey, selection: Binding<Color>, supportsOpacity: Bool = true)
  where Label == Text {
    self.init(selection: selection) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, selection: Binding<Color>, supportsOpacity: Bool = true)
  where Label == Text {
    self.init(selection: selection) { Text(title) }
  }

  public var body: some View {
    Primitive { context in
      let hues = (0...6).map { Color(hue: Double($0) / 6, saturation: 0.7, brightness: 0.92) }
      let row = labelledRow(label) {
        Circle().strokeBorder(AngularGradient(colors: hues, center: .center), lineWidth: 3)
          .overlay { Circle().fill(color).padding(5) }.frame(width: 28, height: 28).dimmedIfDisabled()
          .padding(.vertical, context.environment.isInListRow ? -4 : 0)
      }
      return context.control(.colorPicker, traits: .button, label: label) { $0.expand(row) }
    }
  }
}
