import Foundation
import TintypeStore
import TintypeSyntax

/// Works out which modules a side package needs.
struct ModuleSearch {
  let sidePackage: String
  let session: Session
  /// The project's targets that were asked for.
  var targets: [String] = []
  var configuration: String?
  /// The names given to plain folders, by whole path.
  var names: [String: String] = [:]

  /// The modules at some paths, with those of their projects and packages that they use.
  func modules(at paths: [String]) throws -> [FoundModule] {
    var found: [FoundModule] = []
    for path in paths {
      guard path != sidePackage else { throw StoreError("The side package needs a folder of its own, not \(path).") }
      var modules = try candidates(at: path)
      for index in modules.indices { try modules[index].survey(sidePackage: sidePackage) }
      guard modules.contains(where: { $0.role == .wanted && $0.fileCount > 0 }) else {
        throw StoreError("There are no Swift files to snapshot in \(path). Give the folder that holds the views.")
      }
      found += modules.filter { $0.fileCount > 0 }
    }
    if let name = targets.first(where: { name in !found.contains { $0.products.contains(name) } }) {
      throw StoreError("No project among the sources has a target \(name) with Swift files. Leave out --target.")
    }
    let shown = Set(found.filter { $0.role == .wanted }.flatMap(\.filesWithPreviews))
    let companions = found.filter { $0.role == .companion && !$0.filesWithPreviews.isSubset(of: shown) }
    return try closure(of: found.filter { $0.role == .wanted } + companions, among: found)
  }

  private func closure(of roots: [FoundModule], among found: [FoundModule]) throws -> [FoundModule] {
    let reserved = KnownModules.standard.union(["PreviewTests", "Testing", "XCTest"])
    var wanted: [FoundModule] = []
    var pending = roots[...]
    while let module = pending.popFirst() {
      let namesake = wanted.first { $0.name == module.name }
      if namesake?.listing.folder == module.listing.folder, namesake?.products == module.products { continue }
      guard namesake == nil, !reserved.contains(module.name) else {
        // An import is served by the module of that name that was found first.
        if module.role != .wanted { continue }
        throw StoreError(
          "\(module.listing.folder) would be a second module named \(module.name). "
            + "Name it with --module NAME=FOLDER, or give it a side package of its own.")
      }
      wanted.append(module)
      pending += found.filter { other in
        other.role == .available && other.isImportable
          && (module.imports.contains(other.name) || !module.links.isDisjoint(with: other.products))
      }
    }
    return wanted.sorted { $0.name < $1.name }
  }

  private func candidates(at path: String) throws -> [FoundModule] {
    let search = ProjectSearch(session: session)
    if ProjectSearch.isDescription(path) { return try modules(of: Workspace([path], configuration: configuration)) }
    guard Files.isFolder(path) else {
      throw StoreError("\(path) is not a folder. Give a project, a package, or a folder of an app's sources.")
    }
    // An app playground's manifest needs Xcode, and its sources are the whole folder.
    if path.hasSuffix(".swiftpm") || names[path] != nil { return [plain(path)] }
    let isPackage = Files.exists(path + "/Package.swift")
    var descriptions = search.descriptions(in: path)
    if descriptions.isEmpty, !isPackage { descriptions = search.descriptions(below: path) }
    let workspace = try Workspace(descriptions, configuration: configuration)
    let hasApp = workspace.projects.contains { $0.targets.contains { $0.kind == .app && $0.isForIOS } }
    if isPackage {
      // Some apps keep a manifest for the same sources, for other tools. The project says more.
      let ofApp = hasApp ? try modules(of: workspace) : []
      let appNames = ofApp.filter { $0.role == .wanted }.map(\.name)
      return try modules(ofPackage: path, wantedIn: path).filter { !appNames.contains($0.name) } + ofApp
    }
    if !workspace.projects.isEmpty { return try modules(of: workspace) }
    guard let root = StoreSettings.packageRoot(above: path) else { return [plain(path)] }
    do {
      let modules = try modules(ofPackage: root, wantedIn: path)
      if modules.contains(where: { $0.role == .wanted }) { return modules }
    } catch {
      session.warn("warning: \(error)")
    }
    return [plain(path)]
  }

  /// A folder, with the name and the settings of the target that compiles it, if a project nearby has one.
  private func plain(_ path: String) -> FoundModule {
    let owner = ProjectSearch(session: session).owner(of: path)
    let folder = path.split(separator: "/").last { !["sources", "source", "src"].contains($0.lowercased()) }
    let guess = String(folder ?? "App").replacing(#/\.swiftpm$/#, with: "")
    var module = FoundModule(name: names[path] ?? owner?.moduleName ?? guess, folder: path)
    module.isNameGuessed = names[path] == nil && owner == nil
    if let owner { module.dialect = Dialect(owner.settings) }
    return module
  }

  private func modules(ofPackage root: String, wantedIn path: String) throws -> [FoundModule] {
    let dump = try PackageDump(of: root, in: session)
    let own = dump.modules.map { module in
      var module = module
      let folder = module.listing.folder
      module.role = folder == path || Files.isInside(folder, path) ? .wanted : .available
      return module
    }
    return own + modules(ofPackages: dump.localDependencies, besides: [root])
  }

  /// The modules of local packages, and of those that they depend on.
  private func modules(ofPackages folders: [String], besides known: Set<String> = []) -> [FoundModule] {
    var modules: [FoundModule] = []
    var seen = known
    var pending = folders[...]
    while let folder = pending.popFirst().map(Files.resolved) {
      guard folder != sidePackage, seen.insert(folder).inserted else { continue }
      do {
        let dump = try PackageDump(of: folder, in: session)
        modules += dump.modules
        pending += dump.localDependencies
      } catch {
        session.warn("warning: \(error)")
      }
    }
    for index in modules.indices { modules[index].role = .available }
    return modules
  }

  private func modules(of workspace: Workspace) throws -> [FoundModule] {
    for warning in Set(workspace.projects.flatMap(\.warnings)).sorted() { session.warn("warning: \(warning)") }
    let chosen = try workspace.chosenTargets(named: targets)
    let embedded = Set(chosen.flatMap(\.dependencies))
    var modules: [FoundModule] = []
    for project in workspace.projects {
      for target in project.targets {
        var module = FoundModule(target, of: project)
        if chosen.contains(where: { $0.name == target.name && $0.members == target.members }) {
          module.role = .wanted
        } else if target.isForIOS, target.kind == .library {
          module.role = .available
        } else if target.isForIOS, target.kind == .appExtension, embedded.contains(target.name) {
          module.role = .companion
        } else {
          continue
        }
        modules.append(module)
      }
    }
    return modules + self.modules(ofPackages: workspace.packages)
  }
}
