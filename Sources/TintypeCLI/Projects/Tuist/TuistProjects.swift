import Foundation

/// Reads the projects that Tuist would generate from `Project.swift` and `Workspace.swift` files.
struct TuistProjects {
  /// The helpers of each repository, which are parsed once, and the folders that hold them.
  private var helpers: [String: (declarations: ManifestDeclarations, folders: [String])] = [:]

  static func isManifest(_ path: String) -> Bool {
    (Paths.name(of: path) == "Project.swift" || isWorkspace(path))
      && (try? TextFile(path).text.contains("import ProjectDescription")) == true
  }

  static func isWorkspace(_ path: String) -> Bool { Paths.name(of: path).lowercased() == "workspace.swift" }

  /// The manifests of a workspace's projects.
  mutating func contents(ofWorkspace path: String) throws -> [String] {
    var manifest = try manifest(at: path, declaring: "workspace")
    let patterns = manifest.paths(manifest.value["projects"])
    if let place = manifest.gaps.first { throw TuistManifest.error(at: place) }
    let found = patterns.flatMap {
      FileSet(pattern: $0 + "/Project.swift").files(avoiding: "/", enteringPackages: true)
    }
    .filter(Self.isManifest)
    guard !found.isEmpty else { throw TuistManifest.error(at: path + ":1") }
    return found
  }

  mutating func project(at path: String, configuration: String?) throws -> Project {
    var manifest = try manifest(at: path, declaring: "project")
    var project = try manifest.project(configuration: configuration)
    project.manifests = [path] + (helpers[manifest.root]?.folders ?? [])
    // Tuist finds its external packages, some of which may be local, in a manifest of its own.
    if Paths.exists(manifest.root + "/Tuist/Package.swift") { project.packages.append(manifest.root + "/Tuist") }
    return project
  }

  private mutating func manifest(at path: String, declaring name: String) throws -> TuistManifest {
    let folder = Paths.parent(of: path)
    let root =
      sequence(first: folder) { $0 == "/" ? nil : Paths.parent(of: $0) }.first { above in
        ["Tuist", "Tuist.swift", ".git"].contains { Paths.exists("\(above)/\($0)") }
      } ?? folder
    if helpers[root] == nil { helpers[root] = try Self.helpers(under: root) }
    var declarations = helpers[root]?.declarations ?? ManifestDeclarations()
    let statements = try declarations.add(path)
    let evaluator = ManifestEvaluator(declarations)
    let scope = ManifestScope()
    _ = try evaluator.run(statements, in: scope, hint: nil)
    let label = name == "project" ? "targets" : "projects"
    let others = scope.variables.sorted { $0.key < $1.key }.map(\.value).filter { !$0[label].isNone }
    let value = scope[name] ?? others.first ?? .unknown(path + ":1")
    if case .unknown(let place) = value { throw TuistManifest.error(at: place) }
    // A helper from a plugin that is not on disk is left as a call.
    guard ["Project", "Workspace", "init"].contains(value.name) else { throw TuistManifest.error(at: path + ":1") }
    return TuistManifest(path: path, root: root, value: value, guesses: evaluator.guesses.sorted())
  }

  private static func helpers(under root: String) throws -> (ManifestDeclarations, [String]) {
    let name = "/ProjectDescriptionHelpers"
    let files = FileSet(pattern: "\(root)/**\(name)/**/*.swift").files(avoiding: "/", enteringPackages: true)
    var declarations = ManifestDeclarations()
    for file in files { try declarations.add(file) }
    return (declarations, Set(files.map { $0.components(separatedBy: name)[0] + name }).sorted())
  }
}
