import Foundation

/// Presenting an alert or a dialog. Each takes SwiftUI's arguments and means the same.
extension View {
  /// The closures run only while it is presented, which the body that calls this then depends on.
  private func dialog(
    isAlert: Bool, title: Text?, while isPresented: Binding<Bool>, actions: () -> any View, message: () -> any View
  ) -> Modified {
    guard isPresented.wrappedValue else { return presenting(nil, while: isPresented) }
    let dialog = DialogPresentation(isAlert: isAlert, title: title, message: message(), actions: actions())
    return presenting(dialog, while: isPresented)
  }

  public func alert<M: View>(
    _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> M = { EmptyView() }
  ) -> some View {
    dialog(isAlert: true, title: title, while: isPresented, actions: actions, message: message)
  }

  public func alert<T>(
    _ title: Text, isPresented: Binding<Bool>, presenting data: T?, @ViewBuilder actions: (T) -> some View,
    @ViewBuilder message: (T) -> some View
  ) -> some View {
    dialog(
      isAlert: true, title: title, while: isPresented, actions: { data.map(actions) }, message: { data.map(message) })
  }

  public func alert<M: View>(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> M = { EmptyView() }
  ) -> some View {
    dialog(isAlert: true, title: Text(title), while: isPresented, actions: actions, message: message)
  }

  public func alert<T>(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: T?,
    @ViewBuilder actions: (T) -> some View, @ViewBuilder message: (T) -> some View
  ) -> some View {
    dialog(
      isAlert: true, title: Text(title), while: isPresented, actions: { data.map(actions) },
      message: { data.map(message) })
  }

  @_disfavoredOverload
  public func alert<M: View>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> M = { EmptyView() }
  ) -> some View {
    dialog(isAlert: true, title: Text(title), while: isPresented, actions: actions, message: message)
  }

  @_disfavoredOverload
  public func alert<T>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: T?,
    @ViewBuilder actions: (T) -> some View, @ViewBuilder message: (T) -> some View
  ) -> some View {
    dialog(
      isAlert: true, title: Text(title), while: isPresented, actions: { data.map(actions) },
      message: { data.map(message) })
  }

  public func confirmationDialog<M: View>(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> M = { EmptyView() }
  ) -> some View {
    dialog(
      isAlert: false, title: titleVisibility == .visible ? title : nil, while: isPresented, actions: actions,
      message: message)
  }

  public func confirmationDialog<T>(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: T?,
    @ViewBuilder actions: (T) -> some View, @ViewBuilder message: (T) -> some View
  ) -> some View {
    dialog(
      isAlert: false, title: titleVisibility == .visible ? title : nil, while: isPresented,
      actions: { data.map(actions) }, message: { data.map(message) })
  }

  public func confirmationDialog<M: View>(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> M = { EmptyView() }
  ) -> some View {
    dialog(
      isAlert: false, title: titleVisibility == .visible ? Text(title) : nil, while: isPresented, actions: actions,
      message: message)
  }

  public func confirmationDialog<T>(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: T?, @ViewBuilder actions: (T) -> some View, @ViewBuilder message: (T) -> some View
  ) -> some View {
    dialog(
      isAlert: false, title: titleVisibility == .visible ? Text(title) : nil, while: isPresented,
      actions: { data.map(actions) }, message: { data.map(message) })
  }

  @_disfavoredOverload
  public func confirmationDialog<M: View>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> M = { EmptyView() }
  ) -> some View {
    dialog(
      isAlert: false, title: titleVisibility == .visible ? Text(title) : nil, while: isPresented, actions: actions,
      message: message)
  }

  @_disfavoredOverload
  public func confirmationDialog<T>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: T?, @ViewBuilder actions: (T) -> some View, @ViewBuilder message: (T) -> some View
  ) -> some View {
    dialog(
      isAlert: false, title: titleVisibility == .visible ? Text(title) : nil, while: isPresented,
      actions: { data.map(actions) }, message: { data.map(message) })
  }

  public func alert<T>(
    _ title: Text, isPresented: Binding<Bool>, presenting data: T?, @ViewBuilder actions: (T) -> some View
  ) -> some View {
    alert(title, isPresented: isPresented, presenting: data, actions: actions) { _ in }
  }

  public func alert<T>(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: T?, @ViewBuilder actions: (T) -> some View
  ) -> some View {
    alert(title, isPresented: isPresented, presenting: data, actions: actions) { _ in }
  }

  @_disfavoredOverload
  public func alert<T>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: T?,
    @ViewBuilder actions: (T) -> some View
  ) -> some View {
    alert(title, isPresented: isPresented, presenting: data, actions: actions) { _ in }
  }

  public func confirmationDialog<T>(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: T?,
    @ViewBuilder actions: (T) -> some View
  ) -> some View {
    confirmationDialog(
      title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions
    ) { _ in }
  }

  public func confirmationDialog<T>(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: T?, @ViewBuilder actions: (T) -> some View
  ) -> some View {
    confirmationDialog(
      title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions
    ) { _ in }
  }

  @_disfavoredOverload
  public func confirmationDialog<T>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: T?, @ViewBuilder actions: (T) -> some View
  ) -> some View {
    confirmationDialog(
      title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions
    ) { _ in }
  }

  public func alert(isPresented: Binding<Bool>, error: (some LocalizedError)?, @ViewBuilder actions: () -> some View)
    -> some View
  {
    alert(isPresented: isPresented, error: error, actions: { _ in actions() }, message: { _ in })
  }

  public func alert<E: LocalizedError>(
    isPresented: Binding<Bool>, error: E?, @ViewBuilder actions: (E) -> some View,
    @ViewBuilder message: (E) -> some View
  ) -> some View {
    guard let error else { return presenting(nil, while: isPresented) }
    let title = Text(verbatim: error.errorDescription ?? error.localizedDescription)
    return dialog(
      isAlert: true, title: title, while: isPresented, actions: { actions(error) }, message: { message(error) })
  }
}
