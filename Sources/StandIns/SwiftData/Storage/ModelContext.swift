import Foundation
import TintypeHooks

/// Inserts, deletes and fetches models.
///
/// Other contexts see its insertions and deletions once it saves. Unlike on iOS they share its very objects, and so see
/// an edit at once.
public final class ModelContext: Equatable, @unchecked Sendable {
  /// What has not been saved.
  struct Pending {
    var inserted: [any PersistentModel] = []
    var deleted: [any PersistentModel] = []
    var edits: [(model: any PersistentModel, undo: () -> Void)] = []
  }

  public static let willSave: Notification.Name = Notification.Name("ModelContext.willSave")
  public static let didSave: Notification.Name = Notification.Name("ModelContext.didSave")

  /// Whether the context saves before a query or another context reads.
  public var autosaveEnabled: Bool
  public var author: String?

  let store: ModelStore
  let pending: Sealed<Pending> = Sealed(Pending())
  /// Nil for the main context itself, which must not keep itself alive.
  private let main: ModelContext?

  public init(_ container: ModelContainer) {
    main = container.mainContext
    store = container.mainContext.store
    autosaveEnabled = false
  }

  init(mainOf store: ModelStore) {
    self.store = store
    main = nil
    autosaveEnabled = true
    store.mainContext = self
  }

  public var container: ModelContainer { ModelContainer(mainContext: main ?? self) }
  public var insertedModelsArray: [any PersistentModel] { pending.value.inserted }
  public var deletedModelsArray: [any PersistentModel] { pending.value.deleted }

  public var changedModelsArray: [any PersistentModel] {
    var seen: Set<ObjectIdentifier> = []
    let edited = pending.value.edits.map(\.model).filter { seen.insert(ObjectIdentifier($0)).inserted }
    return edited.without(insertedModelsArray + deletedModelsArray)
  }

  public var hasChanges: Bool {
    let pending = pending.value
    return !(pending.inserted.isEmpty && pending.deleted.isEmpty && pending.edits.isEmpty)
  }

  /// Adds a model, with all that its relationships reach.
  public func insert(_ model: some PersistentModel) { admit(model) }

  /// Removes a model, and follows the delete rules of its relationships.
  public func delete(_ model: some PersistentModel) { remove(model) }

  /// Removes the models of a type, or those of them that match.
  public func delete<T: PersistentModel>(
    model: T.Type, where predicate: Predicate<T>? = nil, includeSubclasses: Bool = true
  ) throws {
    let found = try fetch(FetchDescriptor(predicate: predicate))
    for model in found where includeSubclasses || type(of: model) == T.self { remove(model) }
  }

  public static func == (left: ModelContext, right: ModelContext) -> Bool { left === right }

  /// Every model that the context can see, oldest first.
  var members: [any PersistentModel] {
    let pending = pending.value
    return (store.saved.value + pending.inserted).without(pending.deleted)
  }

  func admit(_ model: any PersistentModel) {
    guard model.modelContext?.store !== store || model.isDeleted else { return }
    let wasDeleted = pending.value.deleted.holds(model)
    let isKnown = wasDeleted || model.modelContext == nil && store.saved.value.holds(model)
    model._modelState.move(to: self)
    pending.change { pending in
      if wasDeleted { pending.deleted = pending.deleted.without([model]) }
      if !isKnown { pending.inserted.append(model) }
    }
    store.noteChangeOfMembers()
    // An initialiser sets relationships before there is a model for their inverses to hold.
    for property in model.entity.relationships { Links.connect(property.models(of: model), to: model, by: property) }
  }

  func remove(_ model: any PersistentModel) {
    guard !model.isDeleted else { return }
    model._modelState.move(to: self, isDeleted: true)
    pending.change { $0.deleted.append(model) }
    store.noteChangeOfMembers()
    for property in model.entity.relationships {
      let held = property.models(of: model)
      switch property.deleteRule {
      case .cascade: for other in held { remove(other) }
      case .nullify: Links.disconnect(held, from: model, by: property)
      case .deny, .noAction: break
      }
    }
  }

  func deleteEverything() {
    for model in members { model._modelState.move(to: nil, isDeleted: true) }
    pending.change { $0 = Pending() }
    store.saved.change { $0 = [] }
    store.noteChangeOfMembers()
  }

  func noteEdit(of model: any PersistentModel, undo: @escaping () -> Void) {
    pending.change { $0.edits.append((model, undo)) }
    store.noteEdit()
  }

  func hasChanges(to model: any PersistentModel) -> Bool {
    (insertedModelsArray + deletedModelsArray + changedModelsArray).holds(model)
  }
}
