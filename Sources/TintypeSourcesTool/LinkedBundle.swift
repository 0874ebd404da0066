import Foundation

/// A folder laid out as Xcode lays out a bundle, made of links so that it always shows the current files.
enum LinkedBundle {
  private static let informationFile: String = "Info.plist"

  static func make(at bundle: URL, from resources: [URL], for module: String, information: Data) throws {
    let manager = FileManager.default
    if manager.fileExists(atPath: bundle.path) { try manager.removeItem(at: bundle) }
    try manager.createDirectory(at: bundle, withIntermediateDirectories: true)
    let own = resources.first { $0.lastPathComponent == informationFile }.flatMap { try? Data(contentsOf: $0) }
    try completed([own, information].compactMap(\.self), for: module)
      .write(to: bundle.appendingPathComponent(informationFile))
    for (index, resource) in resources.enumerated() where resource.lastPathComponent != informationFile {
      let parent = resource.deletingLastPathComponent()
      let name = (parent.pathExtension == "lproj" ? parent.lastPathComponent + "/" : "") + resource.lastPathComponent
      var link = bundle.appendingPathComponent(name)
      // Catalogs are searched for at any depth, so a second of one name still counts.
      if (try? manager.destinationOfSymbolicLink(atPath: link.path)) != nil {
        link = bundle.appendingPathComponent("_\(index)/\(name)")
      }
      try manager.createDirectory(at: link.deletingLastPathComponent(), withIntermediateDirectories: true)
      try manager.createSymbolicLink(at: link, withDestinationURL: resource)
    }
    // Xcode compiles a string catalog to a folder for each language, which apps look for to choose one themselves.
    for language in resources.filter({ $0.pathExtension == "xcstrings" }).flatMap(languages) {
      try manager.createDirectory(
        at: bundle.appendingPathComponent(language + ".lproj"), withIntermediateDirectories: true)
    }
  }

  /// Apps unwrap what Xcode always fills in.
  private static func completed(_ lists: [Data], for module: String) throws -> Data {
    var all: [String: Any] = [:]
    for list in lists {
      let given = try? PropertyListSerialization.propertyList(from: list, format: nil)
      all.merge(given as? [String: Any] ?? [:]) { $1 }
    }
    let filled = [
      "CFBundleIdentifier": "com.example.\(module)", "CFBundleName": module, "CFBundleDisplayName": module,
      "CFBundleShortVersionString": "1.0", "CFBundleVersion": "1",
    ]
    all.merge(filled) { value, standIn in
      let text = value as? String ?? ""
      return text.isEmpty || text.contains("$(") ? standIn : value
    }
    return try PropertyListSerialization.data(fromPropertyList: all, format: .xml, options: 0)
  }

  private static func languages(in catalog: URL) -> Set<String> {
    let json = try? JSONSerialization.jsonObject(with: Data(contentsOf: catalog)) as? [String: Any]
    let entries = (json?["strings"] as? [String: [String: Any]] ?? [:]).values
    let all = entries.flatMap { ($0["localizations"] as? [String: Any] ?? [:]).keys }
    return Set(all).filter { $0.count < 64 && $0.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" || $0 == "_" } }
  }
}
