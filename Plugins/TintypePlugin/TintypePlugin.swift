import Foundation
import PackagePlugin

/// `swift package tintype`, which hands its arguments to the `tintype` command.
@main
struct TintypePlugin: CommandPlugin {
  func performCommand(context: PluginContext, arguments: [String]) throws {
    var arguments = arguments
    if ["verify", "record", "doctor"].contains(arguments.first), !arguments.contains("--help"),
      !arguments.contains("-h")
    {
      // `packageManager.test` would skip Swift Testing's tests and drop the environment. So the tests are built here,
      // and the command runs them past the lock that this plugin's own `swift package` holds.
      // A side package is built by the command, which may have to mend it first.
      let isSidePackage = FileManager.default.fileExists(atPath: context.package.directoryURL.path + "/sources.txt")
      let runsTests = arguments.first != "doctor" && !isSidePackage
      if runsTests { try buildTests() }
      let workFolder = context.pluginWorkDirectoryURL.pathComponents
      let scratch = workFolder.lastIndex(of: "plugins").map { "/" + workFolder[1..<$0].joined(separator: "/") }
      arguments += (arguments.contains("--") ? [] : ["--"]) + (runsTests ? ["--skip-build"] : []) + ["--ignore-lock"]
      arguments += scratch.map { ["--scratch-path", $0] } ?? []
    }
    let command = Process()
    command.executableURL = try context.tool(named: "TintypeCLI").url
    command.arguments = arguments
    // This tells the command to end, with its children, when SwiftPM does.
    command.environment = ProcessInfo.processInfo.environment.merging(["TINTYPE_IN_PLUGIN": "1"]) { $1 }
    try command.run()
    command.waitUntilExit()
    if command.terminationStatus != 0 { exit(command.terminationStatus) }
  }

  private func buildTests() throws {
    let build = try packageManager.build(.all(includingTests: true), parameters: .init(echoLogs: true))
    guard !build.succeeded else { return }
    Diagnostics.error("The tests did not build, so no snapshot was checked.")
    exit(2)
  }
}
