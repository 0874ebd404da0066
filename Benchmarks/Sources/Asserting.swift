import Foundation
import TintypeImage
import TintypeStore
import TintypeTesting
import TintypeUI

/// Whole assertions, from a view's body to the verdict, in a folder of their own.
@MainActor
private struct Bench {
  let folder: String
  var matrix: SnapshotMatrix = SnapshotMatrix()
  var layout: SnapshotLayout = .screen

  init(_ arguments: [String]) {
    guard let folder = arguments.first else { Benchmarks.fail("Name a folder to work in.") }
    self.folder = folder
  }

  func path(_ name: String) -> String { "\(folder)/Snapshots/Bench/Bench/test.\(name)/iPhone16.large.light.png" }

  /// Stops the benchmark unless the verdict is the expected one, since the wrong work would then have been timed.
  func assert(_ name: String, mode: String, passes: Bool = true, @ViewBuilder view: @MainActor () -> some View) {
    let environment = [
      "TINTYPE_RECORD": mode, "TINTYPE_SNAPSHOTS": folder + "/Snapshots", "TINTYPE_OUTPUT": folder + "/run",
      "TINTYPE_RUN": "\(mode)-\(getpid())",
    ]
    let id = SnapshotID(module: "Bench", filePath: folder + "/Bench.swift", function: "test()", name: name, line: 1)
    let failure = PictureAssertion(matrix: matrix, layout: layout, environment: environment).run(id, view: view)
    if (failure == nil) != passes { Benchmarks.fail(failure ?? "\(name) passed, and should have failed.") }
  }
}

extension Subcommand {
  static let verify: Subcommand = Subcommand(name: "verify", usage: "FOLDER - times recording and verifying a screen") {
    let (bench, runs) = (Bench($0), 30)
    try? FileManager.default.removeItem(atPath: bench.folder + "/Snapshots")
    // Each run has a snapshot of its own, as each test does.
    @MainActor func time(_ mode: String) -> Double {
      var count = 0
      return medianMilliseconds(runs: runs) {
        count += 1
        bench.assert("\(count)", mode: mode) { FormView() }
      }
    }
    let (record, verify) = (time("all"), time("never"))
    let file = Array(try Data(contentsOf: URL(fileURLWithPath: bench.path("1"))))
    let bitmap = try PNG.decode(file, name: "the scene")
    try printJSON([
      "record": record, "verify": verify, "bytes": Double(file.count),
      "default bytes": Double(encodeByDefault(bitmap).count),
      "default encoding": medianMilliseconds(runs: 3) { _ = encodeByDefault(bitmap) },
    ])
  }

  static let screens: Subcommand = Subcommand(name: "screens", usage: "FOLDER - times verifying a form and settings") {
    let bench = Bench($0)
    @MainActor func time(_ name: String, @ViewBuilder view: @MainActor () -> some View) -> Double {
      bench.assert(name, mode: "all", view: view)
      return medianMilliseconds(runs: 30) { bench.assert(name, mode: "never", view: view) }
    }
    try printJSON(["form": time("form") { TabbedForm() }, "settings": time("settings") { SettingsScreen() }])
  }

  static let pair: Subcommand = Subcommand(name: "pair", usage: "FOLDER - writes old.png and new.png, a digit apart") {
    let bench = Bench($0)
    for (name, digit) in [("old", 1), ("new", 7)] {
      bench.assert(name, mode: "all") { FormView(digit: digit) }
      let bitmap = try PNG.decode(Array(Data(contentsOf: URL(fileURLWithPath: bench.path(name)))), name: name)
      try Data(encodeByDefault(bitmap)).write(to: URL(fileURLWithPath: "\(bench.folder)/\(name).png"))
    }
  }

  static let matrix: Subcommand = Subcommand(name: "matrix", usage: "FOLDER - times 72 variants, by the clock") {
    var bench = Bench($0)
    bench.matrix = SnapshotMatrix(
      textSizes: DynamicTypeSize.allCases, appearances: [.light, .dark], devices: SnapshotMatrix.standard.devices)
    bench.assert("matrix", mode: "all") { FormView() }
    let times = (0..<5).map { _ in ContinuousClock().measure { bench.assert("matrix", mode: "never") { FormView() } } }
    try printJSON(times.sorted()[2] / .milliseconds(1))
  }

  static let scaling: Subcommand = Subcommand(name: "scaling", usage: "FOLDER - times 1x and 10x the views and pixels")
  {
    var bench = Bench($0)
    @MainActor func time(_ name: String, @ViewBuilder view: @MainActor () -> some View) -> Double {
      bench.assert(name, mode: "all", view: view)
      return medianMilliseconds(runs: 7) { bench.assert(name, mode: "never", view: view) }
    }
    let views = [200, 2_000].map { count in
      time("rows\(count)") { List(0..<count) { LabeledContent("Row \($0)", value: "Value") } }
    }
    let pixels = [3, 90.0.squareRoot()].map { scale in
      bench.matrix.devices = [Device(name: "scaled", width: 393, height: 852, scale: scale)]
      return time("scale\(Int(scale))") { FormView() }
    }
    try printJSON(["views": views, "pixels": pixels])
  }

  static let many: Subcommand = Subcommand(
    name: "many", usage: "FOLDER COUNT record|pass|fail - asserts that many screens, and gives the time and peak memory"
  ) { arguments in
    guard arguments.count == 3, let count = Int(arguments[1]), count > 0 else {
      Benchmarks.fail("Give a count and a job.")
    }
    let (bench, job, start) = (Bench(arguments), arguments[2], processMilliseconds())
    for index in 0..<count {
      bench.assert("many\(index)", mode: job == "record" ? "all" : "never", passes: job != "fail") {
        FormView(digit: job == "fail" ? 7 : 1)
      }
    }
    try printJSON(["milliseconds": processMilliseconds() - start, "megabytes": peakMegabytes()])
  }
}
