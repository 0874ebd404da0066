import Foundation
import TintypeStore
import TintypeSyntax

/// A module that `tintype init` may mirror.
struct FoundModule {
  enum Role {
    /// It was asked for.
    case wanted
    /// It came with a package or a project, and is wanted only if a wanted module uses it.
    case available
    /// An app's extension, which is wanted only if it has previews that the app has not.
    case companion
  }

  var listing: SourceList.Module
  var dialect: Dialect = Dialect()
  var role: Role = .wanted
  /// False for an app or an extension.
  var isImportable: Bool = true
  /// Whether its name is only that of its folder.
  var isNameGuessed: Bool = false
  /// The names by which a project links it: its target's, or those of its package's products.
  var products: Set<String> = []
  /// The targets and products that it links.
  var links: Set<String> = []
  private(set) var imports: Set<String> = []
  private(set) var fileCount: Int = 0
  /// Whole paths.
  private(set) var filesWithPreviews: Set<String> = []

  var name: String { listing.name }

  init(name: String, folder: String) {
    listing = SourceList.Module(name: name.asIdentifier, folder: folder, lastLine: 0)
  }

  init(_ target: ProjectTarget, of project: Project) {
    self.init(name: target.moduleName, folder: project.folder)
    dialect = Dialect(target.settings)
    isImportable = target.kind == .library
    products = [target.name]
    links = Set(target.dependencies)
    if project.manifests.isEmpty {
      listing.members = target.members
      listing.origin = SourceList.Origin(
        project: project.path, target: target.name, configuration: project.configuration)
      listing.origin.fingerprint = listing.origin.fingerprint(of: target)
    } else {
      // With no inclusion at all, the module would be the whole folder.
      listing.inclusions =
        target.members.isEmpty ? [FileSet(pattern: project.path, exceptions: ["/**"])] : target.members
      listing.copies = Set(target.members.flatMap(\.copies)).sorted().map { Paths.relative($0, from: project.folder) }
      listing.origin = SourceList.Origin(manifests: project.manifests)
      listing.origin.fingerprint = listing.origin.fingerprint(of: nil)
    }
  }

  /// Finds what the files import, and excludes tests and top-level code.
  mutating func survey(sidePackage: String) throws {
    for file in listing.files(sidePackage: sidePackage) where file.hasSuffix(".swift") {
      let modules = try listing.imports(of: file)
      if modules.contains("XCTest") || modules.contains("Testing") || ("/" + file).hasSuffix("/main.swift") {
        listing.exclusions.append(file)
        continue
      }
      imports.formUnion(modules)
      fileCount += 1
      let path = listing.original(of: file)
      let bytes = Data(try Files.read(path) ?? [])
      let mentions = { (word: String) in bytes.range(of: Data(word.utf8)) != nil }
      if ["#Preview", "PreviewProvider"].contains(where: mentions) { filesWithPreviews.insert(path) }
      imports.formUnion(KnownModules.impliedFrameworks.filter { $0.prefixes.contains(where: mentions) }.map(\.module))
    }
  }
}

extension SourceList.Module {
  /// iOS lacks these too, so code that builds for it imports them only under a condition.
  private static let otherSystems: Set<String> = ["AppKit", "Cocoa", "WatchKit"]

  /// What a file imports beyond the modules that every side package has.
  func imports(of file: String) throws -> Set<String> {
    let bytes = try Files.read(original(of: file)) ?? []
    // Parsing is most of what `init` does, and nothing after the last import's line can matter.
    let last = Data(bytes).range(of: Data("import".utf8), options: .backwards)?.upperBound ?? 0
    let end = bytes[last...].firstIndex(of: UInt8(ascii: "\n")) ?? bytes.count
    let source = SwiftSource(bytes: Array(bytes[..<end]))
    return source.importedModules.subtracting(KnownModules.standard)
      .subtracting(KnownModules.folded).subtracting(Self.otherSystems)
  }
}
