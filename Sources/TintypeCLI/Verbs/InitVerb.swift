import Foundation
import TintypeBase
import TintypeDiff
import TintypeStore

struct InitVerb: Verb {
  let name: String = "init"
  let summary: String = "Write a side package that snapshots the previews of existing SwiftUI code."
  let usage: String = "SOURCES... --output DIR --tintype URL_OR_PATH"
  let discussion: String = """
    SOURCES is an app's repository, an Xcode project or workspace, a Tuist or XcodeGen manifest, a Swift package, the
    folder of one of its targets, or a plain folder. Give several if they import each other. They are never changed.

      tintype init MyApp.xcodeproj --output PreviewSnapshots --tintype ../tintype
    """
  let options: [Option] = [
    Option("--output", "DIR", "The folder for the side package."),
    Option("--tintype", "URL_OR_PATH", "Tintype's repository or folder. Default: the one this command was built from."),
    Option("--tintype-version", "X.Y.Z", "The lowest release to take from a URL. Default: its main branch."),
    Option("--target", "NAME", "A target of the project to draw. Repeat it for more. Default: the iOS app."),
    Option("--configuration", "NAME", "The project's build configuration. Default: the one for debugging."),
    Option("--module", "NAME=FOLDER", "The name by which one of the plain folders is imported."),
    Option("--update", nil, "Bring an existing side package up to date. Its manifest is written again."),
  ]
  let operands: ClosedRange<Int> = 1...Int.max

  func run(_ arguments: Arguments, in session: Session) throws -> ExitStatus {
    guard let output = arguments["--output"].map({ Files.resolved(session.path($0)) }) else {
      throw arguments.error("init needs a folder to write to: --output DIR.")
    }
    let tintype = try dependency(arguments, in: session)
    guard tintype.identity.lowercased() != output.split(separator: "/").last?.lowercased() else {
      throw arguments.error("SwiftPM would confuse a folder named \(tintype.identity) with Tintype. Choose another.")
    }
    var search = ModuleSearch(sidePackage: output, session: session)
    search.targets = arguments.values("--target")
    search.configuration = arguments["--configuration"]
    search.names = try names(arguments, in: session)
    let modules = try search.modules(at: arguments.operands.map { Files.resolved(session.path($0)) })
    let package = SidePackage(root: output, modules: modules, tintype: tintype)
    if arguments.has("--update") { try package.update() } else { try package.create() }
    describe(package, in: session)
    session.say("Wrote \(session.shown(output)). To draw its previews, run:", style: .bold)
    session.say("  cd \(Self.quoted(session.shown(output))) && \(Self.quoted(command(in: session))) record")
    return .same
  }

  /// How to run this program from another folder.
  private func command(in session: Session) -> String {
    let own = Files.resolved("/proc/self/exe")
    let places = session.environment["PATH", default: ""].split(separator: ":").map { "\($0)/tintype" }
    return places.first(where: Files.exists).map(Files.resolved) == own ? "tintype" : own
  }

  private static func quoted(_ path: String) -> String {
    StoreSettings.quoted(path.hasPrefix("-") ? "./" + path : path)
  }

  private func describe(_ package: SidePackage, in session: Session) {
    let modules = package.modules
    for module in modules {
      let place = module.listing.origin.project ?? module.listing.folder
      session.say("\(module.name): \(Wording.count(module.fileCount, "Swift file")) in \(session.shown(place))")
      for file in module.listing.missingFiles {
        session.warn("warning: \(module.name) lacks \(file), which its project names. Add the file if you have it.")
      }
    }
    let imported = Set(modules.flatMap(\.imports))
    if !package.frameworks.isEmpty { session.say("Tintype stands in for \(Wording.list(package.frameworks)).") }
    let absent = imported.subtracting(modules.map(\.name) + package.frameworks).sorted()
    guard !absent.isEmpty else { return }
    session.say("Also imported: \(Wording.list(absent)). What Linux cannot compile of their uses will be cut.")
    session.say("To keep a package that is plain Swift, clone it, and give `init` its folder too, with --update.")
    guard modules.count > 1 else { return }
    for module in modules where module.isNameGuessed && !imported.contains(module.name) {
      let folder = Self.quoted(session.shown(module.listing.folder))
      session.say("If \(module.name) is one of those, add: --update --module NAME=\(folder)")
    }
  }

  /// The names given to folders, by whole path.
  private func names(_ arguments: Arguments, in session: Session) throws -> [String: String] {
    let sources = arguments.operands.map { Files.resolved(session.path($0)) }
    var names: [String: String] = [:]
    for given in arguments.values("--module") {
      let sides = given.split(separator: "=", maxSplits: 1).map(String.init)
      guard sides.count == 2, sides[0] == sides[0].asIdentifier else {
        throw arguments.error(
          "--module takes a Swift name and a folder, as in ShopCore=Core/Sources, not \"\(given)\".")
      }
      let folder = Files.resolved(session.path(sides[1]))
      guard sources.contains(folder) else { throw arguments.error("Give \(sides[1]) among the sources too.") }
      names[folder] = sides[0]
    }
    return names
  }

  private func dependency(_ arguments: Arguments, in session: Session) throws -> SidePackage.Dependency {
    let clone = StoreSettings.packageRoot(above: #filePath).flatMap {
      Files.exists($0 + "/Sources/TintypeUI") ? $0 : nil
    }
    guard let given = arguments["--tintype"] ?? clone else {
      throw arguments.error("init needs to know where Tintype is: --tintype URL_OR_PATH.")
    }
    let version = try arguments.values("--tintype-version", expected: "a version such as 1.2.0") {
      $0.wholeMatch(of: #/\d+\.\d+\.\d+(-[\w.]+)?/#) == nil ? nil : $0
    }.last
    if given.contains("://") || given.prefixMatch(of: #/[\w.-]+@[\w.-]+:/#) != nil {
      return .repository(given, version: version)
    }
    let path = session.path(given)
    guard Files.exists(path + "/Package.swift") else {
      throw arguments.error("There is no Package.swift in \(path). Give --tintype a checkout of Tintype, or its URL.")
    }
    guard version == nil else { throw arguments.error("--tintype-version needs a URL, not a folder.") }
    return .folder(path)
  }
}
