import Foundation
import TintypeStore

/// Finds the files that describe projects.
struct ProjectSearch {
  /// How far below a repository's root a project is looked for, and how far above a folder of sources.
  private static let reach: Int = 3

  let session: Session

  static func isDescription(_ path: String) -> Bool {
    let isSpec = [".yml", ".yaml", ".json"].contains(where: path.hasSuffix) && !Files.isFolder(path)
    return isSpec || path.hasSuffix(".xcodeproj") || path.hasSuffix(".xcworkspace") || TuistProjects.isManifest(path)
  }

  /// Those in the folder itself. A generated project is more exact than its manifest, but may be absent in CI.
  func descriptions(in folder: String) -> [String] {
    let paths = Paths.names(in: folder).map { "\(folder)/\($0)" }
    let projects =
      paths.filter { Files.exists($0 + "/project.pbxproj") }
      + paths.filter { Files.exists($0 + "/contents.xcworkspacedata") }
    let manifests = paths.filter(Self.isXcodeGenSpec) + paths.filter(TuistProjects.isManifest)
    guard !manifests.isEmpty else { return projects }
    let kept = projects.filter { (try? session.capture(["git", "check-ignore", "-q", $0], in: folder).0) != true }
    return kept.contains { $0.hasSuffix(".xcodeproj") } ? kept : manifests
  }

  /// Other tools have a `project.yml` too.
  private static func isXcodeGenSpec(_ path: String) -> Bool {
    guard ["project.yml", "project.yaml"].contains(Paths.name(of: path)) else { return false }
    return (try? TextFile(path).lines.contains { $0.hasPrefix("targets:") || $0.hasPrefix("include:") }) ?? true
  }

  /// Those nearest below a repository's root. In any other folder they count only if they hold most of its code.
  func descriptions(below folder: String) -> [String] {
    var level = [folder]
    for _ in 1...Self.reach {
      level = level.flatMap { parent in Paths.names(in: parent).filter(FileSet.isWanted).map { "\(parent)/\($0)" } }
        .filter { Files.isFolder($0) && !Files.isLink($0) && !$0.hasSuffix(".xcassets") }
      let found = level.flatMap(descriptions(in:))
      guard !found.isEmpty else { continue }
      if Files.exists(folder + "/.git") { return found }
      let homes = Set(found.map(Paths.parent))
      let sources = FileSet(pattern: folder + "/**/*.swift").files(avoiding: "/", enteringPackages: true)
      let held = sources.count { file in homes.contains { Files.isInside(file, $0) } }
      return held * 2 > sources.count ? found : []
    }
    return []
  }

  /// The target of a nearby project that compiles most of a folder's Swift files.
  func owner(of folder: String) -> ProjectTarget? {
    let sources = Set(FileSet(pattern: folder + "/**/*.swift").files(avoiding: "/"))
    var above = folder
    for _ in 0...Self.reach {
      let targets = (try? Workspace(descriptions(in: above), configuration: nil))?.projects.flatMap(\.targets) ?? []
      let shares = targets.filter { $0.kind != .other && $0.isForIOS }.map { target in
        (target: target, count: sources.intersection(target.members.flatMap { $0.files(avoiding: "/") }).count)
      }
      if let best = shares.max(by: { $0.count < $1.count }), best.count * 2 > sources.count { return best.target }
      if Files.exists(above + "/.git") { break }
      above = Paths.parent(of: above)
    }
    return nil
  }
}
