import Foundation

/// What a button does, which decides its colour.
@nonexhaustive public enum ButtonRole: Hashable, Sendable { case destructive, cancel, confirm, close }

/// A control that starts an action.
public struct Button<Label: View> {
  private let configuration: PrimitiveButtonStyleConfiguration

  public init(role: ButtonRole? = nil, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
    configuration = PrimitiveButtonStyleConfiguration(role: role, label: _StylePart(label()), action: action)
  }
}

extension Button: View {
  public var body: some View {
    Primitive { context in
      let action = configuration.action
      if let item = context.item(ActionItem(label: configuration.label, role: configuration.role, action: action)) {
        return [item]
      }
      let nodes = context.control(.button, traits: .button, stacking: .horizontal) {
        $0.styled(configuration, standard: DefaultButtonStyle().makeBody)
      }
      return [nodes[0].responding(in: context, with: action)]
    }
  }
}

extension Button where Label == Text {
  public init(_ titleKey: LocalizedStringKey, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
    self.init(role: role, action: action) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
    self.init(role: role, action: action) { Text(title) }
  }
}

extension Button where Label == TintypeUI.Label<Text, Image> {
  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil,
    action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(titleKey, systemImage: systemImage) }
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
  }

  public init(
    _ titleKey: LocalizedStringKey, image: ImageResource, role: ButtonRole? = nil,
    action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(titleKey, image: image) }
  }

  /// Creates a button with the standard label for its role.
  public init(role: ButtonRole, action: @escaping @MainActor () -> Void) {
    switch role {
    case .destructive: self.init("Delete", systemImage: "trash", role: role, action: action)
    case .cancel: self.init("Cancel", systemImage: "xmark", role: role, action: action)
    case .confirm: self.init("Done", systemImage: "checkmark", role: role, action: action)
    case .close: self.init("Close", systemImage: "xmark", role: role, action: action)
    }
  }
}

extension Button where Label == PrimitiveButtonStyleConfiguration.Label {
  /// Creates the button that a style was given, in the next style outside it.
  public init(_ configuration: PrimitiveButtonStyleConfiguration) { self.configuration = configuration }
}

/// A button that starts and ends editing a list.
public struct EditButton: View {
  public init() {}

  public var body: some View {
    withEnvironment { environment in
      let mode = environment.editMode
      let isEditing = mode?.wrappedValue.isEditing == true
      let title = isEditing ? Text("Done").fontWeight(.semibold) : Text("Edit")
      Button(action: { mode?.wrappedValue = isEditing ? .inactive : .active }, label: { title })
    }
  }
}
