import Foundation

/// Why a context cannot save.
public struct SwiftDataError: Error, Hashable, CustomStringConvertible {
  public let description: String

  public static let modelValidationFailure: Self = Self(
    description: "A deleted model has a relationship that denies it.")
  static let readOnly: Self = Self(description: "The container's configuration does not allow saving.")
}

extension ModelContext {
  /// Shows the context's insertions and deletions to the others. A new model updates one that has its unique values.
  public func save() throws {
    guard hasChanges else { return }
    guard store.configurations.contains(where: \.allowsSave) else { throw SwiftDataError.readOnly }
    guard !deletedModelsArray.contains(where: isDenied) else { throw SwiftDataError.modelValidationFailure }
    NotificationCenter.default.post(name: Self.willSave, object: self)
    mergeDuplicates()
    let changes = pending.value
    store.saved.change { $0 = ($0 + changes.inserted).without(changes.deleted) }
    pending.change { $0 = Pending() }
    for model in changes.deleted { model._modelState.move(to: nil, isDeleted: true) }
    // The main context's own queries have seen all this already.
    if self !== store.mainContext { store.noteChangeOfMembers() }
    NotificationCenter.default.post(name: Self.didSave, object: self)
  }

  /// Undoes all that has not been saved.
  public func rollback() {
    let changes = pending.value
    for edit in changes.edits.reversed() { edit.undo() }
    for model in changes.deleted { model._modelState.move(to: self) }
    for model in changes.inserted { model._modelState.move(to: nil) }
    pending.change { $0 = Pending() }
    store.noteChangeOfMembers()
  }

  /// Runs a closure, and then saves.
  public func transaction(block: () throws -> Void) throws {
    try block()
    try save()
  }

  /// Does nothing, since every change takes effect at once.
  public func processPendingChanges() {}

  /// As on iOS, an automatic save that fails is passed over.
  func autosave() { if autosaveEnabled { try? save() } }

  private func isDenied(_ model: any PersistentModel) -> Bool {
    model.entity.relationships.contains { property in
      property.deleteRule == .deny && property.models(of: model).contains { !$0.isDeleted }
    }
  }

  private func mergeDuplicates() {
    guard !insertedModelsArray.isEmpty else { return }
    let all = members
    var owners: [[AnyHashable]: any PersistentModel] = [:]
    for model in all {
      let keys = model.entity.uniqueKeys(of: model)
      let earlier = keys.lazy.compactMap { owners[$0] }.first
      for key in keys { owners[key] = earlier ?? model }
      guard let earlier, type(of: earlier) == type(of: model) else { continue }
      for property in model.entity.properties {
        if property.link?._isToMany == true {
          let held = property.models(of: earlier)
          property.setModels(held + property.models(of: model).without(held), of: earlier)
        } else {
          property.write(earlier, property.read(model))
        }
      }
      Links.redirect(from: model, to: earlier, among: all)
      pending.change { $0.deleted.append(model) }
      store.noteChangeOfMembers()
    }
  }
}
