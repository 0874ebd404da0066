import Foundation
import TestBasics
import TintypeMender
import TintypeSyntax
import XCTest

extension XCTestCase {
  /// Mends a module of one file with the real compiler, and gives each cut as `declaration kind: text`.
  func mend(_ text: String, absent: Set<String> = []) throws -> [String] {
    let folder = try temporaryFolder().path
    let source = SwiftSource(text)
    let file = OriginalFile(source, path: "/App/A.swift", in: ModuleOutline([source]))
    let module = MendableModule(
      name: "App", files: [.init(name: "A.swift", original: file)], otherPaths: [], names: AppNames([source]),
      absentNames: absent, folder: folder)
    let frontend = try Frontend(driver: driver(), folder: folder, run: runProgram)
    let cuts = try ModuleMender(module, frontend: frontend) { _ in }.mend()
    return cuts["A.swift", default: [:]].keys.sorted().map { "\($0.declaration) \($0.kind): \($0.text)" }
  }

  /// The compiler with the arguments that built the stand-ins, in a side package's language mode.
  private func driver() throws -> [String] {
    let plan = Bundle.main.bundleURL.appendingPathComponent("description.json")
    guard let data = try? Data(contentsOf: plan) else { throw XCTSkip("Only SwiftPM's native build writes its plan.") }
    let commands =
      (try JSONSerialization.jsonObject(with: data) as? [String: Any])?["swiftCommands"] as? [String: [String: Any]]
    let command = try XCTUnwrap(commands?.values.first { $0["moduleName"] as? String == "TintypeCuts" })
    let arguments = try XCTUnwrap(command["otherArguments"] as? [String])
    let kept = zip([""] + arguments, arguments).filter { previous, word in
      [previous, word].contains { ["-Xcc", "-module-cache-path"].contains($0) }
    }
    return [
      try XCTUnwrap(command["executable"] as? String), "-module-name", "App", "-parse-as-library", "-swift-version",
      "5",
      "-suppress-warnings", "-I", try XCTUnwrap(command["importPath"] as? String),
    ] + kept.map(\.1)
  }
}

@Sendable private func runProgram(_ words: [String]) throws -> (Bool, String) {
  let process = Process()
  let pipe = Pipe()
  process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
  process.arguments = words
  process.standardOutput = pipe
  process.standardError = pipe
  try process.run()
  let data = try pipe.fileHandleForReading.readToEnd() ?? Data()
  process.waitUntilExit()
  return (process.terminationStatus == 0, String(decoding: data, as: UTF8.self))
}
