import Foundation

/// A side package's `sources.txt`: where each module's files are, and which to leave out or replace.
///
/// The build plugin cannot import a module, so it has a link to this file.
struct SourceList {
  struct Module {
    let name: String
    var folder: String = ""
    /// Files and folders, from `folder`.
    var exclusions: [String] = []
    /// By the file that it replaces.
    var replacements: [String: String] = [:]
    /// Folders of resources that keep their structure.
    var copies: [String] = []
    /// If there are any, the module has these files and not all that are in `folder`.
    var inclusions: [FileSet] = []
    var origin: Origin = Origin()
    /// The files that its Xcode target has now.
    var members: [FileSet] = []
    /// Its Xcode target.
    var target: ProjectTarget?
    /// The index of its last line in the list.
    var lastLine: Int
  }

  /// The project that a module came from.
  struct Origin {
    /// An Xcode project, with the names of a target and a configuration in it.
    var project: String?
    var target: String?
    var configuration: String?
    /// The files and folders from which `tintype init` worked out the inclusions.
    var manifests: [String] = []
    /// A digest of all that `tintype init` read and that a build does not take up by itself.
    var fingerprint: String?

    /// `digest` gives that of a manifest, which many modules may share.
    func fingerprint(of target: ProjectTarget?, digest: (String) -> String = digest(ofManifest:)) -> String {
      Self.digest(of: (target?.summary ?? "") + manifests.map(digest).joined())
    }

    /// For a file, or a folder of them.
    static func digest(ofManifest path: String) -> String {
      digest(of: FileSet(pattern: path).files(avoiding: "/").compactMap { try? TextFile($0).text }.joined())
    }

    /// Spaces are passed over, so that line endings and indentation do not count.
    private static func digest(of text: String) -> String {
      let bytes = text.utf8.lazy.filter { $0 > UInt8(ascii: " ") }
      return String(bytes.reduce(UInt32(2_166_136_261)) { ($0 ^ UInt32($1)) &* 16_777_619 }, radix: 16)
    }
  }

  struct Mistake: Error, CustomStringConvertible {
    let description: String
  }

  static let fileName: String = "sources.txt"
  /// Holds further files to exclude, one whole path a line, while `tintype doctor` tries its proposal.
  static let trialVariable: String = "TINTYPE_DOCTOR_EXCLUDES"

  let root: String
  let lines: [String]
  private(set) var modules: [Module] = []
  /// What has gone stale, or is missing.
  private(set) var warnings: [String] = []

  var path: String { "\(root)/\(Self.fileName)" }

  /// Reads the list, and unless `readingProjects` is false, the Xcode projects that it names.
  init(in root: String, readingProjects: Bool = true) throws {
    self.root = root
    guard Paths.exists("\(root)/\(Self.fileName)") else {
      throw Mistake(description: "There is no \(Self.fileName) in \(root). Use a package that `tintype init` wrote.")
    }
    let file = try TextFile("\(root)/\(Self.fileName)")
    if let conflict = file.conflict { throw conflict }
    lines = file.lines.map(String.init)
    for index in lines.indices { try read(index) }
    if let module = modules.first(where: \.folder.isEmpty) {
      throw mistake(at: module.lastLine, "The module \(module.name) has no folder. Add a line: folder PATH.")
    }
    if readingProjects { try readProjects() }
  }

  /// The `Info.plist` of the program that a module runs in: its own for an extension, and otherwise the app's.
  func information(for module: Module) -> [String: Any] {
    let own = module.target?.kind == .library ? nil : module.target
    return (own ?? modules.compactMap(\.target).first { $0.kind == .app })?.settings.information ?? [:]
  }

  private mutating func readProjects() throws {
    let remedy = "Run the same `tintype init` again, with --update."
    var projects: [[String?]: Project] = [:]
    var stale: [String] = []
    let manifests = Set(modules.flatMap(\.origin.manifests))
    let digests = Dictionary(uniqueKeysWithValues: manifests.map { ($0, Origin.digest(ofManifest: $0)) })
    for (index, module) in modules.enumerated() {
      let origin = module.origin
      var target: ProjectTarget?
      if let path = origin.project {
        let key = [path, origin.configuration]
        let project = try projects[key] ?? XcodeProject.read(path, configuration: origin.configuration)
        projects[key] = project
        let name = origin.target ?? module.name
        target = project.targets.first { $0.name == name }
        guard let target else { throw mistake(at: module.lastLine, "\(path) has no target \(name). \(remedy)") }
        modules[index].members = target.members
        modules[index].target = target
      }
      let current = origin.fingerprint(of: target) { digests[$0] ?? "" }
      if let known = origin.fingerprint, known != current { stale.append(module.name) }
    }
    guard !stale.isEmpty else { return }
    let names = stale.joined(separator: ", ")
    warnings.append("The project has changed how it builds \(names) since \(path) was written. \(remedy)")
  }

