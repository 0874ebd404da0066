import Foundation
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

  private func process(in folder: String, backtrace: String?) throws -> Process {
    // A worker never reaches its test's teardown, so its temporary files go where they will be removed.
    let temporary = "\(folder)/tmp"
    try Files.makeFolder(temporary)
    let variables = [
      WorkerJob.variable: folder, "TMPDIR": temporary, "SWIFT_DETERMINISTIC_HASHING": "1",
      "SWIFT_BACKTRACE": backtrace.map(Backtrace.settings) ?? "enable=no",
    ]
    let process = Process()
    process.executableURL = URL(fileURLWithPath: Files.resolved("/proc/self/exe"))
    process.arguments = test.arguments
    process.environment = ProcessInfo.processInfo.environment.merging(variables) { $1 }
    process.standardInput = FileHandle.nullDevice
    return process
  }

  private func watch(_ process: Process, events: String) throws -> WorkerOutcome {
    let pipe = Pipe()
    defer { try? pipe.fileHandleForReading.close() }
    process.standardOutput = pipe
    process.standardError = pipe
    let ended = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in ended.signal() }
    try process.run()

    var output = Data()
    var progress = (size: 0, time: SuspendingClock.now)
    var didTimeOut = false
    var reader = pollfd(fd: pipe.fileHandleForReading.fileDescriptor, events: Int16(POLLIN), revents: 0)
    while true {
      if poll(&reader, 1, Self.pollMilliseconds) > 0 {
        let piece = pipe.fileHandleForReading.availableData
        output += piece
        if output.count > 2 * Self.mostOutput { output = Data(output.suffix(Self.mostOutput)) }
        if piece.isEmpty, ended.wait(timeout: .now() + .milliseconds(Int(Self.pollMilliseconds))) == .success { break }
      } else if !process.isRunning {
        break
      }
      let size = Files.size(of: events)
      if size != progress.size { progress = (size, .now) }
      guard (.now - progress.time) / .seconds(1) > limit else { continue }
      // A program that the worker started may be all that still holds the pipe.
      guard process.isRunning else { break }
      didTimeOut = true
      kill(process.processIdentifier, SIGKILL)
    }

    let lines = (try Files.read(events) ?? []).split(separator: UInt8(ascii: "\n"))
    var ending = WorkerOutcome.Ending.exit(process.terminationStatus)
    if process.terminationReason == .uncaughtSignal { ending = .signal(process.terminationStatus) }
    if didTimeOut { ending = .timeout(seconds: limit) }
    return WorkerOutcome(
      events: lines.compactMap { try? WorkerCoding.decode(WorkerEvent.self, from: Data($0)) }, ending: ending,
      output: String(decoding: output, as: UTF8.self))
  }
}
