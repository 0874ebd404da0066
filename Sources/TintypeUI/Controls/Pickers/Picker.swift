import Foundation

/// A control that picks one of some tagged views.
public struct Picker<Label: View, SelectionValue: Hashable, Content: View>: View {
  private let choices: Choices

  public init(selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
  {
    choices = Choices(label: AnyView(label()), content: AnyView(content()), selection: selection.wrappedValue) { tag in
      if let value = tag.base as? SelectionValue { selection.wrappedValue = value }
    }
  }

  public init(selection: Binding<SelectionValue>, label: Label, @ViewBuilder content: () -> Content) {
    self.init(selection: selection, content: content) { label }
  }

  public init(_ titleKey: LocalizedStringKey, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content)
  where Label == Text {
    self.init(selection: selection, content: content) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content)
  where Label == Text {
    self.init(selection: selection, content: content) { Text(title) }
  }

  public var body: some View { Primitive { choices.expand(in: $0) } }
}

/// A look for pickers. As in SwiftUI, only the built-in ones exist.
public protocol PickerStyle {}

enum PickerLook: EnvironmentKey {
  case menu, segmented, inline, wheel, navigationLink

  static var defaultValue: PickerLook { .menu }
}

/// Whether `.menu` was asked for by name, which tints the value in a list too.
enum IsMenuPickerChosen: EnvironmentKey {
  static var defaultValue: Bool { false }
}

/// The chosen view, and a sign that it opens a menu.
public struct MenuPickerStyle: PickerStyle {
  var isAutomatic: Bool = false

  public init() {}
}
/// The style that suits the picker's place, which on iOS is a menu.
public typealias DefaultPickerStyle = MenuPickerStyle
/// Every view, side by side.
public struct SegmentedPickerStyle: PickerStyle { public init() {} }
/// A row for each view in a list, and elsewhere a wheel.
public struct InlinePickerStyle: PickerStyle { public init() {} }
/// The views on a drum that turns.
public struct WheelPickerStyle: PickerStyle { public init() {} }
/// The chosen view, and a sign that it leads to another screen.
public struct NavigationLinkPickerStyle: PickerStyle { public init() {} }

extension PickerStyle where Self == MenuPickerStyle {
  public static var automatic: Self {
    var style = Self()
    style.isAutomatic = true
    return style
  }

  public static var menu: Self { Self() }
}

extension PickerStyle where Self == SegmentedPickerStyle {
  public static var segmented: Self { Self() }
  public static var palette: Self { Self() }
}

extension PickerStyle where Self == InlinePickerStyle {
  public static var inline: Self { Self() }
}

extension PickerStyle where Self == WheelPickerStyle {
  public static var wheel: Self { Self() }
}

extension PickerStyle where Self == NavigationLinkPickerStyle {
  public static var navigationLink: Self { Self() }
}

extension View {
  /// Sets the style of the pickers inside.
  public func pickerStyle(_ style: some PickerStyle) -> some View {
    let look: PickerLook =
      switch style {
      case is SegmentedPickerStyle: .segmented
      case is InlinePickerStyle: .inline
      case is WheelPickerStyle: .wheel
      case is NavigationLinkPickerStyle: .navigationLink
      default: .menu
      }
    let isChosen = (style as? MenuPickerStyle)?.isAutomatic == false
    return changingEnvironment { environment in
      environment[PickerLook.self] = look
      environment[IsMenuPickerChosen.self] = isChosen
    }
  }
}
