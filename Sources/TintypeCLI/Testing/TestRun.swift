import Foundation
import TintypeReport
import TintypeStore

/// One `swift test`, watched to its end so that its run can be marked as complete or not.
struct TestRun {
  static let options: [Option] = [
    Option("--filter", "PATTERN", "Run only the tests that match, as `swift test` does. May be repeated."),
    Option("--shard", "I/N", "Draw and check only the I-th of N parts of the snapshots."),
    Option("--output", "DIR", "The run's folder. Default: .build/tintype."),
    Option("--verbose", nil, "Show all that the tests print, which otherwise goes only to \(logName) there."),
    Option("--paint", nil, "Paint every picture, even one whose scene has not changed."), .snapshots, .rest,
  ]
  static let logName: String = "test.log"

  /// Arguments of `swift test` that can leave tests out.
  private static let narrowing: [String] = [
    "--filter", "--skip", "--specifier", "-s", "--test-product", "--disable-xctest", "--disable-swift-testing",
    "--list-tests", "-l", "list",
  ]

  let report: Report
  let folder: RunFolder

  /// Mends a side package, and records.
  static func recording(_ arguments: Arguments, in session: Session, allowsNone: Bool = false) throws -> TestRun {
    var arguments = arguments
    var session = session
    try arguments.useInstallation(in: &session)
    let side = try SideBuild(arguments, in: session)
    try side?.buildMending()
    return try TestRun(mode: .all, arguments: arguments, after: side, allowsNone: allowsNone, in: session)
  }

  /// Builds a side package with the cuts that it has, and compares with the stored snapshots or with a revision's.
  static func verifying(_ arguments: Arguments, in session: Session, against base: BaseRevision?) throws -> TestRun {
    var arguments = arguments
    var session = session
    try arguments.useInstallation(in: &session)
    let side = try SideBuild(arguments, in: session)
    try side?.buildAsMended()
    return try TestRun(mode: .never, arguments: arguments, after: side, base: base, in: session)
  }

  /// Runs the tests, and writes their log and the report.
  private init(
    mode: RecordMode, arguments: Arguments, after side: SideBuild?, base: BaseRevision? = nil, allowsNone: Bool = false,
    in session: Session
  ) throws {
    var settings = try session.settings(arguments)
    settings.snapshots = base?.snapshots ?? settings.snapshots
    let root = try session.packageRoot()
    let shard = try arguments["--shard"].map { try Shard($0, source: "--shard") } ?? settings.shard
    var run = RunInfo(id: UUID().uuidString, shard: shard)
    run.ending = .unfinished
    folder = RunFolder(settings.output)
    try folder.join(run)

    let words =
      arguments.values("--filter").flatMap { ["--filter", $0] } + arguments.values("--")
      + (side?.buildsAsTestsWould == true ? ["--skip-build"] : [])
    var variables = [
      "TINTYPE_RUN": run.id, "TINTYPE_RECORD": mode.rawValue, "TINTYPE_SHARD": shard?.description ?? "",
      "TINTYPE_SNAPSHOTS": settings.snapshots, "TINTYPE_OUTPUT": settings.output,
    ]
    // An installation's tests are of this version, and so read the variable that costs SwiftPM no time.
    if session.environment[Installation.variable] != nil {
      variables["TINTYPE_RUN"] = ""
      variables[UncachedVariable.run] = UncachedVariable.runPrefix + run.id
    }
    if arguments.has("--paint") { variables["TINTYPE_PAINT"] = "1" }
    if arguments.has("--refresh") { variables["TINTYPE_REFRESH"] = "1" }
    let output = try TestOutput(in: folder, isVerbose: arguments.has("--verbose"), session: session)
    let (ending, cancelled) = try EventStream.following(given: words, from: root) { streamWords in
      try output.run(["swift", "test"] + streamWords + words, in: root, variables: variables)
    }
    let log = output.log
    // Our own tests take the folder back from another run, under our name but without the results so far.
    guard try folder.info() == run else {
      throw StoreError("Another run took over \(folder.path) meanwhile. Give runs that overlap their own --output.")
    }

    var results = try folder.results()
    let didFail = ending != .exit(0)
    let neverStarted = didFail && !log.didStart && results.isEmpty
    run.ending = RunInfo.Ending(
      wasFiltered: words.contains { Self.narrowing.contains(String($0.prefix { $0 != "=" })) },
      wasCutShort: neverStarted || log.wasCutShort || ending.isSignal,
      didTestsFail: didFail,
      passedTests: log.passedTests)
    run.ending?.cancelledTests = cancelled.isEmpty ? nil : cancelled
    try folder.save(run)
    guard !neverStarted else {
      throw StoreError("The tests did not run: `swift test` exited with status \(ending.status).\n\(output.errors)")
    }
    if let base, !run.wasCutShort {
      try folder.add(base.removed(from: results, keepingIn: folder), runID: run.id)
      results = try folder.results()
    }
    report = Report(
      run: try folder.auditedInfo(), results: AppSources.locating(results, in: root), program: settings.program)
    output.showFailures(besides: report)
    try report.write(to: folder, snapshots: settings.snapshots)
    session.say()
    if results.isEmpty, !didFail, !allowsNone, shard == nil || !log.didStart {
      throw StoreError(
        "No snapshots were checked. Check the filter, and that the tests call an assertion of Tintype's.")
    }
  }
}
