import Foundation

/// Screens under a navigation bar, of which the last is drawn.
public struct NavigationStack<Data, Root: View>: View {
  private let root: Root
  private let path: Binding<[AnyHashable]>?

  public init(@ViewBuilder root: () -> Root) where Data == NavigationPath {
    self.root = root()
    path = nil
  }

  public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> Root) where Data == NavigationPath {
    self.root = root()
    self.path = path.elements
  }

  public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
  where Data: RangeReplaceableCollection, Data.Element: Hashable {
    self.root = root()
    self.path = Binding(
      get: { path.wrappedValue.map { AnyHashable($0) } },
      set: { values in
        let elements = values.compactMap { $0.base as? Data.Element }
        guard elements.count < values.count else { return path.wrappedValue = Data(elements) }
        EnvironmentValues.report("NavigationLink", "has a value that a path of \(Data.Element.self) cannot hold.")
      })
  }

  public var body: some View {
    Primitive { context in
      // Measured: a stack inside another adds its title and items to the outer one's bar.
      if path == nil, context.environment[NavigationSettings.self].isInStack { return [context.child(1).node(root)] }
      let inner = context.child(1).changing { $0[NavigationSettings.self].isInStack = true }
      return [ScreenStack(path: path ?? context.child(0).state([])).node(root, in: inner)]
    }
  }
}

/// The older spelling of `NavigationStack`. Its first view is drawn, in one column.
public struct NavigationView<Content: View>: View {
  private let content: Content

  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View {
    Primitive { context in
      let first = Modified { Array($0.expand(content).prefix(1)) }
      let screen = ScreenStack(path: context.child(0).state([])).node(first, in: context.child(1))
      let hasColumns =
        context.environment.horizontalSizeClass == .regular && !context.environment[IsStackedNavigation.self]
      return [
        hasColumns ? screen.diagnosed("NavigationView", "is drawn as one column, where iOS would show two.") : screen
      ]
    }
  }
}

private enum IsStackedNavigation: EnvironmentKey {
  static var defaultValue: Bool { false }
}

/// A look for `NavigationView`.
public protocol NavigationViewStyle {}
/// One column on every device.
public struct StackNavigationViewStyle: NavigationViewStyle { public init() {} }
/// Columns where there is room.
public struct DefaultNavigationViewStyle: NavigationViewStyle { public init() {} }

extension NavigationViewStyle where Self == StackNavigationViewStyle {
  public static var stack: Self { Self() }
}

extension NavigationViewStyle where Self == DefaultNavigationViewStyle {
  public static var automatic: Self { Self() }
  public static var columns: Self { Self() }
}

extension View {
  /// Sets the style of the navigation views inside.
  public func navigationViewStyle(_ style: some NavigationViewStyle) -> some View {
    changingEnvironment { $0[IsStackedNavigation.self] = style is StackNavigationViewStyle }
  }
}

/// The screens above a navigation stack's root.
public struct NavigationPath: Equatable {
  fileprivate var elements: [AnyHashable] = []

  public init() {}
  public init(_ elements: some Sequence<some Hashable>) { self.elements = elements.map { AnyHashable($0) } }

  public var count: Int { elements.count }
  public var isEmpty: Bool { elements.isEmpty }

  public mutating func append(_ value: some Hashable) { elements.append(AnyHashable(value)) }
  public mutating func removeLast(_ count: Int = 1) { elements.removeLast(min(max(0, count), elements.count)) }
}
