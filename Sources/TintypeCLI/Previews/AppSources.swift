import Foundation
import SwiftSyntax
import TintypeBase
import TintypeDiff
import TintypeStore
import TintypeSyntax

/// The team's own source: what a side package lists, or else what is in a package's folders.
struct AppSources {
  private let files: [(path: String, bytes: Data)]

  init(of root: String) {
    files = Self.watchedFiles(of: root).filter { $0.hasSuffix(".swift") }.sorted()
      .compactMap { path in FileManager.default.contents(atPath: path).map { (path, $0) } }
  }

  /// Every file that a picture may depend on, by its whole path.
  static func watchedFiles(of root: String) -> [String] {
    let list = try? SourceList(in: root)
    let listed = list?.modules.flatMap { $0.files(sidePackage: root).map($0.original) } ?? []
    let own = ["Package.swift", SourceList.fileName, MendList.fileName, "Sources", "Tests"].map { "\(root)/\($0)" }
    return (listed + own).flatMap { path in
      Files.isFolder(path) ? ((try? Files.list(path)) ?? []).map { "\(path)/\($0)" } : [path]
    }
  }

  /// The innermost of the app's own views around a change, at the line that has the changed text, or else at its body.
  func place(of explanation: Explanation) -> SnapshotResult.Place? {
    for view in explanation.trail ?? [] {
      for file in files where file.bytes.range(of: Data("struct \(view)".utf8)) != nil {
        let source = SwiftSource(bytes: Array(file.bytes))
        guard let type = source.types.first(where: { $0.name == view && !$0.isExtension }) else { continue }
        let text = type.node.tokens(viewMode: .sourceAccurate).first {
          $0.tokenKind == .stringSegment(explanation.title ?? "\n")
        }
        let body = type.members.first { $0.declaredNames == ["body"] }
        let node = text.map(Syntax.init) ?? body.map(Syntax.init) ?? type.node
        return SnapshotResult.Place(name: view, file: file.path, line: source.line(at: node.span.lowerBound))
      }
    }
    return nil
  }

  /// Gives each explained change its place.
  static func locating(_ results: [SnapshotResult], in root: String) -> [SnapshotResult] {
    let explanations = results.compactMap(\.explanation).filter { $0.trail != nil }
    guard !explanations.isEmpty else { return results }
    let sources = AppSources(of: root)
    var places: [[String]: SnapshotResult.Place?] = [:]
    return results.map { result in
      guard let explanation = result.explanation, let trail = explanation.trail else { return result }
      let key = [explanation.title ?? ""] + trail
      var located = result
      located.view = places[key] ?? sources.place(of: explanation)
      places[key] = .some(located.view)
      return located
    }
  }
}
