import Foundation

/// A model, an optional one or an array of them: the value of a relationship.
public protocol _ModelLink {
  static var _destination: any PersistentModel.Type { get }
  static var _isToMany: Bool { get }
  var _models: [any PersistentModel] { get }
  /// The result is nil if the type cannot be empty.
  static func _holding(_ models: [any PersistentModel]) -> Self?
}

extension PersistentModel {
  public static var _destination: any PersistentModel.Type { Self.self }
  public static var _isToMany: Bool { false }
  public var _models: [any PersistentModel] { [self] }
  public static func _holding(_ models: [any PersistentModel]) -> Self? { models.last as? Self }
}

extension Optional: _ModelLink where Wrapped: _ModelLink {
  public static var _destination: any PersistentModel.Type { Wrapped._destination }
  public static var _isToMany: Bool { Wrapped._isToMany }
  public var _models: [any PersistentModel] { self?._models ?? [] }
  public static func _holding(_ models: [any PersistentModel]) -> Self? { .some(Wrapped._holding(models)) }
}

extension Array: _ModelLink where Element: PersistentModel {
  public static var _destination: any PersistentModel.Type { Element.self }
  public static var _isToMany: Bool { true }
  public var _models: [any PersistentModel] { self }
  public static func _holding(_ models: [any PersistentModel]) -> Self? { models.compactMap { $0 as? Element } }
}

/// One stored property of a model, as `@Model` lists it.
public final class _ModelProperty {
  let keyPath: AnyKeyPath
  let link: (any _ModelLink.Type)?
  let deleteRule: Schema.Relationship.DeleteRule
  let statedInverse: AnyKeyPath?
  /// The sets of properties, of which this is the first, that must be unique together.
  let uniqueSets: [[AnyKeyPath]]
  /// These two neither tell observers of a read nor mend an inverse.
  let read: (any PersistentModel) -> Any
  let write: (any PersistentModel, Any) -> Void

  public init<Model: PersistentModel, Value>(
    _ keyPath: KeyPath<Model, Value>, storage: ReferenceWritableKeyPath<Model, Value>,
    uniqueSets: [[PartialKeyPath<Model>]] = [], deleteRule: Schema.Relationship.DeleteRule = .nullify,
    inverse: AnyKeyPath? = nil
  ) {
    self.keyPath = keyPath
    self.uniqueSets = uniqueSets
    self.deleteRule = deleteRule
    link = Value.self as? any _ModelLink.Type
    statedInverse = inverse
    read = { unsafeDowncast($0 as AnyObject, to: Model.self)[keyPath: storage] }
    write = { model, value in
      guard let value = value as? Value else { return }
      _ModelState.store(value, at: storage, of: unsafeDowncast(model as AnyObject, to: Model.self), as: keyPath)
    }
  }

  func models(of owner: any PersistentModel) -> [any PersistentModel] {
    (read(owner) as? any _ModelLink)?._models ?? []
  }

  /// A relationship that is not optional keeps its model, since it cannot be left without.
  func setModels(_ models: [any PersistentModel], of owner: any PersistentModel) {
    if let value = link?._holding(models) { write(owner, value) }
  }

  var canBeEmpty: Bool { link?._holding([]) != nil }
}
