import Foundation
import TintypeStore

/// The programs that the command starts. An interrupt ends them, and all that they have started in turn.
enum ChildProcesses {
  /// Held for good from the moment of an interrupt. So no thread starts another program, or takes one's death for a
  /// failure to act on. It guards `running`.
  private static let gate: NSLock = NSLock()
  private nonisolated(unsafe) static var running: Set<pid_t> = []
  /// In the environment of every descendant, by which those whose parents have ended are found.
  private static let mark: (name: String, value: String) = (UncachedVariable.command, UUID().uuidString)

  static func run(_ words: [String], environment: [String: String], printed: (Data) -> Void) throws
    -> RunningProgram.Ending
  {
    let program = try gate.withLock {
      let program = try RunningProgram(words, environment: environment.merging([mark.name: mark.value]) { $1 })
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

  private static func descendants(knowing known: Set<pid_t>) -> Set<pid_t> {
    let variable = "\(mark.name)=\(mark.value)"
    let found = ProcessTable.all.filter { process in
      guard let parent = ProcessTable.parent(of: process) else { return false }
      return known.contains(parent) || parent == getpid() && running.contains(process)
        || ProcessTable.environment(of: process).contains(variable)
    }
    return Set(found)
  }
}
