import Foundation
import TintypeStore

extension Session {
  /// Runs a program from the PATH to its end, and hands on what it prints as it comes. An interrupt ends it.
  func run(_ words: [String], in folder: String, variables: [String: String] = [:], printed: (Data) -> Void) throws
    -> RunningProgram.Ending
  {
    let command = ["/usr/bin/env", "-C", folder] + words
    var all = environment.merging(variables) { $1 }
    // Tintype's manifest finds the package that is being built by this.
    all["PWD"] = folder
    return try ChildProcesses.run(command, environment: all, printed: printed)
  }

  /// Runs a program to its end, and returns whether it succeeded and all that it printed.
  func capture(_ words: [String], in folder: String, variables: [String: String] = [:]) throws -> (Bool, String) {
    var output = Data()
    let ending = try run(words, in: folder, variables: variables) { output += $0 }
    return (ending == .exit(0), String(decoding: output, as: UTF8.self))
  }
}
