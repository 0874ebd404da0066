/// Commands for a message to print. Each names the folders that are not the usual ones, so that it works as printed.
extension StoreSettings {
  /// A `tintype` command that reads this run.
  package func command(_ words: String...) -> String {
    var words = words
    if output != usualOutput { words += ["--from", output] }
    if snapshots != usualSnapshots { words += ["--snapshots", snapshots] }
    return ([program] + words.map(Self.quoted)).joined(separator: " ")
  }

  /// The test command that records every change.
  package var recordingCommand: String {
    let folder = snapshots == usualSnapshots ? "" : "TINTYPE_SNAPSHOTS=\(Self.quoted(snapshots)) "
    return "\(folder)TINTYPE_RECORD=all swift test"
  }

  /// A word as a shell must be given it.
  package static func quoted(_ word: String) -> String {
    let isPlain =
      !word.isEmpty && word.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "_+./-".contains($0)) }
    return isPlain ? word : "'\(word.replacing("'", with: "'\\''"))'"
  }
}
