import TintypeBase
import TintypeImage

extension SnapshotCheck {
  private struct Claim: Codable {
    var id: SnapshotID
    var content: String
  }

  /// Makes sure that no other caller in this run, in any process, means something else by the same file.
  ///
  /// `content` leaves out what masks hide, which may rightly differ each time. It is then not whole.
  func claim(_ path: String, content: Digest, isWhole: Bool = true) throws {
    let mine = Claim(id: id, content: content.description)
    try Files.update(run.claim(for: path, runID: settings.runID)) { bytes in
      guard let first = JSON.decode(Claim.self, from: bytes) else { return bytes.isEmpty ? try JSON.encode(mine) : nil }
      if first.content == mine.content, first.id == id || isWhole && id.isInOneFunction(with: first.id) {
        return nil
      }
      guard first.id == id else {
        throw StoreError(
          "Two assertions share the snapshot \(path): \(first.id.caller) and \(id.caller). "
            + "Give one a `named:` argument of its own; names must differ in more than case.")
      }
      throw StoreError(
        "\(id.caller) gave two different snapshots for \(path) in one run. In a loop or a parameterised test, give "
          + "each case its own `named:` argument, and in a matrix give each device its own name.")
    }
  }
}

extension SnapshotID {
  /// `#function` does not name the suite, so only the source can tell two functions of one name apart.
  fileprivate func isInOneFunction(with other: SnapshotID) -> Bool {
    guard (filePath, function, name) == (other.filePath, other.function, other.name) else { return false }
    let source = ((try? Files.read(filePath)) ?? []).split(separator: 0x0A, omittingEmptySubsequences: false)
    let between = source.prefix(max(line, other.line, 0)).dropFirst(max(min(line, other.line), 0))
    return !between.contains { SourceFile(bytes: $0).functions.contains(PortableName.make(test)) }
  }
}
