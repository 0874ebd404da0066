import Foundation

/// Reads the project that XcodeGen would generate from a `project.yml`.
struct XcodeGenProject {
  private typealias Spec = XcodeGenSpec
  private typealias Table = Spec.Table

  private let spec: Table
  private let project: Project

  static func read(_ path: String, configuration: String?) throws -> Project {
    let spec = try Spec(path)
    var project = Project(path: path, folder: Paths.parent(of: path), name: spec.table["name"] as? String ?? "")
    project.manifests = spec.files
    let kinds = spec.table["configs"] as? Table ?? ["Debug": "debug", "Release": "release"]
    let debugging = kinds.keys.filter { kinds[$0] as? String == "debug" }
    let names = configuration == nil && !debugging.isEmpty ? debugging : Array(kinds.keys)
    project.configuration = try Project.configuration(among: names.sorted(), given: configuration, of: path)
    func paths(_ key: String) -> [String] {
      (spec.table[key] as? Table ?? [:]).values.compactMap { ($0 as? Table)?["path"] as? String }.sorted()
    }
    project.packages = (paths("packages") + Spec.strings(spec.table["localPackages"])).compactMap(Paths.onDisk)
    project.subprojects = paths("projectReferences")
    let reader = XcodeGenProject(spec: spec.table, project: project)
    project.targets = try (spec.table["targets"] as? [String: Table] ?? [:]).sorted { $0.key < $1.key }
      .map { try reader.target($0.key, reader.expanded($0.value, named: $0.key)) }
    return project
  }

  /// A target's table over those of its templates, with their variables filled in.
  private func expanded(_ target: Table, named name: String) -> Table {
    var seen: Set<String> = []
    func merged(_ table: Table) -> Table {
      let templates = Spec.strings(table["templates"]).filter { seen.insert($0).inserted }
        .compactMap { (spec["targetTemplates"] as? Table)?[$0] as? Table }
      return Spec.merge(table, onto: templates.reduce([:]) { Spec.merge(merged($1), onto: $0) })
    }
    let whole = merged(target)
    let variables = (whole["templateAttributes"] as? [String: String] ?? [:]).sorted(by: <)
    func filled(_ value: Any) -> Any {
      if let table = value as? Table { return table.mapValues(filled) }
      guard let text = value as? String else { return Spec.list(value).map(filled) }
      return (variables + [("target_name", name), ("platform", "iOS")]).reduce(text) {
        $0.replacingOccurrences(of: "${\($1.0)}", with: $1.1)
      }
    }
    return whole.mapValues(filled)
  }

  private func target(_ key: String, _ table: Table) throws -> ProjectTarget {
    let name = table["name"] as? String ?? key
    var settings = BuildSettings(target: name, configuration: project.configuration, folder: project.folder)
    settings.assign(project.name, to: "PROJECT_NAME")
    for owner in [spec, table] {
      if let file = (owner["configFiles"] as? Table)?[project.configuration] as? String {
        try settings.assign(contentsOf: file)
      }
      var groups: Set<String> = []
      settings.assign(flattened(owner["settings"], seen: &groups))
    }
    let platforms = Spec.strings(table["supportedDestinations"] ?? table["platform"])
    let suffix = table["platform"] is [Any] ? table["platformSuffix"] as? String ?? "_iOS" : ""
    var target = ProjectTarget(
      name: name + suffix, kind: XcodeProject.kind(of: table["type"] as? String ?? ""),
      isForIOS: platforms.contains("iOS"), settings: settings)
    let members = Spec.entries(table["sources"]).filter(Self.isForIOS).flatMap(Self.members)
    target.members = settings.excludingFiles(from: members, folder: project.folder)
    target.dependencies = Spec.entries(table["dependencies"]).filter(Self.isForIOS).flatMap { dependency in
      Spec.strings(dependency["products"] ?? dependency["product"] ?? dependency["package"] ?? dependency["target"])
    }.map(Paths.name)
    return target
  }

  /// Settings are a plain table, or `groups`, `base` and `configs`, in rising precedence.
  private func flattened(_ value: Any?, seen: inout Set<String>) -> Table {
    let table = value as? Table ?? [:]
    guard ["groups", "base", "configs"].contains(where: table.keys.contains) else {
      return table.mapValues { value in (value as? String).flatMap { ["true": "YES", "false": "NO"][$0] } ?? value }
    }
    let groups = Spec.strings(table["groups"]).filter { seen.insert($0).inserted }
    // A key stands for every configuration whose name holds it, and an exact name comes last.
    let configurations = (table["configs"] as? Table ?? [:])
      .filter { project.configuration.lowercased().contains($0.key.lowercased()) }
      .sorted { ($0.key.count, $0.key) < ($1.key.count, $1.key) }
    let shared: [Any?] = groups.map { (spec["settingGroups"] as? Table)?[$0] } + [table["base"]]
    let layers = shared.compactMap(\.self) + configurations.map(\.value)
    return layers.reduce(into: [:]) { $0.merge(flattened($1, seen: &seen)) { $1 } }
  }

  private static func isForIOS(_ entry: Table) -> Bool {
    let filters = Spec.strings(entry["destinationFilters"] ?? entry["platforms"] ?? entry["platformFilter"])
    return filters.isEmpty || filters.contains("iOS") || filters.contains("all")
  }

  private static func members(of source: Table) -> [FileSet] {
    guard let path = source["path"] as? String, source["buildPhase"] as? String != "none" else { return [] }
    if source["type"] as? String == "folder" { return [FileSet(pattern: path, copies: [path])] }
    func patterns(_ key: String) -> [String] {
      Spec.strings(source[key]).flatMap(Glob.alternatives).map { Paths.absolute($0, from: path) }
    }
    let included = patterns("includes")
    return (included.isEmpty ? [path] : included).map { FileSet(pattern: $0, exceptions: patterns("excludes")) }
  }
}
