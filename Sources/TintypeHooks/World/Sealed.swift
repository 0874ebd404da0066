import TintypeBase

/// Tells whether something was made before the picture that is being drawn, and so must be left as it was found.
package struct Provenance: @unchecked Sendable {
  private weak var birthplace: World?

  package init() { birthplace = Self.changingWorld }

  /// What a global's initial value does is meant to last.
  private static var changingWorld: World? { World.current.flatMap { $0.isInitializingGlobal ? nil : $0 } }

  /// The picture whose changes must be undone, if there is one.
  fileprivate var borrower: World? { Self.changingWorld.flatMap { $0 === birthplace ? nil : $0 } }

  /// Runs `restore` when the picture ends, unless the thing is the picture's own.
  package func afterPicture(_ restore: @escaping () -> Void) { borrower?.restorations.append(restore) }
}

/// A value that a stand-in keeps for the process. A picture's changes to it end with the picture.
package final class Sealed<Value>: @unchecked Sendable {
  private let provenance: Provenance = Provenance()
  /// The lasting value, and then a copy for each picture that has changed it.
  private let layers: Locked<[(owner: ObjectIdentifier?, value: Value)]>

  package init(_ value: Value) { layers = Locked([(nil, value)]) }

  package var value: Value { layers.withLock { $0[$0.count - 1].value } }

  /// `edit` may run more than once: a change that is meant to last reaches every picture's copy too.
  package func change(_ edit: (inout Value) -> Void) {
    layers.withLock { layers in
      guard let world = provenance.borrower else {
        for index in layers.indices { edit(&layers[index].value) }
        return
      }
      let owner = ObjectIdentifier(world)
      if layers[layers.count - 1].owner != owner {
        layers.append((owner, layers[layers.count - 1].value))
        world.restorations.append { self.layers.withLock { $0.removeAll { $0.owner == owner } } }
      }
      edit(&layers[layers.count - 1].value)
    }
  }
}
