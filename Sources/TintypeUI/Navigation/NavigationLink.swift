import Foundation

/// A control that leads to another screen, which is never built.
public struct NavigationLink<Label: View, Destination: View>: View {
  private let label: Label

  public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) { self.label = label() }

  public init(destination: Destination, isActive: Binding<Bool>? = nil, @ViewBuilder label: () -> Label) {
    self.label = label()
  }

  public init<P: Hashable>(value: P?, @ViewBuilder label: () -> Label) where Destination == Never {
    self.label = label()
  }

  public var body: some View {
    Primitive { context in
      guard context.environment.isInListRow else { return context.expand(Button(action: {}, label: { label })) }
      let nodes = context.control(.navigationLink, traits: .button, stacking: .horizontal) {
        context.environment.isEnabled ? $0.expand(label) : $0.expand(label.foregroundStyle(.tertiary))
      }
      nodes[0].traits[RowTraits.self].leadsOnwards = true
      return nodes
    }
  }
}

extension NavigationLink where Label == Text {
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder destination: () -> Destination) { label = Text(titleKey) }
  public init(_ titleKey: LocalizedStringKey, destination: Destination) { label = Text(titleKey) }
  public init<P: Hashable>(_ titleKey: LocalizedStringKey, value: P?) where Destination == Never {
    label = Text(titleKey)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) { label = Text(title) }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, destination: Destination) { label = Text(title) }

  @_disfavoredOverload
  public init<P: Hashable>(_ title: some StringProtocol, value: P?) where Destination == Never { label = Text(title) }
}

extension NavigationLink {
  /// Changes nothing in a still picture.
  public func isDetailLink(_ isDetailLink: Bool) -> some View { self }
}
