import TestBasics
import XCTest

@testable import TintypeCLI

final class XcodeGenTests: XCTestCase {
  private static let spec = """
    ---
    name: Shop  # A comment
    include:
    - Modules/modules.yml
    configs: {Beta Debug: debug, Store: release}
    settingGroups:
      modern: &modern
        SWIFT_APPROACHABLE_CONCURRENCY: false
        SWIFT_DEFAULT_ACTOR_ISOLATION: MainActor
    targets:
      Shop:
        type: application
        platform: iOS
        preBuildScripts:
          - script: |
              echo "it's: [not YAML"
            name: 'Don''t # lint'
        sources:
          - App
          - path: "Extra"
            excludes: [
              "**/*.{md,txt}", Old
            ]
          - {path: Web, type: folder}
          - path: Mac
            destinationFilters: [macOS]
        settings:
          base:
            <<: *modern
            PRODUCT_NAME: The Shop
          configs:
            debug:
              SWIFT_ACTIVE_COMPILATION_CONDITIONS: [BETA]
        dependencies:
          - target: Cart
    """

  private func shop() throws -> Shell {
    var files = [
      "R/project.yml": Self.spec,
      "R/Modules/modules.yml": """
      targetTemplates:
        Feature: {type: framework, platform: iOS, sources: "${target_name}/Sources"}
      targets:
        Cart:
          templates: [Feature]
        Unused:
          templates: [Feature]
      """,
    ]
    let empty = [
      "App/A.swift", "Extra/E.swift", "Extra/a/b.md", "Extra/Old/O.swift", "Web/1/a.html", "Mac/M.swift", "Stray.swift",
      "Modules/Cart/Sources/C.swift", "Modules/Unused/Sources/U.swift",
    ]
    for path in empty { files["R/" + path] = "" }
    return try repository(files)
  }

  func testASpecGivesTargetsFilesAndSettings() throws {
    let shell = try shop()
    XCTAssertEqual(shell.initialize("R"), 0, shell.errors)
    let modules = ["The_Shop": ["App/A.swift", "Extra/E.swift", "Web"], "Cart": ["Modules/Cart/Sources/C.swift"]]
    XCTAssertEqual(try shell.mirrored(), modules)
    let manifest = try shell.contents(of: "Side/Package.swift")
    XCTAssertTrue(manifest.contains(#"settings: [.define("BETA"), .defaultIsolation(MainActor.self)]"#), manifest)
  }

  func testANewFileIsTakenUpAndAChangedSpecIsReported() throws {
    let shell = try shop()
    XCTAssertEqual(shell.initialize("R/project.yml"), 0, shell.errors)
    try shell.write(["R/App/B.swift": "", "R/project.yml": Self.spec.replacing("\n", with: "\r\n")])
    XCTAssertEqual(try shell.mirrored()["The_Shop"]?.contains("App/B.swift"), true)
    XCTAssertEqual(try SourceList(in: shell.folder + "/Side").warnings, [])
    try shell.write(["R/project.yml": Self.spec.replacing("- App", with: "- Mac")])
    XCTAssertTrue(try SourceList(in: shell.folder + "/Side").warnings.joined().contains("--update"))
    XCTAssertEqual(shell.initialize("R --update"), 0, shell.errors)
    XCTAssertEqual(try shell.mirrored()["The_Shop"], ["Extra/E.swift", "Mac/M.swift", "Web"])
  }

  func testDamageIsNamedByLine() throws {
    let doubling = (1...30).map { "a\($0): &a\($0) [*a\($0 - 1), *a\($0 - 1)]" }.joined(separator: "\n")
    let cases = [
      ("a: [1, 2\nb: 3", ":2: "), ("a: b\n  c: d", ":3: This key is indented too far"),
      ("a: *b", ":2: There is no anchor"),
      ("a:\n    b: 1\n  c: 2", ":4: This line's indentation"), ("a: 'b", ":2: A quotation"),
      ("\ta: b", ":2: It is indented with a tab"),
      ("<<<<<<< HEAD", ":2: It holds a merge"), ("a: " + String(repeating: "[", count: 999), "100 levels"),
      ("a0: &a0 x\n" + doubling, "over 1000000 values"),
    ]
    for (text, message) in cases {
      let shell = try repository(["R/project.yml": "targets: {}\n" + text])
      XCTAssertEqual(shell.initialize("R"), 2)
      XCTAssertTrue(shell.errors.contains("project.yml:") && shell.errors.contains(message), shell.errors)
    }
  }

  func testAMutatedSpecIsReadOrRefusedByName() throws {
    let shell = try shop()
    var random = SeededRandom(seed: 5)
    var refusals = 0
    let rounds = 300 * mutationFactor
    for _ in 0..<rounds {
      var text = Array(Self.spec)
      for _ in 0..<2 {
        text[Int.random(in: text.indices, using: &random)] = "\n :-[]{},&*|'\"#\\a".randomElement(using: &random) ?? " "
      }
      try Data(String(text).utf8).write(to: URL(fileURLWithPath: shell.folder + "/R/project.yml"))
      do {
        _ = try XcodeGenProject.read(shell.folder + "/R/project.yml", configuration: nil)
      } catch {
        refusals += 1
        XCTAssertTrue("\(error)".hasPrefix(shell.folder), "\(error)")
      }
    }
    XCTAssertTrue((1..<rounds).contains(refusals))
  }
}
