import TintypeBase
import TintypeDiff
import TintypeScene
import TintypeStore

/// The PNG files under two folders, paired by relative path.
struct FolderPair: Sendable {
  private let old: [String: String]
  private let new: [String: String]

  /// Hidden files, such as the `._` ones in an archive from a Mac, are not pictures.
  init(old oldFolder: String, new newFolder: String, leavingOut output: RunFolder?) throws {
    func pictures(in folder: String) throws -> [String: String] {
      let paths = try Files.list(folder, followingLinks: true).filter {
        $0.lowercased().hasSuffix(".png") && $0.split(separator: "/").last?.first != "."
      }
      let own = paths.map { ($0, "\(folder)/\($0)") }.filter { output?.wouldClear($0.1) != true }
      return Dictionary(own) { first, _ in first }
    }
    old = try pictures(in: oldFolder)
    new = try pictures(in: newFolder)
    if old.isEmpty, new.isEmpty {
      throw StoreError("There are no PNG files in \(oldFolder) or \(newFolder). Check the paths.")
    }
  }

  /// A result for every path. A file that cannot be read is an error of its own, and stops no other.
  func compare(tolerance: Tolerance, output: RunFolder?, in session: Session) -> [SnapshotResult] {
    let paths = Set(old.keys).union(new.keys).sorted()
    let progress = ProgressLine("Compared", total: paths.count, in: session)
    return paths.concurrentMap { path in
      defer { progress.advance() }
      do {
        return try compare(path, tolerance: tolerance, output: output)
      } catch {
        var result = SnapshotResult(path: path, kind: .picture, status: .error)
        result.isFailure = true
        result.message = "\(error)"
        return result
      }
    }
  }

  private func compare(_ path: String, tolerance: Tolerance, output: RunFolder?) throws -> SnapshotResult {
    if let before = old[path], let after = new[path] {
      let pair = try FilePair(old: before, new: after, tolerance: tolerance)
      var result = pair.result(path: path)
      if let output { try pair.keep(in: output, for: &result) }
      return result
    }
    let before = try old[path].map(FilePair.Side.init)
    let after = try new[path].map(FilePair.Side.init)
    var result = SnapshotResult(path: path, kind: .picture, status: after == nil ? .removed : .missing)
    result.isFailure = true
    result.size = (after ?? before)?.bitmap.size
    try output?.keep(reference: before?.bytes, actual: after?.bytes, for: &result)
    return result
  }
}
