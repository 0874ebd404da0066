/// An actor with a context of its own. `@ModelActor` makes an actor one.
public protocol ModelActor: Actor {
  nonisolated var modelContainer: ModelContainer { get }
  nonisolated var modelExecutor: any ModelExecutor { get }
}

extension ModelActor {
  public var modelContext: ModelContext { modelExecutor.modelContext }

  /// The model with an identifier, if it is of a type.
  public subscript<T: PersistentModel>(identifier: PersistentIdentifier, as type: T.Type) -> T? {
    modelContext.registeredModel(for: identifier)
  }
}

/// Holds a model actor's context. The actor runs as any other does.
public protocol ModelExecutor: Sendable {
  var modelContext: ModelContext { get }
}

/// The executor that `@ModelActor` uses.
public final class DefaultSerialModelExecutor: ModelExecutor {
  public let modelContext: ModelContext

  public init(modelContext: ModelContext) { self.modelContext = modelContext }
}
