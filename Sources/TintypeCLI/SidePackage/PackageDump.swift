import Foundation
import TintypeStore

/// What SwiftPM says of a package's manifest. Nothing is fetched, and nothing is written in the package.
struct PackageDump {
  private typealias Object = [String: Any]

  private let root: String
  private let manifest: Object
  private let targets: [Object]

  init(of root: String, in session: Session) throws {
    let scratch = FileManager.default.temporaryDirectory.appendingPathComponent("tintype-\(UUID())").path
    defer { try? Files.remove(scratch) }
    let (_, text) = try session.capture(["swift", "package", "--scratch-path", scratch, "dump-package"], in: root)
    // Warnings may come before or after the JSON, which begins and ends at the margin.
    let lines = text.split(separator: "\n").drop { $0 != "{" }.prefix { $0 != "}" } + ["}"]
    let json = try? JSONSerialization.jsonObject(with: Data(lines.joined().utf8)) as? Object
    guard let json, let targets = json["targets"] as? [Object] else {
      throw StoreError("Cannot read \(root)/Package.swift. Mend it, or give a target's folder.\n\(text.suffix(1000))")
    }
    self.root = root
    self.manifest = json
    self.targets = targets
  }

  /// The folders of the packages that it depends on by path.
  var localDependencies: [String] {
    (manifest["dependencies"] as? [Object] ?? []).flatMap { $0["fileSystem"] as? [Object] ?? [] }
      .compactMap { ($0["path"] as? String).flatMap(Paths.onDisk) }
  }

  /// The library and executable targets.
  var modules: [FoundModule] {
    targets.filter { ["regular", "executable"].contains($0["type"] as? String) }.compactMap { target in
      let name = target["name"] as? String ?? ""
      let usual = ["Sources", "Source", "src", "srcs"]
      let places = (target["path"] as? String).map { [$0] } ?? usual.map { "\($0)/\(name)" } + usual
      guard
        let folder = places.compactMap({ Paths.onDisk(Files.absolute($0, from: root)) }).first(where: Files.isFolder)
      else { return nil }
      var module = FoundModule(name: name, folder: folder)
      let inFolder = { (path: String) in String(Files.absolute(path, from: folder).trimmingPrefix(folder + "/")) }
      module.listing.exclusions = (target["exclude"] as? [String] ?? []).map(inFolder)
        .filter { Files.exists("\(folder)/\($0)") }
      module.listing.copies = (target["resources"] as? [Object] ?? []).filter {
        ($0["rule"] as? Object)?["copy"] != nil
      }
      .compactMap { $0["path"] as? String }.map(inFolder).filter { Files.isFolder("\(folder)/\($0)") }
      if let chosen = (target["sources"] as? [String])?.map({ Files.absolute($0, from: folder) + "/" }) {
        module.listing.exclusions += module.listing.files(sidePackage: root + "/.build").filter { file in
          file.hasSuffix(".swift") && !chosen.contains(where: "\(folder)/\(file)/".hasPrefix)
        }
      }
      module.dialect = dialect(of: target)
      let products = (manifest["products"] as? [Object] ?? []).filter {
        ($0["targets"] as? [String] ?? []).contains(name)
      }
      module.products = Set(products.compactMap { $0["name"] as? String })
      return module
    }
  }

  private func dialect(of target: Object) -> Dialect {
    var dialect = Dialect()
    let tools = (manifest["toolsVersion"] as? Object)?["_version"] as? String ?? ""
    let modes = manifest["swiftLanguageVersions"] as? [String] ?? [tools]
    dialect.isSwift6 = modes.contains(where: Dialect.isSwift6)
    for setting in (target["settings"] as? [Object] ?? []).filter(Self.holds) {
      guard let (kind, details) = (setting["kind"] as? [String: Object])?.first else { continue }
      let value = details["_0"] as? String ?? ""
      switch kind {
      case "define": dialect.conditions.insert(value)
      case "enableUpcomingFeature", "enableExperimentalFeature": dialect.upcomingFeatures.insert(value)
      case "defaultIsolation": dialect.isMainActorByDefault = value == "MainActor"
      case "swiftLanguageMode": dialect.isSwift6 = Dialect.isSwift6(version: value)
      case "unsafeFlags": dialect.add(flags: details["_0"] as? [String] ?? [])
      default: break
      }
    }
    return dialect
  }

  /// Whether a setting is Swift's, in a debug build for iOS.
  private static func holds(_ setting: Object) -> Bool {
    let condition = setting["condition"] as? Object ?? [:]
    let platforms = condition["platformNames"] as? [String] ?? []
    return setting["tool"] as? String == "swift" && condition["config"] as? String != "release"
      && (platforms.isEmpty || platforms.contains("ios"))
  }
}
