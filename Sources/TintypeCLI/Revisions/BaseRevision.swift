import Foundation
import TintypeBase
import TintypeStore
import TintypeSyntax

/// The pictures of another revision, drawn from a copy of it and kept by commit.
struct BaseRevision {
  /// All of a side package but its snapshots and its build.
  private static let sideFiles: [String] = [
    "Package.swift", "Package.resolved", SourceList.fileName, MendList.fileName, "fonts.txt", "Sources", "Tests",
  ]
  private static let mostKept: Int = 5

  let name: String
  /// The snapshot folder.
  let snapshots: String
  private let commit: String
  private let root: String
  private let cache: String
  private let repository: Repository

  init(_ name: String, arguments: Arguments, in session: Session) throws {
    self.name = name
    root = Files.resolved(try session.packageRoot())
    cache = root + "/.build/tintype-base"
    let list = Files.exists("\(root)/\(SourceList.fileName)") ? try SourceList(in: root) : nil
    // An app's own modules come after those that they import, which may be another repository's.
    repository = try Repository(around: list?.modules.last?.folder ?? root, in: session)
    commit = try repository.commit(named: name)
    // The command's date stands for Tintype's version, and the side package may be lent to the base.
    var setting =
      ["\(PreviewProgram.modification(of: Files.resolved("/proc/self/exe")))"] + arguments.values("--filter")
    setting += [arguments["--shard"] ?? session.environment["TINTYPE_SHARD", default: ""]] + arguments.rest
    let lent =
      try list == nil
      ? [] : ["Package.swift", SidePackage.testPath].flatMap { [root] in try Files.read("\(root)/\($0)") ?? [] }
    snapshots =
      "\(cache)/pictures/\(commit)-\(Digest(of: lent + setting.joined(separator: "\n").utf8).description.prefix(8))"
  }

  func draw(arguments: Arguments, in session: Session) throws {
    guard !Files.isFolder(snapshots) else { return session.warn("Using the pictures of \(name) from an earlier run.") }
    session.warn("Drawing \(name) (\(commit.prefix(8)))...")
    var inCopy = session
    inCopy.directory = try makeCopy()
    inCopy.output = { _ in }
    let drawn = cache + "/drawing"
    try Files.remove(drawn)
    try Files.makeFolder(drawn)
    var words = ["--snapshots", drawn, "--output", cache + "/run"]
    words += ["--filter", "--shard"].flatMap { flag in arguments.values(flag).flatMap { [flag, $0] } }
    words += ["--"] + arguments.rest + ["--scratch-path", cache + "/build"]
    do {
      let report = try TestRun.recording(Arguments(words, for: RecordVerb()), in: inCopy, allowsNone: true).report
      guard !report.run.wasCutShort else {
        throw StoreError("Its tests ended early. See \(cache)/run/\(TestRun.logName).")
      }
      let undrawn = Set(report.results.filter { $0.status == .error }.map(\.folder)).count
      if undrawn > 0 { session.warn("warning: \(Wording.count(undrawn, "snapshot")) of \(name) could not be drawn.") }
    } catch {
      throw StoreError(
        "Cannot draw \(name), so there is nothing to compare with. Choose a revision that builds.\n\(error)")
    }
    try makeRoom()
    try FileManager.default.moveItem(atPath: drawn, toPath: snapshots)
  }

  /// Results for the pictures that the base has and the run has not.
  func removed(from results: [SnapshotResult], keepingIn run: RunFolder) throws -> [SnapshotResult] {
    let checked = Set(results.map(\.path))
    return try Files.list(snapshots).filter { !checked.contains($0) }.map { path in
      var result = SnapshotResult(path: path, kind: path.hasSuffix(".png") ? .picture : .text, status: .removed)
      result.isFailure = true
      try run.keep(reference: Files.read("\(snapshots)/\(path)"), actual: nil, for: &result)
      return result
    }
  }

  /// The copy lies at its whole path under the cache, so that paths which climb out of the repository have somewhere to
  /// lead. Returns its package's folder.
  private func makeCopy() throws -> String {
    let tree = cache + "/tree"
    let package = tree + root
    try Files.remove(tree)
    try repository.export(commit, to: tree + repository.top)
    if !Files.exists(package + "/Package.swift") {
      guard Files.exists("\(root)/\(SourceList.fileName)") else {
        throw StoreError("\(name) has no package at \(root). Choose a later revision.")
      }
      try Files.makeFolder(package)
      for file in Self.sideFiles where Files.exists("\(root)/\(file)") && !Files.exists("\(package)/\(file)") {
        try FileManager.default.copyItem(atPath: "\(root)/\(file)", toPath: "\(package)/\(file)")
      }
    }
    try lendDependencies(of: package, in: tree)
    return package
  }

  /// Links what the package names and Git does not hold, such as Tintype's clone, and keeps it from the work tree.
  private func lendDependencies(of package: String, in tree: String) throws {
    var named: [String] = []
    let patterns = [
      ("Package.swift", #/\.package\([^)]*path: "([^"]+)"/#), (SourceList.fileName, #/(?m)^\s*folder ([^\r\n]+)/#),
    ]
    for (file, pattern) in patterns {
      guard let bytes = try Files.read("\(package)/\(file)") else { continue }
      let text = String(decoding: bytes, as: UTF8.self)
      named += text.matches(of: pattern).map { Files.absolute(String($0.1), from: root) }
      let wholePath = try Regex(
        "(?m)(?<start>^|[ \"])\(NSRegularExpression.escapedPattern(for: repository.top))(?=[/\"]|$)")
      let moved = text.replacing(wholePath) { "\($0["start"]?.substring ?? "")\(tree)\(repository.top)" }
      try Files.write(Array(moved.utf8), to: "\(package)/\(file)")
    }
    for path in Set(named).sorted() {
      let isOwn = Files.isInside(path, repository.top) && !Files.exists(path + "/.git")
      let isEmpty = (try? FileManager.default.contentsOfDirectory(atPath: tree + path))?.isEmpty ?? true
      guard !isOwn, isEmpty else { continue }
      try Files.remove(tree + path)
      try Files.makeFolder(Files.parent(of: tree + path))
      try FileManager.default.createSymbolicLink(atPath: tree + path, withDestinationPath: path)
    }
  }

  private func makeRoom() throws {
    let folder = Files.parent(of: snapshots)
    try Files.makeFolder(folder)
    let kept = try FileManager.default.contentsOfDirectory(atPath: folder).map { "\(folder)/\($0)" }
    let newestFirst = kept.sorted { PreviewProgram.modification(of: $0) > PreviewProgram.modification(of: $1) }
    for old in newestFirst.dropFirst(Self.mostKept - 1) { try Files.remove(old) }
  }
}
