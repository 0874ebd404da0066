import Foundation
import TintypeStore

/// The programs that the command starts. An interrupt ends them, and all that they have started in turn.
enum ChildProcesses {
  /// Held for good from the moment of an interrupt. So no thread starts another program, or takes one's death for a
  /// failure to act on. It guards `running`.
  private static let gate: NSLock = NSLock()
  private nonisolated(unsafe) static var running: Set<pid_t> = []
  /// Every descendant inherits this as its limit on file locks, which Linux no longer applies. Those whose parents have
  /// ended are found by it. A variable would do as well, but any new one makes SwiftPM compile its plugins again.
  private static let mark: rlim_t = rlim_t.random(in: 1 << 40..<1 << 60)

  static func run(_ words: [String], environment: [String: String], printed: (Data) -> Void) throws
    -> RunningProgram.Ending
  {
    let program = try gate.withLock {
      let program = try marking { try RunningProgram(words, environment: environment) }
      running.insert(program.identifier)
      return program
    }
    while case let piece = program.output.availableData, !piece.isEmpty { printed(piece) }
    let ending = program.wait()
    gate.withLock { _ = running.remove(program.identifier) }
    return ending
  }

  /// Ends every descendant. The caller must then end this process.
  ///
  /// Signalling a group would not do, since SwiftPM gives each child a group of its own.
  static func endAll() {
    gate.lock()
    var stopped: Set<pid_t> = []
    // A process that is stopped can start no other, so the search comes to an end.
    while case let found = descendants(knowing: stopped).subtracting(stopped), !found.isEmpty {
      for process in found { kill(process, SIGSTOP) }
      stopped.formUnion(found)
    }
    for process in stopped { kill(process, SIGKILL) }
  }

  private static func marking(_ start: () throws -> RunningProgram) rethrows -> RunningProgram {
    let resource = __rlimit_resource_t(__RLIMIT_LOCKS.rawValue)
    var usual = rlimit()
    getrlimit(resource, &usual)
    var marked = rlimit(rlim_cur: mark, rlim_max: usual.rlim_max)
    setrlimit(resource, &marked)
    defer { setrlimit(resource, &usual) }
    return try start()
  }

  private static func descendants(knowing known: Set<pid_t>) -> Set<pid_t> {
    let found = ProcessTable.all.filter { process in
      guard let parent = ProcessTable.parent(of: process) else { return false }
      return known.contains(parent) || parent == getpid() && running.contains(process)
        || ProcessTable.lockLimit(of: process) == mark
    }
    return Set(found)
  }
}
