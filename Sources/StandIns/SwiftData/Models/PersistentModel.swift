import Foundation
import Observation
import TintypeHooks

/// An object that a context keeps. `@Model` makes a class one.
public protocol PersistentModel: AnyObject, Observable, Hashable, Identifiable, _ModelLink {
  var _modelState: _ModelState { get }
  static var _modelProperties: [_ModelProperty] { get }
}

/// What a model knows of itself, beside its properties.
public final class _ModelState: @unchecked Sendable {
  let identifier: PersistentIdentifier
  let registrar: ObservationRegistrar = ObservationRegistrar()
  let provenance: Provenance = Provenance()
  private(set) weak var context: ModelContext?
  private(set) var isDeleted: Bool = false

  public init(entity: String) { identifier = PersistentIdentifier(entityName: entity, serial: UUID()) }

  func move(to destination: ModelContext?, isDeleted: Bool = false) {
    provenance.afterPicture { [weak context, wasDeleted = self.isDeleted] in
      self.context = context
      self.isDeleted = wasDeleted
    }
    context = destination
    self.isDeleted = isDeleted
  }
}

/// Names one model for as long as its picture lasts.
public struct PersistentIdentifier: Hashable, Identifiable, Comparable, Codable, Sendable {
  public let entityName: String
  let serial: UUID

  public var id: UUID { serial }
  public var storeIdentifier: String? { nil }

  public static func < (left: Self, right: Self) -> Bool { left.serial < right.serial }
}

extension PersistentModel {
  public var persistentModelID: PersistentIdentifier { _modelState.identifier }
  public var id: PersistentIdentifier { persistentModelID }
  public var modelContext: ModelContext? { _modelState.context }
  public var isDeleted: Bool { _modelState.isDeleted }
  public var hasChanges: Bool { modelContext?.hasChanges(to: self) ?? false }

  public static func == (left: Self, right: Self) -> Bool { left === right }
  public func hash(into hasher: inout Hasher) { hasher.combine(persistentModelID) }

  var entity: Entity { Entity.of(type(of: self)) }
}
