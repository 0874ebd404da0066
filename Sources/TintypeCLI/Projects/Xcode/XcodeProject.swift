import Foundation

/// Reads an `.xcodeproj`.
struct XcodeProject {
  typealias Object = ProjectObjects.Object

  let objects: ProjectObjects
  let tree: GroupTree
  let folder: String

  static func read(_ path: String, configuration: String? = nil) throws -> Project {
    let objects = try ProjectObjects(of: path)
    let root = try objects.root
    let folder = Paths.absolute(root["projectDirPath"] ?? "", from: Paths.parent(of: path))
    let reader = XcodeProject(objects: objects, tree: try GroupTree(objects, folder: folder), folder: folder)
    var project = Project(path: path, folder: folder, name: String(Paths.name(of: path).dropLast(".xcodeproj".count)))
    let names = try reader.configurations(of: root).compactMap { $0["name"] }
    project.configuration = try Project.configuration(among: names, given: configuration, of: path)
    project.targets = try objects.requiredList("targets", of: root).map { try reader.target($0, in: project) }
    project.packages = reader.packages(of: root)
    project.subprojects = reader.tree.items.compactMap { reader.tree.paths[$0.id] }.filter {
      $0.hasSuffix(".xcodeproj")
    }
    return project
  }

  private func target(_ object: Object, in project: Project) throws -> ProjectTarget {
    let name = object["name"] ?? ""
    var settings = BuildSettings(target: name, configuration: project.configuration, folder: folder)
    settings.assign(project.name, to: "PROJECT_NAME")
    for owner in [try objects.root, object] {
      guard let chosen = try configurations(of: owner).first(where: { $0["name"] == project.configuration }) else {
        continue
      }
      if let file = settingsFile(of: chosen) { try settings.assign(contentsOf: file) }
      settings.assign(chosen.table("buildSettings"))
    }
    var target = ProjectTarget(
      name: name, kind: Self.kind(of: object["productType"] ?? ""), isForIOS: Self.isForIOS(settings),
      settings: settings)
    target.members = try members(of: object, settings: settings)
    target.dependencies = try dependencies(of: object)
    return target
  }

  private func configurations(of owner: Object) throws -> [Object] {
    try objects.requiredList("buildConfigurations", of: objects.required("buildConfigurationList", of: owner))
  }

  private func settingsFile(of configuration: Object) -> String? {
    if let id = configuration["baseConfigurationReference"] { return tree.paths[id] }
    guard let anchor = configuration["baseConfigurationReferenceAnchor"].flatMap({ tree.paths[$0] }) else { return nil }
    return configuration["baseConfigurationReferenceRelativePath"].map { Paths.absolute($0, from: anchor) }
  }

  static func kind(of productType: String) -> ProjectTarget.Kind {
    switch productType.trimmingPrefix("com.apple.product-type.") {
    case "application": .app
    case "app-extension", "app-extension.messages", "extensionkit-extension": .appExtension
    case "application.on-demand-install-capable": .appClip
    case "framework", "framework.static", "library.static", "library.dynamic": .library
    default: .other
    }
  }

  private static func isForIOS(_ settings: BuildSettings) -> Bool {
    let platforms = settings.words("SUPPORTED_PLATFORMS")
    guard platforms.isEmpty else { return platforms.contains { $0.hasPrefix("iphone") } }
    return ["", "auto"].contains(settings["SDKROOT"]) || settings["SDKROOT"].hasPrefix("iphone")
  }

  /// Whether a build file or a dependency counts on iOS.
  func isForIOS(_ object: Object) -> Bool {
    let filters = object.list("platformFilters") + [object["platformFilter"]].compactMap(\.self)
    return filters.isEmpty || filters.contains("ios")
  }

  private func dependencies(of target: Object) throws -> [String] {
    var names = objects.existing("packageProductDependencies", of: target).compactMap { $0["productName"] }
    for dependency in objects.existing("dependencies", of: target).filter(isForIOS) {
      let name = objects[dependency["target"]]?["name"] ?? objects[dependency["productRef"]]?["productName"]
      if let name = name ?? dependency["name"] { names.append(name) }
    }
    for phase in try objects.requiredList("buildPhases", of: target) where phase.kind == "PBXFrameworksBuildPhase" {
      for file in objects.existing("files", of: phase) {
        guard let product = objects[file["productRef"]]?["productName"] else { continue }
        if isForIOS(file) { names.append(product) } else { names.removeAll { $0 == product } }
      }
    }
    return Set(names).sorted()
  }

  /// Xcode takes any package that it can see: one that is declared, one in the navigator, or one in a folder there.
  private func packages(of root: Object) -> [String] {
    let declared = objects.existing("packageReferences", of: root).compactMap { $0["relativePath"] }
    var candidates = declared.map { Paths.absolute($0, from: folder) }
    for item in tree.items where item.kind != "PBXGroup" {
      guard let path = tree.paths[item.id].flatMap(Paths.onDisk), Paths.isFolder(path) else { continue }
      let isSearched = item.kind == Self.synchronizedFolder || item["lastKnownFileType"] == "folder"
      candidates += isSearched ? Self.packages(under: path) : [path]
    }
    return candidates.compactMap(Paths.onDisk).filter { Paths.exists($0 + "/Package.swift") }
  }

  static func packages(under folder: String, depth: Int = 3) -> [String] {
    if Paths.exists(folder + "/Package.swift") { return [folder] }
    guard depth > 0, !folder.hasSuffix(".xcassets") else { return [] }
    return Paths.names(in: folder).filter(FileSet.isWanted).flatMap {
      packages(under: "\(folder)/\($0)", depth: depth - 1)
    }
  }
}
