/// Judges whether a test that left a snapshot unused might still want it, as one that was skipped or threw does.
struct TestCensus {
  private let sources: String
  private let passed: Set<String>
  /// By `<file>/<test>`, spelled as in paths.
  private let results: [String: [SnapshotResult]]
  /// The paths of the source files, by the name that they have in a snapshot's path.
  private let files: [String: [String]]
  private var functions: [String: Set<String>] = [:]
  private var literals: [String: Set<String>] = [:]

  /// Throws when the sources cannot be listed, since every test would then seem to be gone.
  init(sources: String, results: [SnapshotResult], passed: Set<String>) throws {
    self.sources = sources
    self.passed = Set(passed.map(PortableName.make))
    self.results = Dictionary(grouping: results) { result in
      result.source.map { "\(PortableName.make($0.file))/\(PortableName.make($0.test))" } ?? ""
    }
    files = Dictionary(grouping: try Files.list(sources, followingLinks: true).filter { $0.hasSuffix(".swift") }) {
      PortableName.make(SnapshotID.stem(ofSource: $0))
    }
  }

  /// The arguments are the last three parts of an unused file's path, and whether it was written after the run began.
  mutating func mayUse(file: String, snapshot: String, variant: String, isNewer: Bool) throws -> Bool {
    // A test's own name may have a dot in it.
    let owners = try functions(in: file).filter { snapshot == $0 || snapshot.hasPrefix($0 + ".") }
    guard let test = owners.max() else { return false }
    if isNewer { return true }
    let own = results["\(file)/\(test)"] ?? []
    // A provider that trapped could not say what its previews are called.
    if own.contains(where: { $0.status == .error }), !own.contains(where: { $0.folder.hasSuffix("/\(snapshot)") }) {
      return true
    }
    // The log names a test without its file, so it may speak of a namesake.
    if passed.contains(test), try !own.isEmpty || !isDeclared(test, outside: file) { return false }
    // A test whose snapshots did not fail was stopped by something else, who knows where.
    guard own.contains(where: \.isFailure) else { return true }
    let kind: SnapshotResult.Kind = variant.hasSuffix(".txt") ? .text : .picture
    if own.contains(where: { $0.kind == kind && $0.folder.hasSuffix("/\(snapshot)") }) { return false }
    return try snapshot == test || literals(in: file).contains(String(snapshot.dropFirst(test.count + 1)))
  }

  private mutating func isDeclared(_ test: String, outside file: String) throws -> Bool {
    for other in files.keys where other != file {
      if try functions(in: other).contains(test) { return true }
    }
    return false
  }

  private mutating func functions(in file: String) throws -> Set<String> {
    let found = try functions[file] ?? Set(read(file).flatMap(\.functions))
    functions[file] = found
    return found
  }

  private mutating func literals(in file: String) throws -> Set<String> {
    let found = try literals[file] ?? Set(read(file).flatMap(\.stringLiterals))
    literals[file] = found
    return found
  }

  private func read(_ file: String) throws -> [SourceFile] {
    try (files[file] ?? []).compactMap { try Files.read("\(sources)/\($0)") }.map(SourceFile.init)
  }
}
