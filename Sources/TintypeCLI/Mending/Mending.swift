import Foundation
import TintypeAssetNames
import TintypeBase
import TintypeMender
import TintypeScene
import TintypeStore
import TintypeSyntax

/// Mends a side package's modules, each after those that it imports, and writes `mends.txt`.
struct Mending {
  private struct Module {
    let name: String
    let command: BuildPlan.Command
    let uses: Set<String>
    /// By the path from the module's folder.
    let files: [(name: String, original: OriginalFile)]
    /// The side package's own files for it, by their whole paths.
    let additions: [(path: String, source: SwiftSource)]
    let support: SwiftSource

    var sources: [(path: String, source: SwiftSource)] {
      files.map { ($0.original.path, $0.original.source) } + additions + [("(generated)", support)]
    }
  }

  private let root: String
  private let folder: String
  private let modules: [Module]
  private let accepted: MendList
  private let present: MendingMemory
  private let session: Session

  init(_ list: SourceList, plan: BuildPlan, accepted: MendList, in session: Session) throws {
    root = list.root
    folder = plan.folder + "/tintype-mending"
    self.accepted = accepted
    self.session = session
    // A module uses more modules than any that it imports does.
    modules = try list.modules.compactMap { try Self.read($0, of: list, plan: plan) }
      .sorted { ($0.uses.count, $0.name) < ($1.uses.count, $1.name) }
    Self.warnOfUnlistedFrameworks(in: modules, session: session)
    let standIns = plan.dependencies(of: plan.standInsTarget).sorted()
    let tools = [Bundle.main.executablePath ?? ""] + standIns.map { "\(plan.folder)/Modules/\($0).swiftmodule" }
    let dates = tools.map { "\((try? FileManager.default.attributesOfItem(atPath: $0))?[.modificationDate] ?? "")" }
    let setting = dates + modules.flatMap { [$0.name] + $0.uses.sorted() + $0.command.otherArguments }
    let surfaces = modules.flatMap { module in module.sources.map { ("\(module.name) \($0.path)", $0.source) } }
      .concurrentMap { ($0, Surface(of: $1)) }
    present = MendingMemory(
      setting: setting.joined(separator: "\n").shortDigest, surfaces: Dictionary(surfaces) { first, _ in first })
  }

  /// A thorough run starts afresh, and also checks the flow of code that has no cut.
  func run(isThorough: Bool) throws -> MendList {
    let memoryPath = folder + "/memory.json"
    let past = MendingMemory.read(from: memoryPath).flatMap { past in
      !isThorough && past.setting == present.setting && past.mends == accepted.text.shortDigest ? past : nil
    }
    if past?.surfaces == present.surfaces { return accepted }
    if past == nil { try Files.remove(folder) }
    let changed = past.map { Surface.changedNames(from: $0.surfaces, to: present.surfaces) } ?? []
    var mends = MendList()
    mends.absentNames = accepted.absentNames
    for module in modules {
      let files = module.files.map { name, original in
        let key = "\(module.name) \(original.path)"
        let isSettled =
          past?.surfaces[key] == present.surfaces[key]
          && !original.source.tokens.contains { changed.contains($0.bareName) }
        let cuts = accepted.modules[module.name]?[name] ?? [:]
        return MendableModule.File(name: name, original: original, settledCuts: isSettled ? cuts : nil)
      }
      var cuts = try mend(module, files: files, isThorough: isThorough)
      // The compiler may word an error anew, which is no change for anyone to review.
      for (file, known) in accepted.modules[module.name] ?? [:] {
        for (cut, reason) in known where cuts[file]?[cut] != nil { cuts[file]?[cut] = reason }
      }
      mends.modules[module.name] = cuts
    }
    let path = "\(root)/\(MendList.fileName)"
    if Files.exists(path) || !mends.allCuts.isEmpty, try Files.read(path) != Array(mends.text.utf8) {
      try Files.write(Array(mends.text.utf8), to: path)
    }
    var memory = present
    memory.mends = mends.text.shortDigest
    try memory.write(to: memoryPath)
    return mends
  }

  private func mend(_ module: Module, files: [MendableModule.File], isThorough: Bool) throws -> MendList.ModuleCuts {
    let work = "\(folder)/Copies/\(module.name)"
    let mended = folder + "/Modules"
    let isImported = modules.contains { $0.uses.contains(module.name) }
    let wasEdited = files.contains { $0.settledCuts == nil }
    guard wasEdited || isImported else {
      return Dictionary(uniqueKeysWithValues: files.map { ($0.name, $0.settledCuts ?? [:]) })
    }
    try Files.remove(work)
    try Files.makeFolder(mended)
    try Files.write(module.support.bytes, to: work + "/TintypeResources.swift")
    let command = module.command
    let driver = [command.executable, "-module-name", module.name, "-I", mended, "-I", command.importPath]
    let frontend = try Frontend(driver: driver + command.otherArguments, folder: work) { [session, root] in
      try session.capture($0, in: root)
    }
    let visible = modules.filter { module.uses.contains($0.name) } + [module]
    let mendable = MendableModule(
      name: module.name, files: files, otherPaths: module.additions.map(\.path) + [work + "/TintypeResources.swift"],
      names: AppNames(visible.flatMap(\.sources).map(\.source)), absentNames: accepted.absentNames, folder: work)
    let mender = try ModuleMender(mendable, frontend: frontend, progress: session.warn)
    let cuts = try mender.mend(isThorough: isThorough)
    if isImported { try mender.emit(to: "\(mended)/\(module.name).swiftmodule") }
    return cuts
  }

  private static func warnOfUnlistedFrameworks(in modules: [Module], session: Session) {
    for module in modules {
      let imported = module.files.flatMap(\.original.source.importedModules)
      let unlisted = KnownModules.frameworks.intersection(imported).subtracting(module.uses)
        .filter { !module.command.isGiven($0) }.sorted()
      guard !unlisted.isEmpty else { continue }
      session.warn(
        "warning: \(module.name) imports \(Wording.list(unlisted)), which Package.swift does not list. To draw what "
          + "would be cut, run `tintype init` again with --update.")
    }
  }

  /// The result is nil for a module that the manifest does not build.
  private static func read(_ listing: SourceList.Module, of list: SourceList, plan: BuildPlan) throws -> Module? {
    guard let command = plan.command(for: listing.name) else { return nil }
    let all = listing.files(sidePackage: list.root)
    let names = all.filter { $0.hasSuffix(".swift") }
    let sources = try parse(names.map(listing.original))
    let outline = ModuleOutline(sources.map(\.source))
    let resources = all.filter { !$0.hasSuffix(".swift") }.map { URL(fileURLWithPath: listing.original(of: $0)) }
    return Module(
      name: listing.name, command: command, uses: plan.dependencies(of: listing.name),
      files: zip(names, sources).map { ($0, OriginalFile($1.source, path: $1.path, in: outline)) },
      additions: try parse(command.sources.filter { !$0.contains("/plugins/outputs/") }.sorted()),
      support: SwiftSource(
        ModuleSupport(resources: resources, bundle: "\"\"", declared: outline.extensionMembers).source))
  }

  private static func parse(_ paths: [String]) throws -> [(path: String, source: SwiftSource)] {
    try paths.map { ($0, try Files.read($0) ?? []) }.concurrentMap { ($0, SwiftSource(bytes: $1)) }
  }
}
