import SwiftUI

extension AppIntent {
  /// Performs the intent in a task. As in a widget, an error changes nothing.
  @MainActor fileprivate func start() { Task { _ = try? await perform() } }
}

/// Buttons that perform an intent. Each takes SwiftUI's arguments and means the same.
extension Button {
  @MainActor public init(role: ButtonRole? = nil, intent: some AppIntent, @ViewBuilder label: () -> Label) {
    self.init(role: role, action: { intent.start() }, label: label)
  }

  @MainActor public init(_ title: LocalizedStringKey, role: ButtonRole? = nil, intent: some AppIntent)
  where Label == Text {
    self.init(role: role, intent: intent) { Text(title) }
  }

  @MainActor public init(
    _ title: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil, intent: some AppIntent
  ) where Label == SwiftUI.Label<Text, Image> {
    self.init(role: role, intent: intent) { Label(title, systemImage: systemImage) }
  }

  @_disfavoredOverload
  @MainActor public init(_ title: some StringProtocol, role: ButtonRole? = nil, intent: some AppIntent)
  where Label == Text {
    self.init(role: role, intent: intent) { Text(title) }
  }

  @_disfavoredOverload
  @MainActor public init(
    _ title: some StringProtocol, systemImage: String, role: ButtonRole? = nil, intent: some AppIntent
  ) where Label == SwiftUI.Label<Text, Image> {
    self.init(role: role, intent: intent) { Label(title, systemImage: systemImage) }
  }
}

/// Toggles that perform an intent. Each takes SwiftUI's arguments and means the same.
extension Toggle {
  public init(isOn: Bool, intent: some AppIntent, @ViewBuilder label: () -> Label) {
    self.init(isOn: Binding(get: { isOn }, set: { _ in intent.start() }), label: label)
  }

  public init(_ title: LocalizedStringKey, isOn: Bool, intent: some AppIntent) where Label == Text {
    self.init(isOn: isOn, intent: intent) { Text(title) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, isOn: Bool, intent: some AppIntent) where Label == Text {
    self.init(isOn: isOn, intent: intent) { Text(title) }
  }
}
