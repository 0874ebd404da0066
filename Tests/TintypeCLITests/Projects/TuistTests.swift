import TestBasics
import XCTest

@testable import TintypeCLI

final class TuistTests: XCTestCase {
  private static let helpers = """
    import ProjectDescription
    public enum Feature: String, CaseIterable { case cart = "Cart", search
      var title: String { switch self { case .cart: return rawValue
        default: return rawValue.capitalized } } }
    struct Options { var hasResources = false
      let flags: [String] }
    extension String { static let app = "Shop" }
    typealias Dep = TargetDependency; extension Dep {
      static func feature(_ feature: Feature) -> Self { .project(target: feature.title, path: .relativeToRoot("Features")) } }
    extension Target {
      static func module(_ name: String, product: Product = .framework, options: Options, uses: TargetDependency...) -> Target {
        var base: SettingsDictionary = ["SWIFT_VERSION": "5"]
        if product == .app { base["SWIFT_DEFAULT_ACTOR_ISOLATION"] = "MainActor" }
        return .target(name: name, destinations: .iOS, product: product,
          sources: [.glob("\\(name)/Sources/**", excluding: ["\\(name)/Sources/Old/**"])],
          resources: options.hasResources ? ["\\(name)/Resources/**", .folderReference(path: "//Web")] : nil,
          dependencies: uses, settings: .settings(base: base.otherSwiftFlags(options.flags.map { "-D" + $0 }))) } }
    """
  private static let app = """
    import ProjectDescription
    let options = Options(hasResources: true, flags: ["BETA"])
    let project = Project(name: .app, targets: [
      .module(.app, product: .app, options: options, uses: .feature(.cart)),
      .module("CartDemo", product: .app, options: options)])
    """

  private func shop() throws -> Shell {
    var files = [
      "R/Workspace.swift": "import ProjectDescription\nlet workspace = Workspace(name: \"W\", projects: [\"A*\"])",
      "R/Tuist/ProjectDescriptionHelpers/Helpers.swift": Self.helpers, "R/App/Project.swift": Self.app,
      "R/Features/Project.swift": """
      import ProjectDescription
      var targets: [Target] = []
      for feature in Feature.allCases { targets.append(.module(feature.title, options: .init(flags: []))) }
      let project = Project(name: "Features", targets: targets)
      """,
      "R/Features/Cart/Sources/C.swift": "import Search",
    ]
    let empty = """
      App/Shop/Sources/A.swift App/Shop/Sources/a.md App/Shop/Sources/Old/O.swift App/Shop/Resources/A.xcassets/x \
      Web/a/b.html Features/Search/Sources/S.swift App/CartDemo/Sources/D.swift
      """
    for path in empty.split(separator: " ") { files["R/\(path)"] = "" }
    return try repository(files)
  }

  func testManifestsAreWorkedOutThroughTheirHelpers() throws {
    let shell = try shop()
    XCTAssertEqual(shell.initialize("R"), 0, shell.errors)
    XCTAssertEqual(shell.errors, "")
    let modules = [
      "Shop": ["../Web", "Shop/Resources/A.xcassets", "Shop/Sources/A.swift"], "Cart": ["Cart/Sources/C.swift"],
      "Search": ["Search/Sources/S.swift"],
    ]
    XCTAssertEqual(try shell.mirrored(), modules)
    let manifest = try shell.contents(of: "Side/Package.swift")
    XCTAssertTrue(manifest.contains(#"settings: [.define("BETA"), .defaultIsolation(MainActor.self)]"#), manifest)
    try shell.write(["R/Tuist/ProjectDescriptionHelpers/More.swift": "let a = 1"])
    XCTAssertTrue(try SourceList(in: shell.folder + "/Side").warnings.joined().contains("--update"))
  }

  func testWhatCannotBeWorkedOutIsNamedByLine() throws {
    let cases: [(String, Int32, String)] = [
      (Self.app.replacing("flags: [", with: "flags: "), 2, "Project.swift:2: This is not valid Swift"),
      ("import ProjectDescription\nlet project = Remote.make()", 2, "Project.swift:1: This cannot be worked out"),
      ("import ProjectDescription\nvar a: Int { a }\nlet project = a", 2, "Project.swift:2: This takes too long"),
      (Self.app.replacing("true", with: "ProcessInfo.processInfo.isCI"), 0, "Helpers.swift:16: This condition"),
    ]
    for (text, status, message) in cases {
      let shell = try shop()
      try shell.write(["R/App/Project.swift": text])
      XCTAssertEqual(shell.initialize("R"), status, message)
      XCTAssertTrue(shell.errors.contains(message), shell.errors)
    }
  }

  func testMutatedHelpersAreReadOrRefusedByName() throws {
    let shell = try shop()
    var random = SeededRandom(seed: 6)
    let names = Self.helpers.ranges(of: #/\w+/#)
    var refusals = 0
    let rounds = 100 * mutationFactor
    for _ in 0..<rounds {
      let pair = names.shuffled(using: &random)
      let text = Self.helpers.replacingCharacters(in: pair[0], with: Self.helpers[pair[1]])
      try shell.write(["R/Tuist/ProjectDescriptionHelpers/Helpers.swift": text])
      do {
        _ = try Workspace([shell.folder + "/R/Workspace.swift"], configuration: nil)
      } catch {
        refusals += 1
        XCTAssertNotNil("\(error)".firstMatch(of: #/\.swift:\d+: /#), "\(error)")
      }
    }
    XCTAssertTrue((1..<rounds).contains(refusals))
  }
}
