import Foundation
import FoundationXML
import TintypeStore

/// The projects and local packages that build an app together.
struct Workspace {
  private(set) var projects: [Project] = []
  /// The folders of local Swift packages.
  private(set) var packages: [String] = []
  /// The paths that it was made from. Others that a workspace lists may be any file.
  private let named: [String]
  private var tuist: TuistProjects = TuistProjects()

  /// Reads projects, workspaces and manifests, and all that they refer to.
  init(_ paths: [String], configuration: String?) throws {
    named = paths
    var pending = paths[...]
    var seen: Set<String> = []
    while let path = pending.popFirst() {
      guard seen.insert(Files.resolved(path)).inserted else { continue }
      pending += try read(path, configuration: configuration).compactMap(Paths.onDisk)
        .filter { Paths.name(of: $0) != "Pods.xcodeproj" }
    }
  }

  /// Takes up what a path holds, and returns the paths that it refers to.
  private mutating func read(_ path: String, configuration: String?) throws -> [String] {
    if path.hasSuffix(".xcworkspace") { return try Self.contents(of: path) }
    if TuistProjects.isWorkspace(path) { return try tuist.contents(ofWorkspace: path) }
    guard path.hasSuffix(".xcodeproj") || named.contains(path) || Paths.name(of: path) == "Project.swift" else {
      if Files.exists(path + "/Package.swift") { packages.append(path) }
      return []
    }
    // Other people's projects seldom have the app's own configurations.
    let isFirst = projects.isEmpty
    let project =
      try (isFirst ? nil : try? project(at: path, configuration: configuration))
      ?? project(at: path, configuration: isFirst ? configuration : nil)
    projects.append(project)
    packages += project.packages
    return project.subprojects
  }

  private mutating func project(at path: String, configuration: String?) throws -> Project {
    if path.hasSuffix(".xcodeproj") { return try XcodeProject.read(path, configuration: configuration) }
    if path.hasSuffix(".swift") { return try tuist.project(at: path, configuration: configuration) }
    return try XcodeGenProject.read(path, configuration: configuration)
  }

  /// That of the first project or workspace. A manifest's file name says nothing, so there it is the project's own.
  private var mainName: String? {
    guard let first = named.first.map(Paths.name), !TuistProjects.isWorkspace(first) else { return nil }
    return first.hasSuffix(".xcworkspace") ? String(first.dropLast(".xcworkspace".count)) : projects.first?.name
  }

  /// The targets that were asked for, or else the iOS app, or else the iOS frameworks.
  func chosenTargets(named names: [String]) throws -> [ProjectTarget] {
    let place = named.first ?? "The workspace"
    let all = projects.flatMap(\.targets).filter { $0.kind != .other }
    let choices = all.filter(\.isForIOS).map(\.name).joined(separator: ", ")
    if let unknown = names.first(where: { name in !all.contains { $0.name == name } }) {
      throw ProjectError(place, "It has no app, extension or framework named \(unknown). Choose among: \(choices).")
    }
    guard names.isEmpty else { return all.filter { names.contains($0.name) } }
    let apps = all.filter { $0.kind == .app && $0.isForIOS }
    if apps.count > 1 {
      let usual = apps.filter { app in !["Demo", "Example", "Sample"].contains(where: app.name.contains) }
      let namesakes = usual.filter { $0.name == mainName }
      if let chosen = [namesakes, usual].first(where: { $0.count == 1 }) { return chosen }
      let list = (usual.isEmpty ? apps : usual).map(\.name).joined(separator: ", ")
      throw ProjectError(place, "It has several iOS apps: \(list). Choose one with --target NAME.")
    }
    let chosen = apps.isEmpty ? all.filter { $0.kind == .library && $0.isForIOS } : apps
    guard !chosen.isEmpty else {
      throw ProjectError(place, "It has no app or framework for iOS. Name a target with --target, or give a folder.")
    }
    return chosen
  }

  /// The paths that an `.xcworkspace` lists, within its groups.
  private static func contents(of workspace: String) throws -> [String] {
    let file = try TextFile(workspace + "/contents.xcworkspacedata")
    let reader = WorkspaceContents(folder: Paths.parent(of: workspace))
    let parser = XMLParser(data: Data(file.text.utf8))
    parser.delegate = reader
    guard parser.parse(), parser.parserError == nil, reader.isComplete else {
      throw file.error(
        line: max(parser.lineNumber, 1), "The workspace is not well-formed XML. Restore it from version control.")
    }
    return reader.paths
  }
}

private final class WorkspaceContents: NSObject, XMLParserDelegate {
  private(set) var paths: [String] = []
  private(set) var isComplete: Bool = false
  /// The workspace's folder, and then the path of each open element.
  private var open: [String]

  init(folder: String) { open = [folder] }

  func parser(
    _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
    attributes: [String: String]
  ) {
    let location = attributes["location"] ?? "group:"
    let base = location.hasPrefix("group:") ? open[open.count - 1] : open[0]
    open.append(Paths.absolute(String(location.drop { $0 != ":" }.dropFirst()), from: base))
    if name == "FileRef" || name == "FileSystemSynchronizedGroup" {
      let path = open[open.count - 1]
      paths += name == "FileRef" ? [path] : XcodeProject.packages(under: path)
    }
  }

  func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?) {
    open.removeLast()
    isComplete = open.count == 1
  }
}
