import Foundation
import TintypeStore

/// How SwiftPM would compile each module of a side package. Reading it builds what those modules stand on.
struct BuildPlan {
  struct Command: Decodable {
    let moduleName: String
    let executable: String
    let importPath: String
    let otherArguments: [String]
    let sources: [String]

    /// Whether a module comes from an installation, and so is no target of the plan's.
    func isGiven(_ module: String) -> Bool { otherArguments.contains { $0.hasSuffix("/Modules/" + module) } }
  }

  private struct Description: Decodable {
    let swiftCommands: [String: Command]
    let targetDependencyMap: [String: [String]]
  }

  /// The folder of the build's products.
  let folder: String
  /// The target that has all the stand-ins beneath it.
  let standInsTarget: String
  private let description: Description

  init(of root: String, arguments: [String], in session: Session) throws {
    let isInstalled = session.environment[Installation.variable] != nil
    session.warn(
      isInstalled ? "Planning..." : "Building Tintype's stand-ins, which takes some minutes the first time...")
    // Only this build system writes its plan where it can be read.
    let build = ["swift", "build", "--build-system", "native"] + arguments
    let listsFrameworks = Files.exists("\(root)/Sources/\(SidePackage.standInsTarget)")
    let ours = isInstalled ? "TintypeInstalled" : "TintypeCuts"
    standInsTarget = listsFrameworks ? SidePackage.standInsTarget : ours
    let (didBuild, log) = try session.capture(build + ["--target", standInsTarget], in: root)
    guard didBuild else { throw StoreError("Cannot build \(root):\n\(log.suffix(3000))") }
    let (_, printed) = try session.capture(build + ["--show-bin-path"], in: root)
    folder = String(printed.split(separator: "\n").last { $0.hasPrefix("/") } ?? "")
    let path = folder + "/description.json"
    guard let bytes = try Files.read(path), let read = try? JSONDecoder().decode(Description.self, from: Data(bytes))
    else { throw StoreError("Cannot read SwiftPM's plan, \(path). Delete the build folder, and use Swift 6.3.") }
    description = read
  }

  func command(for module: String) -> Command? {
    description.swiftCommands.sorted { $0.key < $1.key }.map(\.value).first { $0.moduleName == module }
  }

  /// Every module beneath one, at any depth.
  func dependencies(of module: String) -> Set<String> {
    var found: Set<String> = []
    var pending = description.targetDependencyMap[module, default: []]
    while let next = pending.popLast() {
      if found.insert(next).inserted { pending += description.targetDependencyMap[next, default: []] }
    }
    return found
  }
}