  private mutating func read(_ index: Int) throws {
    let line = lines[index].trimmingCharacters(in: .whitespaces)
    guard !line.isEmpty, !line.hasPrefix("#") else { return }
    let word = line.prefix { !$0.isWhitespace }
    let rest = line.dropFirst(word.count).trimmingCharacters(in: .whitespaces)
    guard !rest.isEmpty else { throw mistake(at: index, "\"\(word)\" needs a name or a path after it.") }
    if word == "module" {
      guard !modules.contains(where: { $0.name == rest }) else {
        throw mistake(at: index, "The module \(rest) is listed twice. Join its lines.")
      }
      return modules.append(Module(name: rest, lastLine: index))
    }
    guard var module = modules.popLast() else { throw mistake(at: index, "Begin with a line: module NAME.") }
    switch word {
    case "folder":
      guard module.folder.isEmpty else { throw mistake(at: index, "A module has one folder. Remove either line.") }
      module.folder = absolute(rest)
      guard Paths.isFolder(module.folder) else {
        throw mistake(at: index, "\(module.folder) is not a folder. Give the path from \(root) to the sources.")
      }
    case "exclude": module.exclusions.append(Self.tidy(rest))
    case "copy": module.copies.append(Self.tidy(rest))
    case "include", "except":
      guard !module.folder.isEmpty else { throw mistake(at: index, "Put the module's folder before this line.") }
      let pattern = Paths.absolute(rest, from: module.folder)
      if word == "include" {
        module.inclusions.append(FileSet(pattern: pattern))
      } else {
        guard !module.inclusions.isEmpty else { throw mistake(at: index, "Put it after an include, or use exclude.") }
        module.inclusions[module.inclusions.count - 1].exceptions.append(pattern)
      }
    case "project": module.origin.project = absolute(rest)
    case "target": module.origin.target = rest
    case "configuration": module.origin.configuration = rest
    case "manifest": module.origin.manifests.append(absolute(rest))
    case "fingerprint": module.origin.fingerprint = rest
    case "replace":
      let cut = rest.range(of: #"(?<=\.swift)\s+with\s+"#, options: .regularExpression)
      guard let cut else { throw mistake(at: index, "Write it as: replace FILE.swift with OTHER.swift.") }
      let other = absolute(String(rest[cut.upperBound...]))
      guard FileManager.default.fileExists(atPath: other), !Paths.isFolder(other) else {
        throw mistake(at: index, "There is no file \(other). Give the path from \(root) to the replacement.")
      }
      module.replacements[Self.tidy(String(rest[..<cut.lowerBound]))] = other
    default:
      let words = "module, folder, exclude, replace, copy, include, except, project, target and configuration"
      throw mistake(at: index, "\"\(word)\" is not one of \(words).")
    }
    module.lastLine = index
    modules.append(module)
  }

  private func mistake(at index: Int, _ message: String) -> Mistake {
    Mistake(description: "\(path):\(index + 1): \(message)")
  }

  private func absolute(_ path: String) -> String {
    URL(fileURLWithPath: path.hasPrefix("/") ? path : "\(root)/\(path)").standardizedFileURL.path
  }

  private static func tidy(_ path: String) -> String {
    path.split(separator: "/").filter { $0 != "." }.joined(separator: "/")
  }
}

extension SourceList.Module {
  private var isWholeFolder: Bool { origin.project == nil && inclusions.isEmpty }

  /// Every file that is not excluded, from `folder`. A catalog, a bundle or a copied folder counts as one.
  func files(sidePackage: String) -> [String] {
    let copied = copies.map { Paths.absolute($0, from: folder) }
    var seen: Set<String> = []
    let all = (isWholeFolder ? [FileSet(pattern: folder)] : members + inclusions).flatMap { set in
      var set = set
      set.copies += copied
      return set.files(avoiding: sidePackage, enteringPackages: isWholeFolder)
    }
    let kept = all.map { Paths.relative($0, from: folder) }.filter { seen.insert($0).inserted && !isExcluded($0) }
    return isWholeFolder ? kept : kept.sorted()
  }

  /// The Swift files that its project names, and that are not there.
  var missingFiles: [String] {
    (members + inclusions).filter { $0.pattern.hasSuffix(".swift") && $0.isMissing }
      .map { Paths.relative($0.pattern, from: folder) }.filter { !isExcluded($0) }
  }

  private func isExcluded(_ file: String) -> Bool {
    exclusions.contains { file == $0 || file.hasPrefix($0 + "/") }
  }

  /// The whole path of what is compiled for a file.
  func original(of file: String) -> String { replacements[file] ?? Paths.absolute(file, from: folder) }
}
