import Foundation
import TintypeBase
import TintypeDiff
import TintypeStore

/// Starts workers for one test, and sees each to its end.
struct WorkerLauncher: Sendable {
  static let limitVariable: String = "TINTYPE_PREVIEW_TIMEOUT"
  /// In seconds. The slowest real screens take a few, unoptimised and on a busy machine.
  static let defaultLimit: Double = 60
  static let coreCount: Int = ProcessInfo.processInfo.activeProcessorCount

  /// Tests that run at once share the cores.
  private static let slots: DispatchSemaphore = DispatchSemaphore(value: coreCount)
  /// How much of the end of a worker's output is kept, in bytes.
  private static let mostOutput: Int = 1 << 20
  private static let pollMilliseconds: Int32 = 100
  /// A worker closes its output a moment before it can be waited for.
  private static let exitPollMicroseconds: UInt32 = 500

  private let test: RunningTest
  /// How long a worker may go without an event, in seconds.
  private let limit: Double

  init(test: RunningTest, environment: [String: String]) throws {
    self.test = test
    let text = environment[Self.limitVariable, default: ""].trimmingCharacters(in: .whitespaces)
    guard let limit = text.isEmpty ? Self.defaultLimit : Double(text), limit > 0 else {
      throw StoreError("\(Self.limitVariable) is \(Wording.quoted(text)). Give it a number of seconds, such as 120.")
    }
    self.limit = limit
  }

  /// Runs a job. A backtrace can take many seconds, so it is only for repeating a crash that did not say where it was.
  func run(_ work: WorkerJob.Work, withBacktrace: Bool = false) throws -> WorkerOutcome {
    Self.slots.wait()
    defer { Self.slots.signal() }
    return try Files.withTemporaryFolder { folder in
      try Files.write(Array(WorkerCoding.encode(WorkerJob(work: work))), to: "\(folder)/\(WorkerJob.jobFile)")
      let backtrace = "\(folder)/backtrace.json"
      let process = try process(in: folder, backtrace: withBacktrace ? backtrace : nil)
      var outcome = try watch(process, events: "\(folder)/\(WorkerJob.eventFile)")
      outcome.backtrace = try Files.read(backtrace).flatMap(Backtrace.init)
      return outcome
    }
  }

  private func process(in folder: String, backtrace: String?) throws -> RunningProgram {
    // A worker never reaches its test's teardown, so its temporary files go where they will be removed.
    let temporary = "\(folder)/tmp"
    try Files.makeFolder(temporary)
    let variables = [
      WorkerJob.variable: folder, "TMPDIR": temporary, "SWIFT_DETERMINISTIC_HASHING": "1",
      "SWIFT_BACKTRACE": backtrace.map(Backtrace.settings) ?? "enable=no",
    ]
    return try RunningProgram(
      [Files.resolved("/proc/self/exe")] + test.arguments,
      environment: ProcessInfo.processInfo.environment.merging(variables) { $1 })
  }

  private func watch(_ process: RunningProgram, events: String) throws -> WorkerOutcome {
    defer { try? process.output.close() }
    var output = Data()
    var progress = (size: 0, time: SuspendingClock.now)
    var didTimeOut = false
    var reader = pollfd(fd: process.output.fileDescriptor, events: Int16(POLLIN), revents: 0)
    while true {
      if poll(&reader, 1, Self.pollMilliseconds) > 0 {
        let piece = process.output.availableData
        output += piece
        if output.count > 2 * Self.mostOutput { output = Data(output.suffix(Self.mostOutput)) }
        if piece.isEmpty, process.ending != nil { break }
        if piece.isEmpty { usleep(Self.exitPollMicroseconds) }
      } else if process.ending != nil {
        break
      }
      let size = Files.size(of: events)
      if size != progress.size { progress = (size, .now) }
      guard (.now - progress.time) / .seconds(1) > limit else { continue }
      // A program that the worker started may be all that still holds the pipe.
      guard process.ending == nil else { break }
      didTimeOut = true
      kill(process.identifier, SIGKILL)
    }

    let lines = (try Files.read(events) ?? []).split(separator: UInt8(ascii: "\n"))
    let end = process.wait()
    var ending: WorkerOutcome.Ending = end.isSignal ? .signal(end.status) : .exit(end.status)
    if didTimeOut { ending = .timeout(seconds: limit) }
    return WorkerOutcome(
      events: lines.compactMap { try? WorkerCoding.decode(WorkerEvent.self, from: Data($0)) }, ending: ending,
      output: String(decoding: output, as: UTF8.self))
  }
}
