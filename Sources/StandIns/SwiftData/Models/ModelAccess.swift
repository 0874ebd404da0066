import Observation

/// What the accessors of a model's properties call.
extension _ModelState {
  public static func noteRead<Model: PersistentModel, Value>(of keyPath: KeyPath<Model, Value>, in model: Model) {
    model._modelState.registrar.access(model, keyPath: keyPath)
  }

  public static func set<Model: PersistentModel, Value>(
    _ value: Value, at storage: ReferenceWritableKeyPath<Model, Value>, of model: Model,
    as keyPath: KeyPath<Model, Value>
  ) {
    let old = model[keyPath: storage]
    store(value, at: storage, of: model, as: keyPath)
    guard let before = (old as? any _ModelLink)?._models, let property = model.entity.property(at: keyPath) else {
      return
    }
    let after = property.models(of: model)
    Links.disconnect(before.without(after), from: model, by: property)
    Links.connect(after.without(before), to: model, by: property)
  }

  /// Changes one value, and tells all who watch or must undo it.
  static func store<Model: PersistentModel, Value>(
    _ value: Value, at storage: ReferenceWritableKeyPath<Model, Value>, of model: Model,
    as keyPath: KeyPath<Model, Value>
  ) {
    let state = model._modelState
    let old = model[keyPath: storage]
    // A body that sets what is already there would otherwise run for ever.
    if let comparable = old as? any Equatable, comparable.isPlainly(value) { return }
    state.provenance.afterPicture { model[keyPath: storage] = old }
    state.context?.noteEdit(of: model) { store(old, at: storage, of: model, as: keyPath) }
    state.registrar.withMutation(of: model, keyPath: keyPath) { model[keyPath: storage] = value }
  }
}

extension Equatable {
  /// A type's own `==` may compare only an identifier, so only the plainest are asked.
  fileprivate func isPlainly(_ other: Any) -> Bool {
    (Self.self is any LosslessStringConvertible.Type || Self.self is any _ModelLink.Type) && self == other as? Self
  }
}

extension [any PersistentModel] {
  func without(_ others: [any PersistentModel]) -> [any PersistentModel] {
    let leftOut = Set(others.map { ObjectIdentifier($0) })
    return filter { !leftOut.contains(ObjectIdentifier($0)) }
  }

  func holds(_ model: any PersistentModel) -> Bool { contains { $0 === model } }
}
