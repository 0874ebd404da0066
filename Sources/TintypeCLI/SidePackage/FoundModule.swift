import Foundation
import TintypeStore
import TintypeSyntax

/// A module that `tintype init` will mirror.
struct FoundModule {
  var listing: SourceList.Module
  /// As a manifest spells them.
  var settings: [String] = []
  /// Whether it came with a package, and so is only wanted if a wanted module imports it.
  var isOptional: Bool = false
  private(set) var imports: Set<String> = []
  private(set) var fileCount: Int = 0

  var name: String { listing.name }

  init(name: String, folder: String) {
    let letters = String(name.map { $0.isLetter || $0.isNumber ? $0 : "_" })
    listing = SourceList.Module(
      name: (letters.first?.isNumber ?? true ? "_" : "") + letters, folder: folder, lastLine: 0)
  }

  /// The modules at a path: a package's targets, one of them, or a plain folder.
  static func all(at path: String, in session: Session) throws -> [FoundModule] {
    guard Files.isFolder(path) else {
      throw StoreError("\(path) is not a folder. Give a package, a target's folder, or a folder of an app's sources.")
    }
    // An app playground's manifest needs Xcode, and its sources are the whole folder.
    if path.hasSuffix(".swiftpm") { return [plain(path)] }
    guard let root = Files.exists(path + "/Package.swift") ? path : StoreSettings.packageRoot(above: path) else {
      return [plain(path)]
    }
    var targets: [FoundModule]
    do {
      targets = try PackageDump(of: root, in: session).modules
    } catch  where root != path {
      session.warn("warning: \(error)")
      return [plain(path)]
    }
    for index in targets.indices {
      let folder = targets[index].listing.folder
      targets[index].isOptional = folder != path && !Files.isInside(folder, path)
    }
    return targets.allSatisfy(\.isOptional) ? [plain(path)] : targets
  }

  private static func plain(_ path: String) -> FoundModule {
    let name = path.split(separator: "/").last { !["sources", "source", "src"].contains($0.lowercased()) }
    var module = FoundModule(name: String(name ?? "App").replacing(#/\.swiftpm$/#, with: ""), folder: path)
    let projects = [path, Files.parent(of: path)].flatMap { folder in
      ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).filter { $0.hasSuffix(".xcodeproj") }
        .compactMap { FileManager.default.contents(atPath: "\(folder)/\($0)/project.pbxproj") }
    }.map { String(decoding: $0, as: UTF8.self) }
    if projects.contains(where: { $0.contains("SWIFT_DEFAULT_ACTOR_ISOLATION = MainActor") }) {
      module.settings = [".defaultIsolation(MainActor.self)"]
    }
    return module
  }

  /// Finds what the files import, and excludes tests and top-level code.
  mutating func survey(sidePackage: String) throws {
    for file in listing.files(sidePackage: sidePackage) where file.hasSuffix(".swift") {
      let modules = try listing.imports(of: file)
      if modules.contains("XCTest") || modules.contains("Testing") || ("/" + file).hasSuffix("/main.swift") {
        listing.exclusions.append(file)
      } else {
        imports.formUnion(modules)
        fileCount += 1
      }
    }
  }
}

extension SourceList.Module {
  /// iOS lacks these too, so code that builds for it imports them only under a condition.
  private static let otherSystems: Set<String> = ["AppKit", "Cocoa", "WatchKit"]

  /// What a file imports beyond Tintype's stand-ins and the standard modules.
  func imports(of file: String) throws -> Set<String> {
    let source = SwiftSource(bytes: try Files.read(original(of: file)) ?? [])
    return source.importedModules.subtracting(KnownModules.standard)
      .subtracting(KnownModules.folded).subtracting(Self.otherSystems)
  }
}
