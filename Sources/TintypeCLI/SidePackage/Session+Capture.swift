import Foundation
import TintypeStore

extension Session {
  /// Runs a program to its end, and returns whether it succeeded and all that it printed.
  ///
  /// Foundation's `Process` never learns that a program has ended in a sandbox that has no loopback interface.
  func capture(_ words: [String], in folder: String, variables: [String: String] = [:]) throws -> (Bool, String) {
    let pipe = Pipe()
    let ends = [pipe.fileHandleForReading, pipe.fileHandleForWriting].map(\.fileDescriptor)
    for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
    for stream in [STDOUT_FILENO, STDERR_FILENO] { posix_spawn_file_actions_adddup2(&actions, ends[1], stream) }

    let arguments = (["env", "-C", folder] + words).map { strdup($0) }
    let settings = environment.merging(variables) { $1 }.map { strdup("\($0)=\($1)") }
    defer { for string in arguments + settings { free(string) } }
    var child = pid_t()
    let failure = posix_spawn(&child, "/usr/bin/env", &actions, nil, arguments + [nil], settings + [nil])
    try pipe.fileHandleForWriting.close()
    guard failure == 0 else { throw StoreError("Cannot run \(words[0]): \(String(cString: strerror(failure))).") }

    let data = try pipe.fileHandleForReading.readToEnd() ?? Data()
    var status: Int32 = -1
    while waitpid(child, &status, 0) < 0, errno == EINTR {}
    return (status == 0, String(decoding: data, as: UTF8.self))
  }
}
