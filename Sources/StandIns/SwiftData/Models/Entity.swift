import TintypeBase

/// The stored properties of one type of model.
final class Entity: @unchecked Sendable {
  private static let known: Locked<[ObjectIdentifier: Entity]> = Locked([:])

  let properties: [_ModelProperty]
  let relationships: [_ModelProperty]
  private let type: any PersistentModel.Type

  private init(_ type: any PersistentModel.Type) {
    self.type = type
    properties = type._modelProperties
    relationships = properties.filter { $0.link != nil }
  }

  static func of(_ type: any PersistentModel.Type) -> Entity {
    known.entry(for: ObjectIdentifier(type)) { Entity(type) }
  }

  func property(at keyPath: AnyKeyPath) -> _ModelProperty? { properties.first { $0.keyPath == keyPath } }

  /// The relationships of another entity that lead back along one of this. Several can name the same inverse.
  ///
  /// One that nobody states is inferred if it is the only candidate each way, and both sides can be empty.
  func inverses(of property: _ModelProperty, in other: Entity) -> [_ModelProperty] {
    let stated = other.relationships.filter {
      $0.keyPath == property.statedInverse || $0.statedInverse == property.keyPath
    }
    guard stated.isEmpty, property.statedInverse == nil else { return stated }
    let outward = unpairedRelationships(to: other)
    let back = other.unpairedRelationships(to: self)
    let isInferred =
      other !== self && outward.count == 1 && back.count == 1 && (outward + back).allSatisfy(\.canBeEmpty)
    return isInferred ? back : []
  }

  private func unpairedRelationships(to other: Entity) -> [_ModelProperty] {
    relationships.filter { property in
      property.statedInverse == nil && property.link?._destination.includes(other.type) == true
        && !other.relationships.contains { $0.statedInverse == property.keyPath }
    }
  }

  /// One key for each uniqueness constraint. As in a database, nil equals nothing.
  func uniqueKeys(of model: any PersistentModel) -> [[AnyHashable]] {
    properties.flatMap(\.uniqueSets).compactMap { set in
      let values = set.compactMap { property(at: $0)?.read(model) }.compactMap(Self.hashable)
      return values.count == set.count ? set.map { AnyHashable($0) } + values : nil
    }
  }

  private static func hashable(_ value: Any) -> AnyHashable? {
    guard case Optional<Any>.some(let present) = value else { return nil }
    return present as? AnyHashable
  }
}

extension PersistentModel {
  static func includes(_ other: any PersistentModel.Type) -> Bool { other is Self.Type }
}
