import Foundation
import PackagePlugin

/// `swift package tintype`, which hands its arguments to the `tintype` command.
@main
struct TintypePlugin: CommandPlugin {
  func performCommand(context: PluginContext, arguments: [String]) throws {
    var arguments = arguments
    if ["verify", "record", "doctor", "list", "render", "watch"].contains(arguments.first),
      !arguments.contains("--help"),
      !arguments.contains("-h")
    {
      // `packageManager.test` would skip Swift Testing's tests and drop the environment. So the tests are built here,
      // and the command runs them past the lock that this plugin's own `swift package` holds.
      // A side package is built by the command, which may have to mend it first.
      let isSidePackage = FileManager.default.fileExists(atPath: context.package.directoryURL.path + "/sources.txt")
      let runsTests = ["verify", "record"].contains(arguments.first) && !isSidePackage
      if runsTests { try buildTests() }
      let workFolder = context.pluginWorkDirectoryURL.pathComponents
      let scratch = workFolder.lastIndex(of: "plugins").map { "/" + workFolder[1..<$0].joined(separator: "/") }
      arguments += (arguments.contains("--") ? [] : ["--"]) + (runsTests ? ["--skip-build"] : []) + ["--ignore-lock"]
      arguments += scratch.map { ["--scratch-path", $0] } ?? []
    }
    // This tells the command to end, with its children, when SwiftPM does.
    let environment = ProcessInfo.processInfo.environment.merging(["TINTYPE_IN_PLUGIN": "1"]) { $1 }
    let status = try run([builtCommand()] + arguments, environment: environment)
    if status != 0 { exit(status) }
  }

  /// Foundation's `Process` can miss the end of a program where there is no loopback interface.
  private func run(_ words: [String], environment: [String: String]) throws -> Int32 {
    let settings = environment.map { strdup("\($0)=\($1)") }
    var child = pid_t()
    let failure = posix_spawn(&child, words[0], nil, nil, words.map { strdup($0) } + [nil], settings + [nil])
    guard failure == 0 else { throw POSIXError(POSIXErrorCode(rawValue: failure) ?? .EIO) }
    var status: Int32 = -1
    while waitpid(child, &status, 0) < 0, errno == EINTR {}
    let signal = status & 0x7F
    return signal == 0 ? status >> 8 & 0xFF : signal
  }

  /// As a tool of this plugin's, the command would have every engine compiled a second time, for the host.
  private func builtCommand() throws -> String {
    let build = try packageManager.build(.product("tintype"), parameters: .init())
    guard build.succeeded, let command = build.builtArtifacts.first(where: { $0.kind == .executable }) else {
      Diagnostics.error("The tintype command did not build:\n\(build.logText)")
      exit(2)
    }
    return command.url.path
  }

  private func buildTests() throws {
    let build = try packageManager.build(.all(includingTests: true), parameters: .init(echoLogs: true))
    guard !build.succeeded else { return }
    Diagnostics.error("The tests did not build, so no snapshot was checked.")
    exit(2)
  }
}
