import Foundation

/// A program that has been started in a group of its own, with no input, and with both its outputs in one pipe.
///
/// Foundation's `Process` can miss the end of a program where there is no loopback interface, as under `unshare -n`.
package final class RunningProgram {
  package enum Ending: Equatable, Sendable {
    case exit(Int32)
    case signal(Int32)

    package var isSignal: Bool { self == .signal(status) }

    /// The exit status, or the signal's number.
    package var status: Int32 {
      switch self {
      case .exit(let number), .signal(let number): number
      }
    }
  }

  package let identifier: pid_t
  package let output: FileHandle
  private var known: Ending?

  /// The first word is the program's whole path.
  package init(_ words: [String], environment: [String: String]) throws {
    let pipe = Pipe()
    defer { try? pipe.fileHandleForWriting.close() }
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
    for stream in [STDOUT_FILENO, STDERR_FILENO] {
      posix_spawn_file_actions_adddup2(&actions, pipe.fileHandleForWriting.fileDescriptor, stream)
    }
    // Another thread's pipe would stay open for as long as this program runs.
    let highest = try FileManager.default.contentsOfDirectory(atPath: "/proc/self/fd").compactMap(Int32.init).max() ?? 0
    for descriptor in STDERR_FILENO + 1...highest + Self.spareDescriptors {
      posix_spawn_file_actions_addclose(&actions, descriptor)
    }
    var attributes = Self.freshSignalsAndGroup()
    defer { posix_spawnattr_destroy(&attributes) }

    let arguments = words.map { strdup($0) }
    let settings = environment.map { strdup("\($0)=\($1)") }
    defer { for string in arguments + settings { free(string) } }
    var child = pid_t()
    let failure = posix_spawn(&child, words[0], &actions, &attributes, arguments + [nil], settings + [nil])
    guard failure == 0 else { throw StoreError("Cannot run \(words[0]): \(String(cString: strerror(failure))).") }
    identifier = child
    output = pipe.fileHandleForReading
  }

  /// How it ended, or nil while it runs.
  package var ending: Ending? { reap(options: WNOHANG) }

  package func wait() -> Ending { reap(options: 0) ?? .signal(SIGKILL) }

  /// Room for those that other threads open while this one prepares.
  private static let spareDescriptors: Int32 = 64

  private static func freshSignalsAndGroup() -> posix_spawnattr_t {
    var attributes = posix_spawnattr_t()
    posix_spawnattr_init(&attributes)
    var signals = sigset_t()
    sigemptyset(&signals)
    posix_spawnattr_setsigmask(&attributes, &signals)
    sigfillset(&signals)
    posix_spawnattr_setsigdefault(&attributes, &signals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP))
    return attributes
  }

  private func reap(options: Int32) -> Ending? {
    while known == nil {
      var status: Int32 = 0
      let result = waitpid(identifier, &status, options)
      if result == identifier { known = status & 0x7F == 0 ? .exit(status >> 8 & 0xFF) : .signal(status & 0x7F) }
      if result == 0 || result < 0 && errno != EINTR { break }
    }
    return known
  }
}
