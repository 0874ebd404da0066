import TintypeHooks

/// What expansion needs to know about a team's type. Reflection is slow, so it is worked out once.
@MainActor
final class TypeDescription {
  struct Property {
    let type: any DynamicProperty.Type
    let builtInType: (any BindableProperty.Type)?
    let offset: Int
  }

  private static var known: [ObjectIdentifier: TypeDescription] = [:]

  /// Without its module or generic arguments.
  let name: String
  let dynamicProperties: [Property]

  private init(_ type: Any.Type) {
    name = String(String(describing: type).prefix { $0 != "<" })
    dynamicProperties = StoredProperty.all(of: type).compactMap { stored in
      guard let dynamic = stored.type as? any DynamicProperty.Type else { return nil }
      return Property(type: dynamic, builtInType: dynamic as? any BindableProperty.Type, offset: stored.offset)
    }
  }

  static func of<T>(_ value: T) -> TypeDescription { of(type: T.self) }

  static func of(type: Any.Type) -> TypeDescription {
    if let description = known[ObjectIdentifier(type)] { return description }
    let description = TypeDescription(type)
    known[ObjectIdentifier(type)] = description
    return description
  }

  var holdsState: Bool {
    dynamicProperties.contains { property in
      property.type is any StatefulProperty.Type
        || !(property.type is AnyClass) && Self.of(type: property.type).holdsState
    }
  }
}
