import Foundation

/// Where a container would keep its models. Here every container is in memory, and begins empty.
public struct ModelConfiguration: Hashable, Sendable {
  /// The app group whose folder would be used.
  public enum GroupContainer: Sendable {
    case automatic, none
    case identifier(String)
  }

  /// The iCloud database that would be used.
  public enum CloudKitDatabase: Sendable {
    case automatic, none
    case `private`(String)
  }

  public let name: String
  public let url: URL
  public let isStoredInMemoryOnly: Bool
  public let allowsSave: Bool

  public init(
    _ name: String? = nil, schema: Schema? = nil, isStoredInMemoryOnly: Bool = false, allowsSave: Bool = true,
    groupContainer: GroupContainer = .automatic, cloudKitDatabase: CloudKitDatabase = .automatic
  ) {
    self.name = name ?? "default"
    self.isStoredInMemoryOnly = isStoredInMemoryOnly
    self.allowsSave = allowsSave
    url = URL(filePath: isStoredInMemoryOnly ? "/dev/null" : "/SwiftData/\(self.name).store")
  }

  public init(
    _ name: String? = nil, schema: Schema? = nil, url: URL, allowsSave: Bool = true,
    cloudKitDatabase: CloudKitDatabase = .automatic
  ) {
    self.name = name ?? "default"
    self.url = url
    self.allowsSave = allowsSave
    isStoredInMemoryOnly = false
  }

  @_disfavoredOverload
  public init(for types: any PersistentModel.Type..., isStoredInMemoryOnly: Bool = false) {
    self.init(nil, isStoredInMemoryOnly: isStoredInMemoryOnly)
  }
}
