import Foundation
import TintypeReport
import TintypeStore

/// One `swift test`, watched to its end so that its run can be marked as complete or not.
struct TestRun {
  static let options: [Option] = [
    Option("--filter", "PATTERN", "Run only the tests that match, as `swift test` does. May be repeated."),
    Option("--shard", "I/N", "Draw and check only the I-th of N parts of the snapshots."),
    Option("--output", "DIR", "The run's folder. Default: .build/tintype."), .snapshots, .rest,
  ]

  /// Arguments of `swift test` that can leave tests out.
  private static let narrowing: [String] = [
    "--filter", "--skip", "--specifier", "-s", "--test-product", "--disable-xctest", "--disable-swift-testing",
    "--list-tests", "-l", "list",
  ]

  let report: Report
  let folder: RunFolder

  /// Runs the tests, passing their output on, and writes the report.
  init(mode: RecordMode, arguments: Arguments, isBuilt: Bool = false, in session: Session) throws {
    let settings = try session.settings(arguments)
    let root = try session.packageRoot()
    let shard = try arguments["--shard"].map { try Shard($0, source: "--shard") } ?? settings.shard
    var run = RunInfo(id: UUID().uuidString, shard: shard)
    run.ending = .unfinished
    folder = RunFolder(settings.output)
    try folder.join(run)

    let words =
      arguments.values("--filter").flatMap { ["--filter", $0] } + arguments.values("--")
      + (isBuilt ? ["--skip-build"] : [])
    let variables = [
      "TINTYPE_RUN": run.id, "TINTYPE_RECORD": mode.rawValue, "TINTYPE_SHARD": shard?.description ?? "",
      "TINTYPE_SNAPSHOTS": settings.snapshots, "TINTYPE_OUTPUT": settings.output,
    ]
    let ((ending, log), cancelled) = try EventStream.following(given: words, from: root) { streamWords in
      try Self.watch(["swift", "test"] + streamWords + words, in: root, variables: variables, session: session)
    }
    // Our own tests take the folder back from another run, under our name but without the results so far.
    guard try folder.info() == run else {
      throw StoreError("Another run took over \(folder.path) meanwhile. Give runs that overlap their own --output.")
    }

    let results = try folder.results()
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
      throw StoreError(
        "The tests did not run: `swift test` exited with status \(ending.status). See above.")
    }
    report = Report(run: try folder.auditedInfo(), results: results)
    try report.write(to: folder, snapshots: settings.snapshots)
    session.say()
    if results.isEmpty, !didFail, shard == nil || !log.didStart {
      throw StoreError(
        "No snapshots were checked. Check the filter, and that the tests call an assertion of Tintype's.")
    }
  }

  private static func watch(_ words: [String], in root: String, variables: [String: String], session: Session) throws
    -> (RunningProgram.Ending, TestLog)
  {
    var log = TestLog()
    var pending = Data()
    func take(_ bytes: Data) {
      let text = String(decoding: bytes, as: UTF8.self)
      session.output(text)
      for line in text.split(whereSeparator: \.isNewline) { log.read(String(line)) }
    }
    let ending = try session.run(words, in: root, variables: variables) { piece in
      pending += piece
      guard let end = pending.lastIndex(of: 0x0A) else { return }
      take(pending[...end])
      pending = Data(pending[(end + 1)...])
    }
    take(pending)
    return (ending, log)
  }
}
