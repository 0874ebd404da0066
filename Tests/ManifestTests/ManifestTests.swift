import Foundation
import TestBasics
import XCTest

final class ManifestTests: XCTestCase {
  private func text(_ path: String) throws -> String {
    try String(contentsOf: SharedData.repository.appendingPathComponent(path), encoding: .utf8)
  }

  func testEachOptimisedModuleBeginsWithTheFileThatSwiftBuildNeeds() throws {
    let modules = try text("Package.swift").matches(of: /engine\(\s*"(\w+)"/).map { String($0.1) }
    XCTAssert(modules.contains("TintypeUI"))
    let sources = try FileManager.default.subpathsOfDirectory(atPath: SharedData.repository.path + "/Sources")
      .filter { $0.hasSuffix(".swift") }.map { "/" + $0 }.sorted()
    for module in modules {
      let first = sources.first { $0.contains("/\(module)/") } ?? ""
      XCTAssert(first.hasSuffix("/\(module)/+Build/\(module).swift"), "Add +Build/\(module).swift to \(module).")
    }
  }

  func testInitKnowsEveryFrameworkThatHasAStandIn() throws {
    func names(in path: String) throws -> Set<Substring> {
      let list = try XCTUnwrap(text(path).firstMatch(of: /(?s)let frameworks: .*? = \[\n(.*?)\n  \]/), path).1
      return Set(list.matches(of: /"(\w+)"/).map(\.1).filter { !$0.hasPrefix("Tintype") })
    }
    XCTAssert(try names(in: "Package.swift").contains("SwiftData"))
    XCTAssertEqual(try names(in: "Sources/TintypeSyntax/Rewriting/KnownModules.swift"), try names(in: "Package.swift"))
  }

  func testAMacIsGivenTheCommandThatTheReadmeGives() throws {
    func command(in path: String) throws -> [Substring] {
      let command = try XCTUnwrap(text(path).firstMatch(of: /docker run[^`]*?exec bash'/), path).0
      return command.split { $0.isWhitespace || $0 == "\\" }
    }
    XCTAssertEqual(try command(in: "Sources/TintypeNeedsLinux/NeedsLinux.swift"), try command(in: "README.md"))
  }
}
