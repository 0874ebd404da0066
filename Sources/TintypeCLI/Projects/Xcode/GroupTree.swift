/// Where the files and folders in a project's navigator are.
struct GroupTree {
  /// Whole paths, by identifier. Products and the SDK's files have none.
  private(set) var paths: [String: String] = [:]
  /// Everything that has a path, in the navigator's order.
  private(set) var items: [ProjectObjects.Object] = []

  init(_ objects: ProjectObjects, folder: String) throws {
    var pending = [(item: try objects.required("mainGroup", of: objects.root), parent: folder)]
    while let (item, parent) = pending.popLast() {
      guard paths[item.id] == nil, let path = Self.path(of: item, in: parent, folder: folder) else { continue }
      paths[item.id] = path
      items.append(item)
      pending += objects.existing("children", of: item).reversed().map { ($0, path) }
    }
  }

  static func path(of item: ProjectObjects.Object, in parent: String, folder: String) -> String? {
    switch item["sourceTree"] ?? "<group>" {
    case "<group>", "<absolute>": Paths.absolute(item["path"] ?? "", from: parent)
    case "SOURCE_ROOT", "SRCROOT", "PROJECT_DIR": Paths.absolute(item["path"] ?? "", from: folder)
    default: nil
    }
  }
}
