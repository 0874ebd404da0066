import Foundation

/// A control that leads to another screen.
public struct NavigationLink<Label: View, Destination: View>: View {
  private enum Target {
    case view(Destination, isActive: Binding<Bool>?)
    case value(AnyHashable?)
  }

  private let target: Target
  private let label: Label

  public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
    self.init(destination: destination(), label: label)
  }

  public init(destination: Destination, isActive: Binding<Bool>? = nil, @ViewBuilder label: () -> Label) {
    target = .view(destination, isActive: isActive)
    self.label = label()
  }

  public init(isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
    self.init(destination: destination(), isActive: isActive, label: label)
  }

  public init<V: Hashable>(destination: Destination, tag: V, selection: Binding<V?>, @ViewBuilder label: () -> Label) {
    let isActive = Binding(get: { selection.wrappedValue == tag }, set: { selection.wrappedValue = $0 ? tag : nil })
    self.init(destination: destination, isActive: isActive, label: label)
  }

  public init<V: Hashable>(
    tag: V, selection: Binding<V?>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label
  ) {
    self.init(destination: destination(), tag: tag, selection: selection, label: label)
  }

  public init<P: Hashable>(value: P?, @ViewBuilder label: () -> Label) where Destination == Never {
    target = .value(value.map { AnyHashable($0) })
    self.label = label()
  }

  public var body: some View {
    Primitive { outer in
      var context = outer
      if case .value(nil) = target { context.environment.isEnabled = false }
      let follow: Responder.Action = { [context] in self.follow(in: context) }
      let node = face(in: context, action: follow)
      let navigator = context.environment[NavigationSettings.self].navigator
      switch target {
      case .value(let value): node.traits[RowTraits.self].linkValue = value
      case .view(let destination, let isActive?):
        node.traits[RowTraits.self].isActiveLink = isActive.wrappedValue
        _ = node.pushing(destination, while: isActive, in: context)
      case .view(let destination, nil) where navigator?.link?.place == context.place:
        node.traits[RowTraits.self].isActiveLink = true
        navigator?.link?.destination = destination
      case .view: break
      }
      return [node]
    }
  }

  @MainActor private func face(in context: Context, action: @escaping Responder.Action) -> Node {
    // iOS dims a link that has no stack to push on, as it does a disabled one.
    let isStray = context.environment[NavigationSettings.self].navigator == nil
    guard context.environment.isInListRow else {
      let button = context.node(Button(action: action, label: { label }).disabled(isStray))
      button.traits[BarButtonTraits.self].isLink = true
      return button
    }
    let isEnabled = context.environment.isEnabled
    let title = context.child(0).control(.navigationLink, traits: .button, stacking: .horizontal) {
      isStray || !isEnabled ? $0.expand(label.opacity(0.5)) : $0.expand(label)
    }[0]
    let node = title.leadingOnwards(in: context.child(1))
    guard context.host.isInteractive, isEnabled else { return node.responding(in: context, with: action) }
    return node.responding(in: context, with: action).amended { output, _ in output.preferences[RowLink.self] = action }
  }

  @MainActor private func follow(in context: Context) {
    let navigator = context.environment[NavigationSettings.self].navigator
    if navigator == nil {
      EnvironmentValues.report("NavigationLink", "was tapped outside any stack, and leads nowhere.")
    }
    switch target {
    case .view(_, let isActive?): isActive.wrappedValue = true
    case .view(let destination, nil): navigator?.link = (context.place, destination)
    case .value(let value):
      guard let value, let navigator else { return }
      let selection = context.environment[ListSettings.self].selection
      let isSelectable = selection?.accepts(value) == true
      if isSelectable { selection?.set([value]) }
      guard !navigator.open(value), !isSelectable else { return }
      EnvironmentValues.report(
        "NavigationLink", "was tapped, but no navigationDestination takes a value of type \(type(of: value.base)).")
    }
  }
}

/// The first link in a list's row, which a tap anywhere on the row follows.
enum RowLink: PreferenceKey {
  static func reduce(value: inout Responder.Action?, nextValue: () -> Responder.Action?) {
    value = value ?? nextValue()
  }
}

extension NavigationLink where Label == Text {
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder destination: () -> Destination) {
    self.init(titleKey, destination: destination())
  }

  public init(_ titleKey: LocalizedStringKey, destination: Destination, isActive: Binding<Bool>? = nil) {
    self.init(destination: destination, isActive: isActive) { Text(titleKey) }
  }

  public init(_ titleKey: LocalizedStringKey, isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination) {
    self.init(titleKey, destination: destination(), isActive: isActive)
  }

  public init<P: Hashable>(_ titleKey: LocalizedStringKey, value: P?) where Destination == Never {
    self.init(value: value) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) {
    self.init(title, destination: destination())
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, destination: Destination, isActive: Binding<Bool>? = nil) {
    self.init(destination: destination, isActive: isActive) { Text(title) }
  }

  @_disfavoredOverload
  public init<P: Hashable>(_ title: some StringProtocol, value: P?) where Destination == Never {
    self.init(value: value) { Text(title) }
  }
}

extension NavigationLink {
  /// Changes nothing: in a split view, every link leads to the next column.
  public func isDetailLink(_ isDetailLink: Bool) -> some View { self }
}

/// How a screen comes in. A still picture shows it once it has.
public protocol NavigationTransition {}

/// The standard transition.
public struct AutomaticNavigationTransition: NavigationTransition {}
/// A transition that grows from a view.
public struct ZoomNavigationTransition: NavigationTransition {}

extension NavigationTransition where Self == AutomaticNavigationTransition {
  public static var automatic: Self { Self() }
}

extension NavigationTransition where Self == ZoomNavigationTransition {
  public static func zoom(sourceID: some Hashable, in namespace: Namespace.ID) -> Self { Self() }
}

extension View {
  /// Shows or hides the chevrons of the links inside.
  public func navigationLinkIndicatorVisibility(_ visibility: Visibility) -> some View {
    changingEnvironment { $0[ListSettings.self].hidesChevrons = visibility == .hidden }
  }

  /// Changes nothing in a still picture.
  public func navigationTransition(_ style: some NavigationTransition) -> some View { self }

  /// Changes nothing in a still picture.
  public func matchedTransitionSource(id: some Hashable, in namespace: Namespace.ID) -> some View { self }
}
