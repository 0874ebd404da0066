import Foundation

/// Some of a target's files: one file, all that is in a folder, or all that a pattern matches.
struct FileSet: Equatable {
  /// Build products, project files and other people's code.
  private static let skipped: Set<String> = ["Carthage", "DerivedData", "Pods", "Package.swift", "node_modules"]
  private static let skippedExtensions: [String] = [
    ".docc", ".playground", ".xcodeproj", ".xcworkspace", ".xcframework",
  ]
  private static let wholeExtensions: [String] = [".xcassets", ".bundle"]

  /// A whole path, in which `*`, `?`, `[a-z]` and `**` may stand.
  var pattern: String
  /// Patterns for what is left out of it.
  var exceptions: [String] = []
  /// The whole paths of folders that keep their structure.
  var copies: [String] = []

  /// Whether it names one thing, which is not there.
  var isMissing: Bool { !Glob.isPattern(pattern) && Paths.onDisk(pattern) == nil }

  /// Whole paths. A catalog, a bundle or a copied folder counts as one, and `avoided` is never entered.
  func files(avoiding avoided: String, enteringPackages: Bool = false) -> [String] {
    let isLiteral = !Glob.isPattern(pattern) || Paths.exists(pattern)
    let glob = Glob(pattern)
    let named = isLiteral ? pattern : glob.root
    guard let root = Paths.onDisk(named) else { return [] }
    let left = exceptions.map(Glob.init)
    var seen: Set<String> = [URL(fileURLWithPath: avoided).resolvingSymlinksInPath().path]

    func walk(_ rest: String, isMatched: Bool) -> [String] {
      let path = root + rest
      guard !left.contains(where: { $0.matches(named + rest) }) else { return [] }
      let isMatched = isMatched || glob.matches(named + rest)
      let isWhole = Self.wholeExtensions.contains(where: path.hasSuffix) || copies.contains(named + rest)
      guard !isWhole, Paths.isFolder(path) else { return isMatched ? [path] : [] }
      guard enteringPackages || rest.isEmpty || !Paths.exists(path + "/Package.swift"),
        seen.insert(URL(fileURLWithPath: path).resolvingSymlinksInPath().path).inserted
      else { return [] }
      // A pattern such as `Views/*` reaches no deeper than it says.
      return Paths.names(in: path).filter(Self.isWanted).flatMap { walk("\(rest)/\($0)", isMatched: isLiteral) }
    }
    return walk("", isMatched: isLiteral)
  }

  static func isWanted(_ name: String) -> Bool {
    !name.hasPrefix(".") && !skipped.contains(name) && !name.hasPrefix("Package@swift-")
      && !skippedExtensions.contains(where: name.hasSuffix)
  }
}

/// A pattern for whole paths.
struct Glob {
  private let parts: [String]

  init(_ pattern: String) { parts = pattern.split(separator: "/").map(String.init) }

  static func isPattern(_ text: String) -> Bool { text.contains { "*?[".contains($0) } }

  /// The folder that holds every match.
  var root: String { "/" + parts.prefix { !Self.isPattern($0) }.joined(separator: "/") }

  func matches(_ path: String) -> Bool {
    let names = path.split(separator: "/").map(String.init)
    // How many names the parts so far can account for.
    var reached: [Int] = [0]
    for part in parts {
      guard let first = reached.first else { return false }
      if part == "**" {
        reached = Array(first...names.count)
      } else {
        reached = reached.filter { $0 < names.count && (part == names[$0] || fnmatch(part, names[$0], 0) == 0) }
          .map { $0 + 1 }
      }
    }
    return reached.last == names.count
  }
}
