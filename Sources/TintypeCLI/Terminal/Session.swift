import Foundation
import TintypeBase
import TintypeDiff
import TintypeStore

/// A command's surroundings: its folder, its environment and its three streams.
struct Session: Sendable {
  enum Style: String {
    case bold = "1"
    case bad = "1;31"
    case good = "1;32"
  }

  var directory: String
  var environment: [String: String]
  var output: @Sendable (String) -> Void
  var errors: @Sendable (String) -> Void
  var input: @Sendable () -> String?
  var isOutputTerminal: Bool = false
  var isErrorTerminal: Bool = false

  static var process: Session {
    var environment = ProcessInfo.processInfo.environment
    // The commands that messages advise are then this one, and need no build.
    if Installation() != nil { environment["TINTYPE_COMMAND"] = CommandLine.arguments.first }
    return Session(
      directory: FileManager.default.currentDirectoryPath, environment: environment,
      output: { try? FileHandle.standardOutput.write(contentsOf: Data($0.utf8)) },
      errors: { try? FileHandle.standardError.write(contentsOf: Data($0.utf8)) }, input: { readLine() },
      isOutputTerminal: isatty(STDOUT_FILENO) == 1, isErrorTerminal: isatty(STDERR_FILENO) == 1)
  }

  /// Prints lines. Control characters in users' text are spelled out, and colour is for terminals alone.
  func say(_ text: String = "", style: Style? = nil) {
    let text = Wording.printable(text, keepingLines: true)
    let isColored = isOutputTerminal && environment["NO_COLOR", default: ""].isEmpty && environment["TERM"] != "dumb"
    output((style.flatMap { isColored ? "\u{1B}[\($0.rawValue)m\(text)\u{1B}[0m" : nil } ?? text) + "\n")
  }

  func warn(_ text: String) { errors(Wording.printable(text, keepingLines: true) + "\n") }
  func report(_ error: any Error) { warn("error: \(error)") }

  func path(_ given: String) -> String { Files.absolute(given, from: directory) }

  /// A path as short as the working directory allows.
  func shown(_ path: String) -> String { String(path.trimmingPrefix(directory + "/")) }

  /// The folders that the environment chooses, unless `--from`, `--output` or `--snapshots` names others.
  func settings(_ arguments: Arguments) throws -> StoreSettings {
    var settings = try StoreSettings(environment: environment, workingDirectory: directory)
    if let folder = arguments["--from"] ?? arguments["--output"] { settings.output = path(folder) }
    if let folder = arguments["--snapshots"] { settings.snapshots = path(folder) }
    return settings
  }

  func packageRoot() throws -> String {
    guard let root = StoreSettings.packageRoot(above: directory) else {
      throw StoreError("There is no Package.swift in \(directory) or above it. Run this inside your package.")
    }
    return root
  }

  /// Shows a file in the desktop's own viewer, without waiting for it to close.
  func open(_ path: String) {
    let opener = "xdg-open"
    let isInstalled = environment["PATH", default: ""].split(separator: ":").contains {
      Files.exists("\($0)/\(opener)")
    }
    // The viewer is no child to be ended: it may be a browser with the user's other pages in it.
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = [opener, path]
    process.environment = environment
    process.standardInput = FileHandle.nullDevice
    process.standardOutput = FileHandle.nullDevice
    process.standardError = FileHandle.nullDevice
    if !isInstalled || (try? process.run()) == nil { say("Cannot run \(opener). Open \(path) yourself.") }
  }
}
