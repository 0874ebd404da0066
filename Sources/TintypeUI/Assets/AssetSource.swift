import Foundation
import TintypeAssets
import TintypeBase
import TintypeScene
import TintypeText

/// The assets under one bundle or registered folder, by name. A file is read when it is first needed.
final class AssetSource: Sendable {
  /// In order of path.
  static let registered: Locked<[AssetSource]> = Locked([])
  private static let known: Locked<[String: AssetSource]> = Locked([:])

  /// SwiftPM's resource bundles beside the program. Their fonts are all registered before the first picture is
  /// drawn, or a picture would depend on whether an earlier test had used the bundle.
  static let builtBundles: [AssetSource] = {
    let folder = Bundle.main.bundleURL
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    // The native build system uses the one ending, and Swift Build the other.
    return names.filter { $0.hasSuffix(".resources") || $0.hasSuffix(".bundle") }.sorted().compactMap {
      try? at(folder.appendingPathComponent($0))
    }
  }()

  let path: String
  let colorSets: [String: [URL]]
  let imageSets: [String: [URL]]
  let loosePictures: [String: [URL]]
  /// By table name, with `.stringsdict` files before `.strings` files, which they override.
  let stringTables: [String: [URL]]
  let catalogErrors: [AssetError]
  let fontErrors: [any Error]

  private init(path: String) throws {
    let folder = try ResourceFolder(at: URL(fileURLWithPath: path))
    let catalogs = folder.catalogs.map(AssetCatalog.init)
    func byName(_ sets: [[String: URL]]) -> [String: [URL]] {
      sets.reduce(into: [:]) { $0.merge($1.mapValues { [$0] }, uniquingKeysWith: +) }
    }
    self.path = path
    colorSets = byName(catalogs.map(\.colorSets))
    imageSets = byName(catalogs.map(\.imageSets))
    loosePictures = Dictionary(grouping: folder.pictures) { ImageSet.parts(ofLooseFile: $0).name }
    stringTables = Dictionary(grouping: folder.stringTables.sorted { $0.path > $1.path }) {
      $0.deletingPathExtension().lastPathComponent
    }
    catalogErrors = catalogs.flatMap(\.errors)
    fontErrors = folder.fonts.compactMap { file in
      if case .failure(let error) = Result(catching: { try FontRegistry.register(contentsOf: file) }) {
        error
      } else {
        nil
      }
    }
  }

  static func at(_ folder: URL) throws -> AssetSource {
    let path = folder.isFileURL ? folder.resolvingSymlinksInPath().path : folder.absoluteString
    return try known.entry(for: path) { try AssetSource(path: path) }
  }

  /// Where to look for a bundle's assets, in order: the bundle itself, and then the registered folders.
  static func searched(for bundle: Bundle?) -> [[AssetSource]] {
    let folders = registered.withLock { $0 }
    // The main bundle is the build folder, which holds nothing of the app's.
    guard let path = bundle?.bundlePath, path != Bundle.main.bundlePath,
      let own = try? known.entry(for: path, make: { try at(URL(fileURLWithPath: path)) })
    else { return [folders] }
    return [[own], folders]
  }
}
