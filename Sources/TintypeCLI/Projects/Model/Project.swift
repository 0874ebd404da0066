/// What a project holds, whether Xcode, XcodeGen or Tuist describes it.
///
/// The build plugin has links to this folder and to `Xcode`, so their files use nothing but Foundation.
struct Project {
  /// The project or its manifest.
  let path: String
  /// The folder that its paths start from.
  let folder: String
  var name: String
  var targets: [ProjectTarget] = []
  /// The folders of local Swift packages.
  var packages: [String] = []
  /// The paths of the projects that it refers to.
  var subprojects: [String] = []
  /// The files that it was read from, unless it is an Xcode project, which each build reads again.
  var manifests: [String] = []
  /// The build configuration whose settings its targets have.
  var configuration: String = "Debug"
  /// What could not be worked out.
  var warnings: [String] = []

  /// The configuration that was asked for, or else the one that is most plainly for debugging.
  static func configuration(among names: [String], given: String?, of path: String) throws -> String {
    if let given {
      guard names.isEmpty || names.contains(given) else {
        throw ProjectError(path, "It has no configuration \(given). Choose one of: \(names.joined(separator: ", ")).")
      }
      return given
    }
    for word in ["debug", "dev"] {
      let candidates = names.filter { $0.lowercased().contains(word) }
      if let plainest = candidates.min(by: { $0.count < $1.count }) { return plainest }
    }
    return names.first ?? "Debug"
  }
}

struct ProjectTarget {
  enum Kind {
    case app
    /// Made mostly of the app's own files, and so drawn only when it is asked for.
    case appClip
    /// A widget or the like, which has views but which nothing imports.
    case appExtension
    case library
    case other
  }

  let name: String
  var kind: Kind
  var isForIOS: Bool
  var settings: BuildSettings
  var members: [FileSet] = []
  /// The names of the targets and package products that it links or embeds.
  var dependencies: [String] = []

  var moduleName: String {
    let given = [settings["PRODUCT_MODULE_NAME"], settings["PRODUCT_NAME"]].first { !$0.isEmpty }
    return (given ?? name).asIdentifier
  }

  /// All that a side package's manifest takes from it.
  var summary: String { ([moduleName] + dependencies.sorted() + Dialect(settings).spellings).joined(separator: "\n") }
}

extension String {
  /// As Xcode's `c99extidentifier` makes one.
  var asIdentifier: String {
    let letters = String(map { $0.isLetter || $0.isNumber ? $0 : "_" })
    return (letters.first?.isNumber ?? true) ? "_" + letters : letters
  }
}
