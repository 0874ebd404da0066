import TestBasics
import TintypeStore
import XCTest

@testable import TintypeCLI

extension XCTestCase {
  /// A folder with these files, beside an empty checkout of Tintype.
  func repository(_ files: [String: String]) throws -> Shell {
    let shell = Shell(in: Files.resolved(try temporaryFolder().path))
    try shell.write(files.merging(["tintype/Package.swift": ""]) { $1 })
    return shell
  }
}

extension Shell {
  func write(_ files: [String: String]) throws {
    for (path, text) in files { try Files.write(Array(text.utf8), to: Files.absolute(path, from: folder)) }
  }

  func contents(of path: String) throws -> String { try String(contentsOfFile: "\(folder)/\(path)", encoding: .utf8) }

  /// Runs `init` into the folder `Side`.
  func initialize(_ words: String) -> Int32 { run("init \(words) --output Side --tintype tintype") }

  /// The files of each module of `Side`.
  func mirrored() throws -> [String: [String]] {
    let list = try SourceList(in: folder + "/Side")
    return Dictionary(uniqueKeysWithValues: list.modules.map { ($0.name, $0.files(sidePackage: list.root)) })
  }
}
