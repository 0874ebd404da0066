import Foundation
import TintypeDiff
import TintypeImage
import TintypeScene
import TintypeStore

/// An empty package in a folder, on which a test can play one run of assertions after another.
package final class Workbench {
  package static let light: Variant = Variant(device: "iPhone16", textSize: "large", appearance: "light")
  package static let dark: Variant = Variant(device: "iPhone16", textSize: "large", appearance: "dark")

  package let root: String
  package private(set) var environment: [String: String] = [:]

  package init(in folder: URL) throws {
    root = folder.path
    try Files.write([], to: "\(root)/Package.swift")
    startRun()
  }

  package var snapshots: String { "\(root)/Snapshots" }
  package var run: RunFolder { RunFolder(environment["TINTYPE_OUTPUT"] ?? "\(root)/.build/tintype") }
  package var references: [String] { (try? Files.list(snapshots)) ?? [] }

  package func startRun(_ variables: [String: String] = [:]) {
    environment = variables.merging(["TINTYPE_RUN": UUID().uuidString]) { own, _ in own }
  }

  /// Marks the run as `tintype verify` does when the tests are over.
  package func endRun(filtered: Bool = false, crashed: Bool = false, passed: [String] = []) throws {
    var info = try run.info()
    info.ending = RunInfo.Ending(wasFiltered: filtered, wasCutShort: crashed, didTestsFail: false, passedTests: passed)
    try run.save(info)
  }

  package func id(_ test: String = "testCard", name: String? = nil, line: Int = 1) -> SnapshotID {
    SnapshotID(
      fileID: "KitTests/CardTests.swift", filePath: "\(root)/Tests/KitTests/CardTests.swift",
      function: "\(test)()", name: name, line: line)
  }

  package func begin(_ id: SnapshotID? = nil, record: RecordMode? = nil) throws -> SnapshotCheck {
    try SnapshotCheck(id ?? self.id(), environment: environment, record: record)
  }

  /// One assertion of one variant. Returns its failure message.
  @discardableResult
  package func assert(
    _ bitmap: Bitmap, _ id: SnapshotID? = nil, tree: ViewRecord? = nil, renderer: String = "1",
    tolerance: Tolerance = .exact, record: RecordMode? = nil
  ) throws -> String? {
    let check = try begin(id, record: record)
    let drawing = DrawnVariant(bitmap: bitmap, scale: 1, tree: tree, renderer: renderer)
    if check.owns(Self.light) { check.picture(drawing, for: Self.light, tolerance: tolerance) }
    return check.finish()
  }

  package func path(_ test: String = "testCard") -> String { "\(snapshots)/\(id(test).folder)/\(Self.light.name).png" }

  package func reference(_ test: String = "testCard") throws -> Bitmap {
    try PNG.decode(Files.read(path(test)) ?? [], name: test)
  }
}
