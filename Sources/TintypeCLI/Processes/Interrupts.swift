import Foundation

/// Ends the command's children, and then the command, when it is told to stop.
enum Interrupts {
  /// Set by the package plugin. SwiftPM passes no signal on, so the command watches for it or the plugin to end.
  static let pluginVariable: String = "TINTYPE_IN_PLUGIN"
  private static let pollMilliseconds: Int32 = 200
  /// A signal handler may do next to nothing, so it only writes its number here.
  private nonisolated(unsafe) static var writeEnd: Int32 = -1

  static func watch() {
    var ends: [Int32] = [0, 0]
    guard pipe(&ends) == 0 else { return }
    for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
    writeEnd = ends[1]
    for number in [SIGINT, SIGTERM, SIGHUP, SIGPIPE] {
      let former = signal(number) { number in
        var byte = UInt8(truncatingIfNeeded: number)
        _ = write(Interrupts.writeEnd, &byte, 1)
      }
      // As under `nohup`.
      if number == SIGHUP, unsafeBitCast(former, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self) {
        signal(number, SIG_IGN)
      }
    }
    let hosts = ProcessInfo.processInfo.environment[pluginVariable] == nil ? nil : ancestors
    Thread.detachNewThread { [readEnd = ends[0]] in
      // Whoever started the command may have left signals blocked.
      var none = sigset_t()
      sigemptyset(&none)
      pthread_sigmask(SIG_SETMASK, &none, nil)
      let number = wait(on: readEnd, hosts: hosts)
      ChildProcesses.endAll()
      signal(number, SIG_DFL)
      raise(number)
      // The first process of a container is deaf to its own signals.
      _exit(128 + number)
    }
  }

  private static var ancestors: [pid_t?] { [getppid(), ProcessTable.parent(of: getppid())] }

  /// Returns the signal to end with.
  private static func wait(on readEnd: Int32, hosts: [pid_t?]?) -> Int32 {
    var reader = pollfd(fd: readEnd, events: Int16(POLLIN), revents: 0)
    var byte: UInt8 = 0
    while hosts == nil || hosts == ancestors {
      if poll(&reader, 1, hosts == nil ? -1 : pollMilliseconds) > 0, read(readEnd, &byte, 1) == 1 { return Int32(byte) }
    }
    return SIGTERM
  }
}
