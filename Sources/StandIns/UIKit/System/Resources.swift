extension Bundle {
  /// Registers a module's resources, for the code that the build plugin writes.
  public static func _registering(_ path: String) -> Bundle {
    do {
      try Assets.register(URL(fileURLWithPath: path))
    } catch {
      try? FileHandle.standardError.write(contentsOf: Data("warning: Tintype: \(error)\n".utf8))
    }
    return Bundle(path: path) ?? .main
  }

  /// Lists resources as `URL`s and in order, for the code that the build plugin writes.
  public func _urls(forResourcesWithExtension kind: String?, subdirectory: String?) -> [URL]? {
    let folder = bundleURL.appendingPathComponent(subdirectory ?? "")
    return (try? FileManager.default.contentsOfDirectory(atPath: folder.path))?.sorted()
      .map { folder.appendingPathComponent($0) }.filter { kind ?? "" == "" || $0.pathExtension == kind }
  }
}
