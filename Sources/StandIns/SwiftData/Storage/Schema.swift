/// The types of model that a container keeps. Any other is kept too.
public final class Schema: Sendable {
  /// The version of a schema.
  public struct Version: Hashable, Comparable, Codable, Sendable, CustomStringConvertible {
    public let major: Int
    public let minor: Int
    public let patch: Int

    public init(_ major: Int, _ minor: Int, _ patch: Int) {
      self.major = major
      self.minor = minor
      self.patch = patch
    }

    public var description: String { "\(major).\(minor).\(patch)" }

    public static func < (left: Self, right: Self) -> Bool {
      (left.major, left.minor, left.patch) < (right.major, right.minor, right.patch)
    }
  }

  /// A property that is no relationship.
  public enum Attribute {
    /// How a property is stored.
    public enum Option: Sendable {
      case unique, externalStorage, allowsCloudEncryption, preserveValueOnDeletion, ephemeral, spotlight
      case transformable(by: any Sendable)
    }
  }

  /// A property that holds other models.
  public enum Relationship {
    /// How a relationship is stored.
    public enum Option: Sendable { case unique }

    /// What deleting a model does to those that it holds.
    public enum DeleteRule: String, Sendable { case noAction, nullify, cascade, deny }
  }

  public let version: Version

  public init(_ types: [any PersistentModel.Type] = [], version: Version = Version(1, 0, 0)) { self.version = version }

  @_disfavoredOverload
  public init(_ types: any PersistentModel.Type..., version: Version = Version(1, 0, 0)) { self.version = version }
  public init(versionedSchema: any VersionedSchema.Type) { version = versionedSchema.versionIdentifier }
}

/// One version of an app's models.
public protocol VersionedSchema {
  static var models: [any PersistentModel.Type] { get }
  static var versionIdentifier: Schema.Version { get }
}

/// How old data is brought up to date. Every store begins empty, so no stage ever runs.
public protocol SchemaMigrationPlan {
  static var schemas: [any VersionedSchema.Type] { get }
  static var stages: [MigrationStage] { get }
}

/// A step from one version of a schema to the next.
public enum MigrationStage: @unchecked Sendable {
  case lightweight(fromVersion: any VersionedSchema.Type, toVersion: any VersionedSchema.Type)
  case custom(
    fromVersion: any VersionedSchema.Type, toVersion: any VersionedSchema.Type,
    willMigrate: ((ModelContext) throws -> Void)?, didMigrate: ((ModelContext) throws -> Void)?)
}
