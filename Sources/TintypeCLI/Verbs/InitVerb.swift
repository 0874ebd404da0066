import Foundation
import TintypeDiff
import TintypeStore
import TintypeSyntax

struct InitVerb: Verb {
  let name: String = "init"
  let summary: String = "Write a side package that snapshots the previews of existing SwiftUI code."
  let usage: String = "SOURCES... --output DIR --tintype URL_OR_PATH"
  let discussion: String = """
    SOURCES is a Swift package, the folder of one of its targets, or a plain folder from an Xcode project. Give
    several if they import each other. They are never changed, and `swift test` in DIR always draws them as they are.

      tintype init MyApp Packages/DesignSystem --output PreviewSnapshots --tintype ../tintype
    """
  let options: [Option] = [
    Option("--output", "DIR", "The folder for the side package."),
    Option("--tintype", "URL_OR_PATH", "Tintype's repository or folder. Default: the one this command was built from."),
    Option("--tintype-version", "X.Y.Z", "The lowest release to take from a URL. Default: its main branch."),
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
    let modules = try modules(at: arguments.operands.map { Files.resolved(session.path($0)) }, for: output, in: session)
    let files = SidePackage(root: output, modules: modules, tintype: tintype).files
    if let taken = files.first(where: { $0.path != ".gitignore" && Files.exists("\(output)/\($0.path)") }) {
      throw StoreError("\(output)/\(taken.path) exists already. Choose another --output, or edit the package there.")
    }
    for file in files where !Files.exists("\(output)/\(file.path)") {
      try Files.write(Array(file.text.utf8), to: "\(output)/\(file.path)")
    }
    for module in modules {
      session.say("\(module.name): \(Wording.count(module.fileCount, "Swift file")) in \(module.listing.folder)")
      let missing = module.imports.subtracting(modules.map(\.name)).sorted()
      guard !missing.isEmpty else { continue }
      session.warn(
        "warning: \(module.name) imports \(Wording.list(missing)), which the package lacks. "
          + "If you have the sources, give them to init too; otherwise exclude the files that use them.")
    }
    session.say(
      "Wrote \(session.shown(output)). Run `swift test` there, and `tintype doctor` if the build fails.", style: .bold)
    return .same
  }

  private func dependency(_ arguments: Arguments, in session: Session) throws -> SidePackage.Dependency {
    guard let given = arguments["--tintype"] ?? StoreSettings.packageRoot(above: #filePath) else {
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

  /// The modules asked for, with those of their packages that they import.
  private func modules(at paths: [String], for output: String, in session: Session) throws -> [FoundModule] {
    var found: [FoundModule] = []
    for path in paths {
      guard path != output else { throw StoreError("The side package needs a folder of its own, not \(path).") }
      var modules = try FoundModule.all(at: path, in: session)
      for index in modules.indices { try modules[index].survey(sidePackage: output) }
      guard modules.contains(where: { !$0.isOptional && $0.fileCount > 0 }) else {
        throw StoreError("There are no Swift files to snapshot in \(path). Give the folder that holds the views.")
      }
      found += modules.filter { $0.fileCount > 0 }
    }
    var (wanted, pending) = ([FoundModule](), found.filter { !$0.isOptional })
    while let module = pending.popLast() {
      guard !wanted.contains(where: { $0.listing.folder == module.listing.folder }) else { continue }
      let isReserved = KnownModules.standard.union(["PreviewTests", "Testing", "XCTest"]).contains(module.name)
      guard !isReserved, !wanted.contains(where: { $0.name == module.name }) else {
        throw StoreError(
          "\(module.listing.folder) would be a second module named \(module.name). "
            + "Give a folder above or below it, or a side package of its own.")
      }
      wanted.append(module)
      pending += found.filter { $0.isOptional && module.imports.contains($0.name) }
    }
    return wanted.sorted { $0.name < $1.name }
  }
}
