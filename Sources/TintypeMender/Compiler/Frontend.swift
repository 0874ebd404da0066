import Foundation

/// The compiler, set up as the build sets it up for one module.
package struct Frontend: Sendable {
  /// Runs a program to its end, and gives whether it succeeded and all that it printed.
  package typealias Runner = @Sendable ([String]) throws -> (Bool, String)

  /// No run on a real app comes near this. It is a failure, never a cut, so that no cut depends on a machine's speed.
  private static let timeLimitInSeconds: Int = 900
  private static let outputOptions: Set<String> = ["-index-store-path", "-num-threads", "-j"]
  private static let outputFlags: Set<String> = [
    "-incremental", "-enable-batch-mode", "-serialize-diagnostics", "-parseable-output", "-g", "-color-diagnostics",
  ]

  private let command: [String]
  private let folder: String
  private let run: Runner

  /// `driver` is `swiftc` with the module's arguments, but no files. `folder` is for what it writes.
  package init(driver: [String], folder: String, run: @escaping Runner) throws {
    self.folder = folder
    self.run = run
    let sample = folder + "/Sample.swift"
    try Data().write(to: URL(fileURLWithPath: sample))
    let (didPlan, log) = try run(Self.withoutOutputs(driver) + ["-typecheck", "-wmo", sample, "-###"])
    guard didPlan, let job = log.split(separator: "\n").first(where: { $0.contains(" -frontend ") }) else {
      throw MendingError("Cannot learn how the compiler is run:\n\(log.suffix(2000))")
    }
    let words = job.matches(of: #/(?:[^\s']|'[^']*')+/#).map { $0.0.filter { $0 != "'" } }
    command =
      words.filter { $0 != sample && $0 != "-typecheck" } + [
        "-diagnostic-style", "llvm", "-debug-diagnostic-names", "-no-color-diagnostics", "-disable-typo-correction",
      ]
  }

  func checkDeclarations(in files: [String]) throws -> [CompilerError] {
    try errors(["-typecheck", "-experimental-skip-all-function-bodies"] + files)
  }

  func checkTypes(in chosen: [String], among files: [String]) throws -> [CompilerError] {
    try errors(["-typecheck"] + Self.marking(chosen, among: files))
  }

  /// Also finds missing returns and uninitialised properties, which come only once the types are right.
  func checkFlow(in chosen: [String], among files: [String]) throws -> [CompilerError] {
    let outputs = files.filter(chosen.contains).flatMap { ["-o", $0 + ".sib"] }
    return try errors(["-emit-sib"] + Self.marking(chosen, among: files) + outputs)
  }

  func emitModule(from files: [String], to path: String) throws -> [CompilerError] {
    try errors(["-emit-module", "-experimental-skip-non-inlinable-function-bodies", "-o", path] + files)
  }

  private func errors(_ arguments: [String]) throws -> [CompilerError] {
    let limited = ["SWIFT_BACKTRACE=enable=no", "timeout", "--foreground", "\(Self.timeLimitInSeconds)"]
    let (didSucceed, log) = try run(limited + command + arguments)
    let errors = CompilerError.all(in: log)
    guard didSucceed || !errors.isEmpty else {
      let chosen = zip(arguments, arguments.dropFirst()).filter { $0.0 == "-primary-file" }.map(\.1)
      let names = chosen.map { URL(fileURLWithPath: $0).lastPathComponent }.joined(separator: ", ")
      throw MendingError(
        "The compiler failed with no error to mend, or took over \(Self.timeLimitInSeconds) s, on "
          + "\(names.isEmpty ? folder : names). Exclude or replace the file in sources.txt.\n\(log.suffix(2000))")
    }
    return errors
  }

  private static func marking(_ chosen: [String], among files: [String]) -> [String] {
    files.flatMap { chosen.contains($0) ? ["-primary-file", $0] : [$0] }
  }

  private static func withoutOutputs(_ driver: [String]) -> [String] {
    zip([""] + driver, driver).filter { previous, word in
      if previous.hasPrefix("-X") { return true }
      return !outputOptions.contains(previous) && !outputOptions.contains(word) && !outputFlags.contains(word)
    }.map(\.1)
  }
}
