import Foundation
import TintypeBase
import TintypeReport
import TintypeStore

/// What `swift test` prints. It goes to a log, and the terminal shows only how far the run has got.
final class TestOutput {
  private(set) var log: TestLog = TestLog()
  /// The lines that may be errors.
  private var errorLines: String = ""
  private let folder: RunFolder
  private let isVerbose: Bool
  private let session: Session

  init(in folder: RunFolder, isVerbose: Bool, session: Session) throws {
    self.folder = folder
    self.isVerbose = isVerbose
    self.session = session
    try folder.write([], to: TestRun.logName)
  }

  private var path: String { folder[TestRun.logName] }

  var errors: String {
    let whole = String(decoding: (try? Files.read(path)) ?? [], as: UTF8.self)
    return TestLog.errors(in: whole) + "\nThe whole log is \(session.shown(path))."
  }

  func run(_ words: [String], in root: String, variables: [String: String]) throws -> RunningProgram.Ending {
    let file = FileHandle(forWritingAtPath: path)
    var pending = Data()
    func take(_ bytes: Data) {
      let text = String(decoding: bytes, as: UTF8.self)
      try? file?.write(contentsOf: bytes)
      if isVerbose { session.output(text) }
      for line in text.split(whereSeparator: \.isNewline) { read(String(line)) }
    }
    let ending = try showingProgress {
      try session.run(words, in: root, variables: variables) { piece in
        pending += piece
        guard let end = pending.lastIndex(of: 0x0A) else { return }
        take(pending[...end])
        pending = Data(pending[(end + 1)...])
      }
    }
    take(pending)
    return ending
  }

  /// Prints the failures that are not about snapshots, which the report cannot show.
  func showFailures(besides report: Report) {
    let callers = Set(
      report.failures.compactMap(\.source).map { "\($0.filePath.split(separator: "/").last ?? ""):\($0.line):" })
    let others = errorLines.split(separator: "\n").filter { line in !callers.contains(where: line.contains) }
    guard !isVerbose, report.run.ending?.didTestsFail == true || report.run.wasCutShort else { return }
    if !others.isEmpty { session.say(TestLog.errors(in: others.joined(separator: "\n"))) }
    session.say("Log: \(session.shown(path))")
  }

  private func read(_ line: String) {
    log.read(line)
    if line.contains("error: ") || line.contains("recorded an issue") { errorLines += line + "\n" }
  }

  /// One line that rewrites itself on a terminal, and an occasional one in a log.
  private func showingProgress<Value>(_ work: () throws -> Value) rethrows -> Value {
    guard !isVerbose else { return try work() }
    let start = ContinuousClock.now
    let queue = DispatchQueue(label: "progress")
    let timer = DispatchSource.makeTimerSource(queue: queue)
    let interval = session.isErrorTerminal ? 0.25 : 15
    timer.schedule(deadline: .now() + interval, repeating: interval)
    timer.setEventHandler { @Sendable [folder, session] in
      let count = folder.finishedCount
      let state = count == 0 ? "Building and drawing" : "Finished \(Wording.count(count, "assertion"))"
      let line = "\(state), after \((.now - start).components.seconds) s"
      session.errors(session.isErrorTerminal ? "\r\u{1B}[K\(line)" : line + "\n")
    }
    timer.resume()
    defer {
      timer.cancel()
      queue.sync { if session.isErrorTerminal { session.errors("\r\u{1B}[K") } }
    }
    return try work()
  }
}
