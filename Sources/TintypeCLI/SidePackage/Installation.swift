import Foundation
import TintypeBase
import TintypeStore
import TintypeSyntax

/// What `make install` built, which a side package uses in place of compiling Tintype.
struct Installation {
  /// Tells Tintype's manifest and its plugin where the installation is.
  static let variable: String = "TINTYPE_INSTALLED"
  /// Arguments of SwiftPM's that need Tintype compiled in another way.
  private static let otherBuilds: Set<String> = ["--build-system", "--configuration", "-c", "--sanitize"]
  private static let scratchOptions: Set<String> = ["--scratch-path", "--build-path"]
  private static let alwaysUsed: [String] = ["TintypeTesting", "TintypeCuts", "SwiftUI", "_Testing_UIKit"]

  let folder: String

  /// The result is nil for a command that was not installed.
  init?(besideCommand command: String = Files.resolved("/proc/self/exe")) {
    folder = Files.absolute("../../lib/tintype", from: command)
    guard Files.exists(folder + "/edition") else { return nil }
  }

  /// Makes the builds that follow use the installation, if they can. Otherwise it says why they cannot.
  func adopt(for root: String, arguments: inout [String], session: inout Session) throws {
    let words = arguments.flatMap { word in
      let parts = word.split(separator: "=", maxSplits: 1).map(String.init)
      return Self.scratchOptions.contains(parts.first ?? "") ? parts : [word]
    }
    let given = words.lastIndex(where: Self.scratchOptions.contains).flatMap { words.dropFirst($0 + 1).first }
    // Modules from another build would be found before the installed ones.
    let scratch = Files.absolute(given ?? ".build", from: root) + "/installed"
    var using = session
    using.environment[Self.variable] = folder
    if let obstacle = try obstacle(in: root, arguments: words, scratch: scratch, session: using) {
      return session.warn("Compiling Tintype from source, since \(obstacle).")
    }
    arguments = words + ["--scratch-path", scratch] + (try flags(for: root))
    session = using
  }

  private func obstacle(in root: String, arguments: [String], scratch: String, session: Session) throws -> String? {
    if let word = arguments.first(where: { Self.otherBuilds.contains(String($0.prefix { $0 != "=" })) }) {
      return "\(word) was given"
    }
    let remedy = "Run `make install` again"
    guard try session.capture(["swift", "--version"], in: root).1.contains(text(of: "toolchain")) else {
      return "the installed one was built by another version of Swift. \(remedy)"
    }
    guard let source = try tintypeFolder(of: root, scratch: scratch, session: session) else {
      return "SwiftPM cannot say which Tintype the package depends on"
    }
    for part in ["Package.swift", "Sources"] {
      let (isSame, _) = try session.capture(["diff", "-rq", "\(folder)/Source/\(part)", "\(source)/\(part)"], in: root)
      guard isSame else { return "the installed one is another version than \(source). \(remedy), from that version" }
    }
    return nil
  }

  /// Asking SwiftPM takes a second, so its answer is kept until the manifest or its pins change.
  private func tintypeFolder(of root: String, scratch: String, session: Session) throws -> String? {
    func memo() throws -> String {
      let inputs = try ["Package.swift", "Package.resolved"].flatMap { try Files.read("\(root)/\($0)") ?? [] }
      return "\(scratch)/tintype-source/\(Digest(of: inputs + root.utf8))"
    }
    if let known = try Files.read(memo()) { return String(decoding: known, as: UTF8.self) }
    let command = ["swift", "package", "--scratch-path", scratch, "show-dependencies", "--format", "json"]
    let printed = try session.capture(command, in: root).1
    let paths = printed.matches(of: #/"path" ?: "(.*)"/#).map { String($0.1.replacing("\\/", with: "/")) }
    guard let found = paths.first(where: { Files.exists($0 + "/Sources/TintypeUI") }) else { return nil }
    try Files.write(Array(found.utf8), to: memo())
    return found
  }

  /// SwiftPM's arguments for the installed modules that a package's manifest names.
  func flags(for root: String) throws -> [String] {
    let manifest = String(decoding: try Files.read(root + "/Package.swift") ?? [], as: UTF8.self)
    var pending = Self.alwaysUsed
    pending += KnownModules.frameworks.union(["TintypeDesign"]).filter {
      manifest.contains($0.swiftLiteral) && !Files.exists("\(root)/Sources/\($0)")
    }
    var modules: Set<String> = []
    while let module = pending.popLast() {
      guard Files.exists("\(folder)/Modules/\(module)"), modules.insert(module).inserted else { continue }
      pending += try lines(of: "Modules/\(module)/imports")
    }
    let folders = modules.sorted().map { "Modules/\($0)" } + ["Source/Sources/CPNG", "Source/Sources/CConformances"]
    var compiler = folders.map { "-I\(folder)/\($0)" }
    for macros in ["TintypeMacros", "TintypeModelMacros"] {
      compiler += ["-load-plugin-executable", "\(folder)/Tools/\(macros)#\(macros)"]
    }
    // SwiftPM does not watch these modules, so a new installation must change the command.
    compiler.append("-DTINTYPE_" + (try text(of: "edition")))
    let libraries = Set(try modules.flatMap { try lines(of: "Modules/\($0)/libraries") })
    let linker = modules.sorted().map { "\(folder)/Modules/\($0)/\($0).o" } + libraries.sorted()
    return compiler.flatMap { ["-Xswiftc", $0] } + linker.flatMap { ["-Xlinker", $0] }
  }

  private func lines(of path: String) throws -> [String] { try text(of: path).split(separator: "\n").map(String.init) }

  private func text(of path: String) throws -> String {
    String(decoding: try Files.read("\(folder)/\(path)") ?? [], as: UTF8.self)
      .trimmingCharacters(in: .whitespacesAndNewlines)
  }
}

extension Arguments {
  /// In a side package, has SwiftPM use what was installed with this command.
  mutating func useInstallation(in session: inout Session, root: String? = nil) throws {
    let root = Files.resolved(try root ?? session.packageRoot())
    guard let installation = Installation(), Files.exists("\(root)/\(SourceList.fileName)") else { return }
    try installation.adopt(for: root, arguments: &rest, session: &session)
  }
}
