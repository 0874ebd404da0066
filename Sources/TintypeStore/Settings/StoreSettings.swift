import Foundation
import TintypeBase
import TintypeDiff

/// What the environment asks of a run.
package struct StoreSettings: Sendable {
  package var snapshots: String
  package var output: String
  package var mode: RecordMode
  package var shard: Shard?
  /// Whether a picture is painted even if its reference is of the same scene.
  let paintsEverything: Bool
  /// Whether recording rewrites a file whose pixels are right but whose scene is not.
  let refreshes: Bool
  /// The same in every process of one `swift test`.
  package var runID: String
  /// The folders that a command chooses when nothing names others.
  let usualSnapshots: String
  let usualOutput: String
  /// How a message spells the `tintype` command.
  package let program: String

  /// Reads the `TINTYPE_` variables and `CI`.
  ///
  /// The folders are under the package that holds `sourceFile`, or the working directory when that file has moved.
  package init(
    environment: [String: String], sourceFile: String? = nil,
    workingDirectory: String = FileManager.default.currentDirectoryPath
  ) throws {
    func value(_ name: String) -> String? {
      environment[name].map { $0.trimmingCharacters(in: .whitespacesAndNewlines) }.flatMap { $0.isEmpty ? nil : $0 }
    }
    func folder(_ name: String) -> String? { value(name).map { Files.absolute($0, from: workingDirectory) } }
    func isOn(_ name: String) -> Bool { value(name).map { !["false", "0", "no"].contains($0.lowercased()) } ?? false }
    let isCI = isOn("CI")
    paintsEverything = isOn("TINTYPE_PAINT")
    refreshes = isOn("TINTYPE_REFRESH")
    mode = try value("TINTYPE_RECORD").map(Self.mode) ?? (isCI ? .never : .missing)
    shard = try value("TINTYPE_SHARD").map { try Shard($0, source: "TINTYPE_SHARD") }
    let uncached = value(UncachedVariable.run).flatMap { text in
      text.hasPrefix(UncachedVariable.runPrefix) ? String(text.trimmingPrefix(UncachedVariable.runPrefix)) : nil
    }
    runID = value("TINTYPE_RUN") ?? uncached ?? RunIdentity.current
    program = value("TINTYPE_COMMAND").map(Self.quoted) ?? "swift run tintype"

    let chosen = folder("TINTYPE_SNAPSHOTS")
    let fromSource = sourceFile.flatMap { Self.packageRoot(above: Files.absolute($0, from: workingDirectory)) }
    let found = fromSource ?? Self.packageRoot(above: workingDirectory) ?? chosen.map(Files.parent)
    if found == nil, let sourceFile {
      throw StoreError(
        "Cannot find the package of \(sourceFile), which may have moved since it was built. "
          + "Set TINTYPE_SNAPSHOTS to the snapshot folder.")
    }
    let root = fromSource ?? Self.packageRoot(above: workingDirectory) ?? workingDirectory
    usualSnapshots = Files.absolute("Snapshots", from: root)
    usualOutput = Files.absolute(".build/tintype", from: root)
    snapshots = chosen ?? usualSnapshots
    output = folder("TINTYPE_OUTPUT") ?? Files.absolute(".build/tintype", from: found ?? workingDirectory)
  }

  /// The nearest folder with a `Package.swift`, from a path upwards.
  package static func packageRoot(above path: String) -> String? {
    sequence(first: path) { $0 == "/" ? nil : Files.parent(of: $0) }.first { Files.exists("\($0)/Package.swift") }
  }

  private static func mode(_ text: String) throws -> RecordMode {
    if let mode = RecordMode(rawValue: text.lowercased()) { return mode }
    let names = RecordMode.allCases.map(\.rawValue)
    let guess = Wording.nearest(to: text, among: names).map { " Did you mean \($0)?" } ?? ""
    throw StoreError(
      "TINTYPE_RECORD is \(Wording.quoted(text)), which is not a record mode. "
        + "Use \(Wording.list(names, conjunction: "or")).\(guess)")
  }
}
