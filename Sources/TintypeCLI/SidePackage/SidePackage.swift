import Foundation
import TintypeStore
import TintypeSyntax

/// The files of a package that snapshots the previews of modules kept elsewhere.
struct SidePackage {
  enum Dependency {
    case folder(String)
    case repository(String, version: String?)

    /// What SwiftPM calls the package.
    var identity: String {
      switch self {
      case .folder(let path), .repository(let path, _):
        let name = path.split { $0 == "/" || $0 == ":" }.last ?? ""
        return String(name.hasSuffix(".git") ? name.dropLast(4) : name)
      }
    }
  }

  static let testPath: String = "Tests/PreviewTests/PreviewTests.swift"
  /// An empty target that depends on every stand-in in use, so that the mender can build them all at once.
  static let standInsTarget: String = "_StandIns"

  let root: String
  var modules: [FoundModule]
  let tintype: Dependency

  var files: [(path: String, text: String)] {
    [("Package.swift", manifest), (SourceList.fileName, list), (Self.testPath, test)]
      + [(".gitignore", ".build/\n")] + modules.map { ("Sources/\($0.name)/Additions.swift", additions(to: $0)) }
      + [
        (
          "Sources/\(Self.standInsTarget)/Empty.swift",
          "// `tintype record` builds this target first. Leave it empty.\n"
        )
      ]
  }

  /// The stand-ins that the modules import. A module of the team's own goes before one of its name.
  var frameworks: [String] {
    KnownModules.frameworks.intersection(modules.flatMap(\.imports)).subtracting(modules.map(\.name)).sorted()
  }

  /// What each module imports of the others. An import that would close a circle, as one under `#if` can, is left out.
  private var dependencies: [String: [String]] {
    var edges: [String: [String]] = [:]
    func reaches(_ goal: String, from start: String) -> Bool {
      var seen: Set<String> = [start]
      var pending = [start]
      while let name = pending.popLast() { pending += edges[name, default: []].filter { seen.insert($0).inserted } }
      return seen.contains(goal)
    }
    for module in modules {
      for other in modules where other.isImportable && module.imports.contains(other.name) {
        if !reaches(module.name, from: other.name) { edges[module.name, default: []].append(other.name) }
      }
    }
    return edges
  }

  var manifest: String {
    let dependency =
      switch tintype {
      case .folder(let path): "path: \(relative(path).swiftLiteral)"
      case .repository(let url, nil): "url: \(url.swiftLiteral), branch: \"main\""
      case .repository(let url, let version?): "url: \(url.swiftLiteral), from: \(version.swiftLiteral)"
      }
    let names = modules.map(\.name)
    let dependencies = self.dependencies
    let targets = modules.map { module in
      let uses = dependencies[module.name, default: []].map(\.swiftLiteral)
      let more = [("uses", uses), ("settings", module.dialect.spellings)].filter { !$1.isEmpty }
      return
        "    mirror(\(module.name.swiftLiteral)\(more.map { ", \($0): [\($1.joined(separator: ", "))]" }.joined())),"
    }
    return """
      // swift-tools-version: 6.2
      import PackageDescription

      let tintype: String = \(tintype.identity.swiftLiteral)
      /// The frameworks that Tintype stands in for here.
      let frameworks: [String] = [\((["SwiftUI"] + frameworks).map(\.swiftLiteral).joined(separator: ", "))]
      let standIns: [Target.Dependency] = frameworks.map { .product(name: $0, package: tintype) }

      /// A module whose files \(SourceList.fileName) lists. Swift 5 mode with these features takes Swift 6 code too.
      @MainActor
      func mirror(_ name: String, uses: [Target.Dependency] = [], settings: [SwiftSetting] = []) -> Target {
        let features = ["BareSlashRegexLiterals", "GlobalActorIsolatedTypesUsability", "IsolatedDefaultValues"]
        return .target(
          name: name, dependencies: uses + standIns,
          swiftSettings: settings + features.map { .enableUpcomingFeature($0) } + [
            .swiftLanguageMode(.v5), .unsafeFlags(["-suppress-warnings", "-continue-building-after-errors"]),
          ],
          plugins: [.plugin(name: "TintypeSources", package: tintype)])
      }

      let package: Package = Package(
        name: "Previews",
        dependencies: [.package(\(dependency))],
        targets: [
      \(targets.joined(separator: "\n"))
          .target(name: \(Self.standInsTarget.swiftLiteral), dependencies: standIns),
          .testTarget(
            name: "PreviewTests",
            dependencies: [\(names.map(\.swiftLiteral).joined(separator: ", ")), .product(name: "TintypeTesting", package: tintype)]),
        ]
      )

      """
  }

  var list: String {
    let blocks = modules.map { lines(for: $0.listing).joined(separator: "\n  ") }
    return """
      # Each build reads a module's files afresh, from its project or else its folder. Under a module, write:
      #   exclude Views/Map.swift                               a file or a folder, from the module's folder
      #   replace Views/Map.swift with Replacements/Map.swift   the second path is from this folder

      \(blocks.joined(separator: "\n\n"))

      """
  }

  private func lines(for module: SourceList.Module) -> [String] {
    let origin = module.origin
    var lines = ["module \(module.name)", "folder \(relative(module.folder))"]
    let facts = [
      ("project", origin.project.map(relative)), ("target", origin.target), ("configuration", origin.configuration),
    ]
    lines += facts.compactMap { word, value in value.map { "\(word) \($0)" } }
    lines += origin.manifests.map { "manifest \(relative($0))" }
    if let fingerprint = origin.fingerprint { lines.append("fingerprint \(fingerprint)") }
    let spelled = { (pattern: String) in
      pattern.hasPrefix("/**") ? pattern : Paths.relative(pattern, from: module.folder)
    }
    for set in module.inclusions {
      lines += ["include \(spelled(set.pattern))"] + set.exceptions.map { "  except \(spelled($0))" }
    }
    lines += module.exclusions.map { "exclude \($0)" } + module.copies.map { "copy \($0)" }
    return lines + module.replacements.sorted(by: <).map { "replace \($0) with \(relative($1))" }
  }

  /// Only a name that begins with a capital, and is not one of these, is sure to be no keyword.
  static func importLine(for name: String) -> String {
    let isPlain = name.first?.isUppercase == true && !["Any", "Protocol", "Self", "Type"].contains(name)
    return "@testable import \(isPlain ? name : "`\(name)`")"
  }

  private var test: String {
    """
    import SwiftUI
    import TintypeTesting
    import XCTest

    \(modules.map { Self.importLine(for: $0.name) }.joined(separator: "\n"))

    final class PreviewTests: XCTestCase {
      func testPreviews() {
        assertPreviews()
      }
    }

    """
  }

  private func additions(to module: FoundModule) -> String {
    "// Files in this folder are compiled into \(module.name) beside its own: put stubs for what is excluded here.\n"
  }

  /// A path from the package, so that both can move together, unless they share no folder.
  private func relative(_ path: String) -> String {
    let from = root.split(separator: "/")
    let to = path.split(separator: "/")
    let shared = zip(from, to).prefix { $0 == $1 }.count
    guard shared > 0, !(shared == 1 && from[0] == "tmp") else { return path }
    return Paths.relative(path, from: root)
  }
}
