import Foundation

/// With no loopback interface, as under `unshare -n`, SwiftPM misses the end of the second plugin that it runs, and waits
/// for ever. A side package runs one for each module.
enum Loopback {
  /// `CLONE_NEWNET`, which Swift does not import.
  static let newNetwork: Int32 = 0x4000_0000

  static var isDown: Bool { table("fib_trie").map { !$0.contains("127.0.0.1") } ?? false }

  /// Where there is no network at all, gives this thread and the programs that it starts a private one with only a
  /// loopback. That reaches nothing more, and leaves the caller's own network as it was.
  static func provideIfSealed() {
    guard table("fib_trie") == "", table("if_inet6") ?? "" == "", unshare(newNetwork) else { return }
    let control = socket(AF_INET, Int32(SOCK_DGRAM.rawValue), 0)
    defer { close(control) }
    var request = ifreq()
    withUnsafeMutableBytes(of: &request.ifr_ifrn) { $0.copyBytes(from: "lo".utf8) }
    request.ifr_ifru.ifru_flags = Int16(IFF_UP)
    // If this fails, `isDown` says so.
    _ = ioctl(control, UInt(SIOCSIFFLAGS), &request)
  }

  /// Whether the system call, which Swift does not import either, succeeded.
  static func unshare(_ flags: Int32) -> Bool {
    dlsym(nil, "unshare").map { unsafeBitCast($0, to: (@convention(c) (Int32) -> Int32).self)(flags) } == 0
  }

  private static func table(_ name: String) -> String? { ProcessTable.text(at: "thread-self/net/\(name)") }
}
