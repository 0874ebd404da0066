@_exported import Foundation
@_exported import Observation

/// Makes a class a model, whose stored properties are observed and whose relationships keep their inverses.
@attached(member, conformances: PersistentModel, names: named(_modelState), named(_modelProperties))
@attached(memberAttribute)
@attached(extension, conformances: PersistentModel)
public macro Model() = #externalMacro(module: "TintypeModelMacros", type: "Model")

/// Gives a model's property its storage and accessors. `@Model` applies it.
@attached(accessor, names: named(init), named(get), named(set))
@attached(peer, names: prefixed(_))
public macro _PersistedProperty() = #externalMacro(module: "TintypeModelMacros", type: "PersistedProperty")

/// Sets the options of a model's property. Only `unique` makes a difference in memory.
@attached(peer)
public macro Attribute(
  _ options: Schema.Attribute.Option..., originalName: String? = nil, hashModifier: String? = nil
) =
  #externalMacro(module: "TintypeModelMacros", type: "Mark")

/// Sets the inverse and the delete rule of a model's relationship. Its counts are not checked.
@attached(peer)
public macro Relationship(
  _ options: Schema.Relationship.Option..., deleteRule: Schema.Relationship.DeleteRule = .nullify,
  minimumModelCount: Int? = 0, maximumModelCount: Int? = 0, originalName: String? = nil, inverse: AnyKeyPath? = nil,
  hashModifier: String? = nil
) = #externalMacro(module: "TintypeModelMacros", type: "Mark")

/// Leaves a property out of its model, so that it is not observed either.
@attached(peer)
public macro Transient() = #externalMacro(module: "TintypeModelMacros", type: "Mark")

/// Names sets of properties whose values no two saved models share. The later model updates the earlier.
@freestanding(declaration)
public macro Unique<T: PersistentModel>(_ constraints: [PartialKeyPath<T>]...) =
  #externalMacro(module: "TintypeModelMacros", type: "Mark")

/// Asks for an index, which changes no result.
@freestanding(declaration)
public macro Index<T: PersistentModel>(_ indices: [PartialKeyPath<T>]...) =
  #externalMacro(module: "TintypeModelMacros", type: "Mark")

/// Gives an actor a context of its own, and `init(modelContainer:)`.
@attached(member, names: named(modelExecutor), named(modelContainer), named(init))
@attached(extension, conformances: ModelActor)
public macro ModelActor() = #externalMacro(module: "TintypeModelMacros", type: "ModelActor")
