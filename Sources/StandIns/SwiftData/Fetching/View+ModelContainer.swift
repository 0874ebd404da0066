import SwiftUI

extension ModelContext {
  /// The context of a view that was given none.
  static let detached: ModelContext = ModelContext(mainOf: ModelStore(schema: Schema([]), configurations: []))
}

private enum ModelContextKey: EnvironmentKey {
  static var defaultValue: ModelContext { .detached }
}

extension EnvironmentValues {
  /// The context that queries read.
  public var modelContext: ModelContext {
    get { self[ModelContextKey.self] }
    set { self[ModelContextKey.self] = newValue }
  }
}

/// Makes a container that lasts as long as the view.
private struct OwnContainer: ViewModifier {
  private final class Holder {
    var context: ModelContext?
  }

  let make: () -> ModelContext
  @State private var holder: Holder = Holder()

  func body(content: Content) -> some View {
    let context = holder.context ?? make()
    holder.context = context
    return content.modelContext(context)
  }
}

extension View {
  /// Sets the context that the queries inside read.
  public func modelContext(_ context: ModelContext) -> some View { environment(\.modelContext, context) }

  /// Gives the queries inside a container's main context.
  public func modelContainer(_ container: ModelContainer) -> some View { modelContext(container.mainContext) }

  /// Gives the queries inside a new, empty container.
  public func modelContainer(
    for types: [any PersistentModel.Type], inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false, onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
  ) -> some View {
    modifier(
      OwnContainer {
        let configuration = ModelConfiguration(isStoredInMemoryOnly: inMemory)
        let context = ModelContext(mainOf: ModelStore(schema: Schema(types), configurations: [configuration]))
        context.autosaveEnabled = isAutosaveEnabled
        onSetup(.success(context.container))
        return context
      })
  }

  /// Gives the queries inside a new, empty container.
  public func modelContainer(
    for type: any PersistentModel.Type, inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false, onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
  ) -> some View {
    modelContainer(for: [type], inMemory: inMemory, isAutosaveEnabled: isAutosaveEnabled, onSetup: onSetup)
  }
}

/// An app's scenes are never run.
extension Scene {
  public func modelContainer(_ container: ModelContainer) -> some Scene { self }
  public func modelContainer(for types: [any PersistentModel.Type], inMemory: Bool = false) -> some Scene { self }
  public func modelContainer(for type: any PersistentModel.Type, inMemory: Bool = false) -> some Scene { self }
}
