/// Keeps the two ends of relationships in step.
enum Links {
  /// Makes each target point back at the owner, and brings whichever is outside a context into the other's.
  static func connect(_ targets: [any PersistentModel], to owner: any PersistentModel, by property: _ModelProperty) {
    for target in targets {
      let inverses = owner.entity.inverses(of: property, in: target.entity)
      if let inverse = inverses.first, !inverses.contains(where: { $0.models(of: target).holds(owner) }) {
        let present = inverse.models(of: target)
        if inverse.link?._isToMany == false { disconnect(present, from: target, by: inverse) }
        inverse.setModels(present + [owner], of: target)
      }
      if target.modelContext == nil, !target.isDeleted { owner.modelContext?.admit(target) }
      if owner.modelContext == nil, !owner.isDeleted { target.modelContext?.admit(owner) }
    }
  }

  /// Makes each target stop pointing back at the owner.
  static func disconnect(_ targets: [any PersistentModel], from owner: any PersistentModel, by property: _ModelProperty)
  {
    for target in targets {
      for inverse in owner.entity.inverses(of: property, in: target.entity) {
        inverse.setModels(inverse.models(of: target).without([owner]), of: target)
      }
    }
  }

  /// Makes whatever pointed at one model point at another.
  static func redirect(
    from old: any PersistentModel, to new: any PersistentModel, among models: [any PersistentModel]
  ) {
    for model in models {
      for property in model.entity.relationships {
        let present = property.models(of: model)
        guard present.holds(old) else { continue }
        property.setModels(present.without([old, new]) + [new], of: model)
      }
    }
  }
}
