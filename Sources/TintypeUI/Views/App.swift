/// An app. It compiles, and is never run.
@MainActor @preconcurrency
public protocol App {
  associatedtype Body: Scene

  @SceneBuilder @MainActor @preconcurrency var body: Body { get }

  @MainActor @preconcurrency init()
}

/// A part of an app's interface.
@MainActor @preconcurrency
public protocol Scene {}

/// Builds an app's scenes from the statements of a closure.
@resultBuilder
public enum SceneBuilder {
  public static func buildBlock<First: Scene>(_ first: First, _ others: any Scene...) -> First { first }
}

/// An app's windows.
public struct WindowGroup<Content: View>: Scene {
  public init(_ title: String? = nil, id: String? = nil, @ViewBuilder content: () -> Content) {}
}
