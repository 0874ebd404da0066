import Foundation
import TintypeStore

extension SidePackage {
  /// Writes a new package, and overwrites nothing.
  func create() throws {
    if let taken = files.first(where: { $0.path != ".gitignore" && Files.exists("\(root)/\($0.path)") }) {
      throw StoreError("\(root)/\(taken.path) exists already. Choose another --output, or add --update.")
    }
    try writeMissingFiles()
  }

  /// Writes the manifest and the list again. What people added to the list and to the test is kept.
  func update() throws {
    let old = try SourceList(in: root, readingProjects: false)
    var merged = self
    for index in modules.indices {
      let listing = modules[index].listing
      guard let earlier = old.modules.first(where: { $0.name == listing.name }) else { continue }
      merged.modules[index].listing.keepEdits(of: earlier)
    }
    try write(merged.manifest, to: "Package.swift")
    try write(merged.list, to: SourceList.fileName)
    if Files.exists("\(root)/\(Self.testPath)") {
      var lines = try TextFile("\(root)/\(Self.testPath)").lines.map(String.init)
      let stale = Set(old.modules.flatMap { [Self.importLine(for: $0.name), "@testable import \($0.name)"] })
      let place = lines.firstIndex(where: stale.contains) ?? 0
      lines.removeAll(where: stale.contains)
      lines.insert(contentsOf: modules.map { Self.importLine(for: $0.name) }, at: place)
      try write(lines.joined(separator: "\n"), to: Self.testPath)
    }
    try writeMissingFiles()
  }

  private func writeMissingFiles() throws {
    for file in files where !Files.exists("\(root)/\(file.path)") { try write(file.text, to: file.path) }
  }

  private func write(_ text: String, to path: String) throws {
    try Files.write(Array(text.utf8), to: "\(root)/\(path)")
  }
}

extension SourceList.Module {
  fileprivate mutating func keepEdits(of earlier: Self) {
    let home = folder
    let moved = { (path: String) in Paths.relative(Paths.absolute(path, from: earlier.folder), from: home) }
    exclusions = Set(exclusions + earlier.exclusions.map(moved)).sorted()
    copies = Set(copies + earlier.copies.map(moved)).sorted()
    for (file, other) in earlier.replacements { replacements[moved(file)] = other }
    if earlier.origin.manifests.isEmpty { inclusions += earlier.inclusions }
  }
}
