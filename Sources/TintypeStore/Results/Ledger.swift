import Foundation

/// What a run's processes have begun, ended and written. A crash cannot write, so it shows as what never ended.
package struct Ledger: Sendable {
  /// What can be begun, from the least telling.
  package enum Activity: Int, Codable, Sendable { case process, test, assertion }

  private enum Entry: Codable {
    case opened
    case began(token: UUID, activity: Activity, name: String)
    case ended(token: UUID)
    case wrote(file: String)
  }

  static let folder: String = "tintype-ledgers"
  /// More crashes than this, as under `--parallel`, are only counted.
  private static let mostNamed: Int = 5

  private let run: RunFolder
  private let file: String

  /// A process may write to its run's ledger before it joins the run, and so without clearing the last one.
  package init(in run: RunFolder, runID: String) {
    self.run = run
    file = "\(Self.folder)/\(PortableName.make(runID)).jsonl"
  }

  /// Returns the token that ends it.
  package func begin(_ activity: Activity, named name: String = "") throws -> UUID {
    let token = UUID()
    try add(.began(token: token, activity: activity, name: name))
    return token
  }

  package func end(_ token: UUID) throws { try add(.ended(token: token)) }

  func note(writing file: String) throws { try add(.wrote(file: file)) }

  /// Starts this ledger if no process has, and removes those of other runs.
  func open() throws {
    try add(.opened)
    for name in try Files.list(run[Self.folder]) where name.hasSuffix(".jsonl") && "\(Self.folder)/\(name)" != file {
      try Files.remove(run["\(Self.folder)/\(name)"])
    }
  }

  /// What the run has lost, in sentences.
  ///
  /// Any other ledger is that of a later run which never came to an assertion. If it crashed, this one is out of date.
  func losses() throws -> [String] {
    let names = Files.isFolder(run[Self.folder]) ? try Files.list(run[Self.folder]) : []
    let later = names.map { "\(Self.folder)/\($0)" }.filter { $0.hasSuffix(".jsonl") && $0 != file }
    let laterLoss = try later.flatMap(losses(in:)).first.map { "\($0) These results are those of the run before." }
    return try losses(in: file) + [laterLoss].compactMap { $0 }
  }

  private func losses(in file: String) throws -> [String] {
    let lines = (try run.evidence(file) ?? []).split(separator: UInt8(ascii: "\n"))
    let entries = lines.compactMap { JSON.decode(Entry.self, from: $0) }
    guard !entries.isEmpty, entries.count == lines.count else {
      return ["The run's \(file) is missing or damaged, so the run is not known to have ended."]
    }
    var unended: [UUID: (activity: Activity, name: String)] = [:]
    var missing: [String] = []
    for entry in entries {
      switch entry {
      case .opened: break
      case .began(let token, let activity, let name): unended[token] = (activity, name)
      case .ended(let token): unended[token] = nil
      case .wrote(let file): if !Files.exists(run[file]) { missing.append(file) }
      }
    }
    var losses: [String] = []
    if let innermost = unended.values.map(\.activity.rawValue).max() {
      let names = unended.values.filter { $0.activity.rawValue == innermost && !$0.name.isEmpty }.map(\.name)
      let place = names.isEmpty ? "" : " in \(Self.list(names))"
      losses.append("A test process ended early\(place), so some snapshots were not checked.")
    }
    if !missing.isEmpty { losses.append("The run's folder has lost some of its results: \(Self.list(missing)).") }
    return losses
  }

  private static func list(_ names: [String]) -> String {
    let more = names.count > mostNamed ? " and \(names.count - mostNamed) more" : ""
    return names.sorted().prefix(mostNamed).joined(separator: ", ") + more
  }

  private func add(_ entry: Entry) throws {
    try run.checkInside(file)
    try Files.appendLine(JSON.encode(entry), to: run[file])
  }
}
