import Foundation

/// Where the sets of an `.xcassets` folder are, by the names that an app asks for. The sets themselves are not read.
package struct AssetCatalog: Sendable {
  package private(set) var colorSets: [String: URL] = [:]
  package private(set) var imageSets: [String: URL] = [:]
  /// Folders whose `Contents.json` is damaged, so that the names inside may lack their namespace.
  package private(set) var errors: [AssetError] = []

  package init(at catalog: URL) {
    var pending = [(folder: catalog, prefix: "")]
    var seen = Set<String>()
    while let (folder, prefix) = pending.popLast() {
      guard seen.insert(folder.resolvingSymlinksInPath().path).inserted else { continue }
      for url in AssetFile.entries(of: folder) where AssetFile.isFolder(url) {
        let name = prefix + url.deletingPathExtension().lastPathComponent
        switch url.pathExtension {
        case "colorset": colorSets[name] = colorSets[name] ?? url
        case "imageset", "symbolset": imageSets[name] = imageSets[name] ?? url
        case "appiconset", "dataset", "launchimage": break
        default: pending.append((url, providesNamespace(url) ? prefix + url.lastPathComponent + "/" : prefix))
        }
      }
    }
  }

  private mutating func providesNamespace(_ folder: URL) -> Bool {
    guard FileManager.default.fileExists(atPath: folder.appendingPathComponent("Contents.json").path) else {
      return false
    }
    do {
      return try Self.reading(folder) { $0["properties"]["provides-namespace"].isTrue }
    } catch {
      if let error = error as? AssetError { errors.append(error) }
      return false
    }
  }

  /// Interprets a folder's `Contents.json`.
  static func reading<Value>(_ folder: URL, _ interpret: (JSON) throws -> Value) throws -> Value {
    let file = folder.appendingPathComponent("Contents.json")
    return try AssetError.naming(file.path, remedy: "Correct it, or set the asset again in Xcode.") {
      try interpret(JSON(AssetFile.text(at: file)))
    }
  }
}
