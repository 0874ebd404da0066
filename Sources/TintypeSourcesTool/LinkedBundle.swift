import Foundation

/// A folder laid out as Xcode lays out a bundle, made of links so that it always shows the current files.
enum LinkedBundle {
  private static let informationFile: String = "Info.plist"

  static func make(at bundle: URL, from resources: [URL], for module: String) throws {
    let manager = FileManager.default
    if manager.fileExists(atPath: bundle.path) { try manager.removeItem(at: bundle) }
    try manager.createDirectory(at: bundle, withIntermediateDirectories: true)
    try information(for: module, own: resources.first { $0.lastPathComponent == informationFile })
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

  /// Apps unwrap what Xcode always fills in. The version is fixed, so that a release changes no picture.
  private static func information(for module: String, own: URL?) throws -> Data {
    let filled = [
      "CFBundleIdentifier": "com.example.\(module)", "CFBundleName": module, "CFBundleDisplayName": module,
      "CFBundleShortVersionString": "1.0", "CFBundleVersion": "1",
    ]
    let given = try? own.flatMap { try PropertyListSerialization.propertyList(from: Data(contentsOf: $0), format: nil) }
    let all = (given as? [String: Any] ?? [:]).merging(filled) { value, standIn in
      (value as? String)?.contains("$(") == true ? standIn : value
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
