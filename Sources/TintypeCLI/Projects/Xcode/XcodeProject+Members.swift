import Foundation

extension XcodeProject {
  static let synchronizedFolder: String = "PBXFileSystemSynchronizedRootGroup"

  /// A target's sources and resources.
  func members(of target: Object, settings: BuildSettings) throws -> [FileSet] {
    var members: [FileSet] = []
    for phase in try objects.requiredList("buildPhases", of: target) {
      let isResource = phase.kind == "PBXResourcesBuildPhase"
      guard isResource || phase.kind == "PBXSourcesBuildPhase" else { continue }
      for file in objects.existing("files", of: phase).filter(isForIOS) {
        guard let item = objects[file["fileRef"]] else { continue }
        // A variant group holds one file for each language.
        let items = item.kind == "PBXVariantGroup" ? objects.existing("children", of: item) : [item]
        let paths = items.compactMap { tree.paths[$0.id] ?? GroupTree.path(of: $0, in: folder, folder: folder) }
        members += paths.filter { $0.hasSuffix(".swift") != isResource || $0.hasSuffix(".xcstrings") }
          .map { FileSet(pattern: $0, copies: [$0]) }
      }
    }
    for group in tree.items where group.kind == Self.synchronizedFolder {
      members += self.members(of: target, inSynchronized: group)
    }
    return settings.excludingFiles(from: members, folder: folder)
  }

  /// A folder's exceptions leave files out of a target that has the folder, and add them to one that does not.
  private func members(of target: Object, inSynchronized group: Object) -> [FileSet] {
    guard let root = tree.paths[group.id] else { return [] }
    let sets = objects.existing("exceptions", of: group).filter { $0["target"] == target.id }
    let listed = sets.flatMap { $0.list("membershipExceptions") }.map { Self.pattern(for: $0, in: root) }
    let elsewhere = sets.flatMap { $0.table("platformFiltersByRelativePath") }
      .filter { ($0.value as? [String])?.contains("ios") == false }.map { Self.pattern(for: $0.key, in: root) }
    let copies = group.list("explicitFolders").map { Paths.absolute($0, from: root) }
    guard target.list("fileSystemSynchronizedGroups").contains(group.id) else {
      return listed.filter { !elsewhere.contains($0) && !Paths.exists($0 + "/Package.swift") }
        .map { FileSet(pattern: $0, copies: copies) }
    }
    return [FileSet(pattern: root, exceptions: listed + elsewhere, copies: copies)]
  }

  /// Xcode names all the translations of a file at once, without their `.lproj` folders.
  private static func pattern(for entry: String, in root: String) -> String {
    guard entry.hasPrefix("/Localized") else { return Paths.absolute(entry, from: root) }
    let path = Paths.absolute(String(entry.trimmingPrefix("/Localized").drop { ":/ ".contains($0) }), from: root)
    return "\(Paths.parent(of: path))/*.lproj/\(Paths.name(of: path))"
  }
}

extension BuildSettings {
  /// Applies `EXCLUDED_SOURCE_FILE_NAMES`, and `INCLUDED_SOURCE_FILE_NAMES`, which overrides it.
  func excludingFiles(from members: [FileSet], folder: String) -> [FileSet] {
    func patterns(_ name: String) -> [String] { words(name).map { $0.hasPrefix("/") ? $0 : "/**/" + $0 } }
    let excluded = patterns("EXCLUDED_SOURCE_FILE_NAMES")
    let included = patterns("INCLUDED_SOURCE_FILE_NAMES").map(Glob.init)
    guard !excluded.isEmpty else { return members }
    return members.flatMap { member -> [FileSet] in
      var rest = member
      rest.exceptions += excluded
      guard !included.isEmpty else { return [rest] }
      let restored = member.files(avoiding: folder + "/.build").filter { file in included.contains { $0.matches(file) }
      }
      return [rest] + restored.map { FileSet(pattern: $0, copies: member.copies) }
    }
  }
}
