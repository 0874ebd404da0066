/// The value of one of Tuist's manifests, read as a project.
struct TuistManifest {
  let path: String
  /// What `relativeToRoot` starts from.
  let root: String
  let value: ManifestValue
  /// The places of conditions that were taken as false.
  let guesses: [String]
  /// The places of values that were wanted, and could not be worked out.
  private(set) var gaps: [String] = []

  private var folder: String { Paths.parent(of: path) }

  static func error(at place: String) -> ProjectError {
    ProjectError(
      place, "This cannot be worked out without Tuist. Run `tuist generate` and give its workspace, or give folders.")
  }

  mutating func project(configuration: String?) throws -> Project {
    var project = Project(path: path, folder: folder, name: value["name"].string ?? Paths.name(of: folder))
    let configurations = value["settings"]["configurations"].elements
    let names = configurations.filter { configuration != nil || $0.name == "debug" }.map(Self.name)
    let usual = configuration == nil ? [] : ["Debug", "Release"]
    project.configuration = try Project.configuration(
      among: names.isEmpty ? usual : names, given: configuration, of: path)
    for package in value["packages"].elements where package["url"].isNone {
      project.packages += paths(package["path"]).compactMap(Paths.onDisk)
    }
    for target in known(value["targets"]) {
      guard let name = known(target["name"]).first?.string else {
        if case .none = target["name"] { gaps.append(path + ":1") }
        continue
      }
      project.targets.append(try self.target(target, named: name, in: project))
      for dependency in known(target["dependencies"]) {
        if dependency.arguments.isEmpty, dependency.name != "xctest" { gaps.append(path + ":1") }
        guard dependency.name == "project" else { continue }
        project.subprojects += paths(dependency["path"]).map { $0 + "/Project.swift" }
      }
    }
    project.warnings =
      gaps.map { "\($0): This cannot be worked out without Tuist, and is left out." }
      + guesses.map { "\($0): This condition cannot be worked out without Tuist, and is taken as false." }
    return project
  }

  private mutating func target(_ target: ManifestValue, named name: String, in project: Project) throws -> ProjectTarget
  {
    var settings = BuildSettings(target: name, configuration: project.configuration, folder: folder)
    if let product = target["productName"].string { settings.assign(product, to: "PRODUCT_NAME") }
    for layer in [value["settings"], target["settings"]] {
      let chosen = layer["configurations"].elements.first { Self.name(of: $0) == project.configuration } ?? .none
      for file in paths(chosen["xcconfig"]) { try settings.assign(contentsOf: file) }
      for table in [layer["base"], layer[project.configuration.lowercased()], chosen["settings"]] {
        if case .dictionary(let values) = table { settings.assign(values.mapValues(Self.setting)) }
      }
    }
    let platforms = (target["destinations"].elements + target["platform"].elements).compactMap(\.name)
    let isForIOS = platforms.isEmpty || platforms.contains { ["iOS", "iPhone", "iPad"].contains($0) }
    var result = ProjectTarget(
      name: name, kind: Self.kind(of: target["product"]), isForIOS: isForIOS, settings: settings)
    guard result.kind != .other else { return result }
    let sources = members(target["sources"]).map { set in
      var set = set
      if set.pattern.hasSuffix("/**") { set.pattern += "/*.swift" }
      return set
    }
    let resources = members(target["resources"]).map { set in
      var set = set
      if !set.pattern.hasSuffix(".swift") { set.exceptions.append("/**/*.swift") }
      return set
    }
    result.members = settings.excludingFiles(
      from: sources + resources + members(target["buildableFolders"]), folder: folder)
    // Modules that are imported are found whether or not they are named here.
    result.dependencies = target["dependencies"].elements.filter { Self.isForIOS($0["condition"]) }.compactMap {
      $0["name"].string ?? $0["target"].string ?? $0["product"].string ?? $0.arguments.first?.value["name"].string
    }
    return result
  }

  private static func kind(of product: ManifestValue) -> ProjectTarget.Kind {
    switch product.name {
    case "app": .app
    case "appClip": .appClip
    case "appExtension", "extensionKitExtension", "messagesExtension": .appExtension
    case "unitTests", "uiTests", "bundle", "commandLineTool", "macro", "watch2App", "watch2Extension": .other
    default: .library
    }
  }

  /// A configuration's name is a string, `.debug`, or `.configuration("QA")`.
  private static func name(of configuration: ManifestValue) -> String {
    let name = configuration["name"]
    return name.string ?? name.arguments.first?.value.string ?? (name.name == "release" ? "Release" : "Debug")
  }

  private static func setting(_ value: ManifestValue) -> String {
    if case .bool(let flag) = value { return flag ? "YES" : "NO" }
    let parts = value.name == nil ? value.elements : value.arguments.flatMap(\.value.elements)
    return parts.compactMap(\.string).joined(separator: " ")
  }

  /// For a condition such as `.when([.ios])`.
  private static func isForIOS(_ condition: ManifestValue) -> Bool {
    condition.arguments.first?.value.elements.contains { $0.name == "ios" } ?? true
  }

  /// A list's elements. Those that are unknown are noted.
  private mutating func known(_ list: ManifestValue) -> [ManifestValue] {
    var known: [ManifestValue] = []
    for element in list.elements {
      if case .unknown(let place) = element { gaps.append(place) } else { known.append(element) }
    }
    return known
  }

  /// The whole patterns in a path or a list of them.
  mutating func paths(_ value: ManifestValue) -> [String] {
    known(value).flatMap { path -> [String] in
      if path.string == nil, path.arguments.isEmpty { gaps.append(self.path + ":1") }
      guard let text = path.string ?? known(path.arguments.first?.value ?? .none).first?.string else { return [] }
      let isFromRoot = text.hasPrefix("//") || path.name == "relativeToRoot"
      return Glob.alternatives(of: String(text.trimmingPrefix("//"))).map {
        Paths.absolute($0, from: isFromRoot ? root : folder)
      }
    }
  }

  private mutating func members(_ value: ManifestValue) -> [FileSet] {
    known(value).flatMap { element -> [FileSet] in
      let first = element.arguments.first?.value ?? .none
      if element.string == nil, element.arguments.isEmpty {
        gaps.append(path + ":1")
        return []
      }
      let condition =
        element["compilationCondition"].isNone ? element["inclusionCondition"] : element["compilationCondition"]
      guard Self.isForIOS(condition) else { return [] }
      switch element.name {
      case nil, "relativeToRoot", "relativeToManifest", "path": return paths(element).map { FileSet(pattern: $0) }
      case "folderReference": return paths(first).map { FileSet(pattern: $0, copies: [$0]) }
      case "glob": return paths(first).map { FileSet(pattern: $0, exceptions: paths(element["excluding"])) }
      case "folder":
        let excluded = element["exceptions"].elements.flatMap {
          $0.name == "exceptions" ? $0.arguments.flatMap(\.value.elements) : [$0]
        }
        .flatMap { $0["excluded"].elements.compactMap(\.string) }
        return paths(first).map { root in
          FileSet(pattern: root, exceptions: excluded.map { Paths.absolute($0, from: root) })
        }
      // As in `.sourceFilesList(globs: […])` and `.resources([…])`.
      default: return members(first)
      }
    }
  }
}
