import Foundation

/// The catalogs, string tables, fonts and loose pictures under a folder of sources or resources.
package struct ResourceFolder: Sendable {
  /// Build products and other people's code.
  private static let skipped: Set<String> = ["DerivedData", "Pods", "Carthage", "node_modules"]

  package private(set) var catalogs: [URL] = []
  package private(set) var stringTables: [URL] = []
  package private(set) var fonts: [URL] = []
  package private(set) var pictures: [URL] = []

  /// Searches a folder, which may itself be a catalog.
  package init(at folder: URL) throws {
    guard folder.isFileURL, AssetFile.isFolder(folder) else {
      throw AssetError(
        file: folder.path, cause: "it is not a folder", remedy: "Give the folder that holds the assets.")
    }
    var pending = [folder]
    var seen = Set<String>()
    while let url = pending.popLast() {
      switch url.pathExtension.lowercased() {
      case "xcassets": catalogs.append(url)
      case "strings", "stringsdict", "xcstrings": stringTables.append(url)
      case "ttf", "otf", "ttc", "otc": fonts.append(url)
      case "png", "jpg", "jpeg", "heic": pictures.append(url)
      default:
        // Links may lead back to a folder above.
        guard AssetFile.isFolder(url), seen.insert(url.resolvingSymlinksInPath().path).inserted else { continue }
        pending += AssetFile.entries(of: url).filter { !Self.skipped.contains($0.lastPathComponent) }.reversed()
      }
    }
  }
}
