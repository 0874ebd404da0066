import Foundation
import Observation
import TintypeHooks
import TintypeUI

/// A store of models, in memory. What a picture does to one that was made before it is undone when the picture ends.
public final class ModelContainer: Equatable, @unchecked Sendable {
  public let mainContext: ModelContext

  public var schema: Schema { mainContext.store.schema }
  public var configurations: Set<ModelConfiguration> { mainContext.store.configurations }

  public init(
    for schema: Schema, migrationPlan: (any SchemaMigrationPlan.Type)? = nil, configurations: [ModelConfiguration]
  ) throws {
    for configuration in configurations where !configuration.isStoredInMemoryOnly {
      guard FileManager.default.fileExists(atPath: configuration.url.path) else { continue }
      EnvironmentValues.report("ModelContainer", "does not read \(configuration.url.lastPathComponent), and is empty.")
    }
    mainContext = ModelContext(mainOf: ModelStore(schema: schema, configurations: configurations))
  }

  public convenience init(
    for schema: Schema, migrationPlan: (any SchemaMigrationPlan.Type)? = nil, configurations: ModelConfiguration...
  ) throws {
    try self.init(for: schema, migrationPlan: migrationPlan, configurations: configurations)
  }

  public convenience init(
    for types: any PersistentModel.Type..., migrationPlan: (any SchemaMigrationPlan.Type)? = nil,
    configurations: ModelConfiguration...
  ) throws {
    try self.init(for: Schema(types), migrationPlan: migrationPlan, configurations: configurations)
  }

  init(mainContext: ModelContext) { self.mainContext = mainContext }

  /// Deletes every model.
  public func deleteAllData() { mainContext.deleteEverything() }

  /// Deletes every model.
  public func erase() throws { deleteAllData() }

  public static func == (left: ModelContainer, right: ModelContainer) -> Bool { left.mainContext == right.mainContext }
}

/// What the contexts of one container share.
final class ModelStore: Observable, @unchecked Sendable {
  let schema: Schema
  let configurations: Set<ModelConfiguration>
  /// In the order in which they were saved.
  let saved: Sealed<[any PersistentModel]> = Sealed([])
  weak var mainContext: ModelContext?
  /// Counts every change, so that a query knows when its last result will do.
  private(set) var edition: Int = 0
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  init(schema: Schema, configurations: [ModelConfiguration]) {
    self.schema = schema
    self.configurations = configurations.isEmpty ? [ModelConfiguration(nil)] : Set(configurations)
  }

  func noteReadOfMembers() { registrar.access(self, keyPath: \.edition) }
  func noteChangeOfMembers() { registrar.withMutation(of: self, keyPath: \.edition) { edition += 1 } }
  func noteEdit() { edition += 1 }
}
