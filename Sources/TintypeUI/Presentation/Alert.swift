import Foundation

/// A message with buttons, in the older spelling.
public struct Alert {
  /// One of an alert's buttons.
  public struct Button {
    fileprivate let label: Text
    fileprivate let role: ButtonRole?
    fileprivate let action: (() -> Void)?

    public static func `default`(_ label: Text, action: (() -> Void)? = nil) -> Button {
      Button(label: label, role: nil, action: action)
    }

    public static func destructive(_ label: Text, action: (() -> Void)? = nil) -> Button {
      Button(label: label, role: .destructive, action: action)
    }

    public static func cancel(_ label: Text, action: (() -> Void)? = nil) -> Button {
      Button(label: label, role: .cancel, action: action)
    }

    public static func cancel(_ action: (() -> Void)? = nil) -> Button { cancel(Text("Cancel"), action: action) }
  }

  fileprivate let parts: ActionSheet

  public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {
    parts = ActionSheet(title: title, message: message, buttons: dismissButton.map { [$0] } ?? [])
  }

  public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {
    parts = ActionSheet(title: title, message: message, buttons: [primaryButton, secondaryButton])
  }
}

/// A dialog, in the older spelling.
public struct ActionSheet {
  public typealias Button = Alert.Button

  private let title: Text
  private let message: Text?
  private let buttons: [Button]

  public init(title: Text, message: Text? = nil, buttons: [Button] = [.cancel()]) {
    self.title = title
    self.message = message
    self.buttons = buttons
  }

  @MainActor fileprivate func dialog(isAlert: Bool) -> DialogPresentation {
    let actions = ForEach(buttons.indices, id: \.self) { [buttons] index in
      TintypeUI.Button(role: buttons[index].role, action: { buttons[index].action?() }, label: { buttons[index].label })
    }
    return DialogPresentation(isAlert: isAlert, title: title, message: message, actions: actions)
  }
}

/// The older ways to present a dialog. Each takes SwiftUI's arguments and means the same.
extension View {
  func presenting(_ dialog: DialogPresentation?, while isPresented: Binding<Bool>) -> Modified {
    presenting(while: isPresented) { dialog }
  }

  public func alert(isPresented: Binding<Bool>, content: () -> Alert) -> some View {
    presenting(isPresented.wrappedValue ? content().parts.dialog(isAlert: true) : nil, while: isPresented)
  }

  public func alert<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> Alert) -> some View {
    presenting(item.wrappedValue.map(content)?.parts.dialog(isAlert: true), while: item.presence())
  }

  public func actionSheet(isPresented: Binding<Bool>, content: () -> ActionSheet) -> some View {
    presenting(isPresented.wrappedValue ? content().dialog(isAlert: false) : nil, while: isPresented)
  }

  public func actionSheet<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> ActionSheet) -> some View {
    presenting(item.wrappedValue.map(content)?.dialog(isAlert: false), while: item.presence())
  }
}
