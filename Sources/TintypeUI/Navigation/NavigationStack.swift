import Foundation

/// A screen under a navigation bar. Its root is drawn; a path that is not empty is reported.
public struct NavigationStack<Data, Root: View>: View {
  private let root: Root
  private let isAtRoot: Bool

  public init(@ViewBuilder root: () -> Root) where Data == NavigationPath {
    self.root = root()
    isAtRoot = true
  }

  public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> Root) where Data == NavigationPath {
    self.root = root()
    isAtRoot = path.wrappedValue.isEmpty
  }

  public init(path: Binding<Data>, @ViewBuilder root: () -> Root) where Data: Collection, Data.Element: Hashable {
    self.root = root()
    isAtRoot = path.wrappedValue.isEmpty
  }

  public var body: some View {
    Primitive { context in
      let screen = NavigationScreen.node(root, in: context) { $0.node(root) }
      return [isAtRoot ? screen : screen.diagnosed("NavigationStack", "has a path, but its root is drawn.")]
    }
  }
}

/// The older spelling of `NavigationStack`. Its first view is drawn, in one column.
public struct NavigationView<Content: View>: View {
  private let content: Content

  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View {
    Primitive { context in
      let screen = NavigationScreen.node(content, in: context) {
        $0.along(.vertical).expand(content).first ?? $0.node(EmptyView())
      }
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
  private var elements: [AnyHashable] = []

  public init() {}
  public init(_ elements: some Sequence<some Hashable>) { self.elements = elements.map { AnyHashable($0) } }

  public var count: Int { elements.count }
  public var isEmpty: Bool { elements.isEmpty }

  public mutating func append(_ value: some Hashable) { elements.append(AnyHashable(value)) }
  public mutating func removeLast(_ count: Int = 1) { elements.removeLast(min(max(0, count), elements.count)) }
}
