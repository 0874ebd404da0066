import TintypeBase
import TintypeStore

/// A Git repository, of which only the objects are read: its work tree, index and branches stay as they are.
struct Repository {
  let top: String
  private let session: Session

  init(around folder: String, in session: Session) throws {
    self.session = session
    let (isFound, printed) = try session.capture(["git", "rev-parse", "--show-toplevel"], in: folder)
    guard isFound else {
      throw StoreError("--against needs Git, and a repository around \(folder). Git said: \(printed)")
    }
    top = Files.resolved(String(printed.dropLast()))
  }

  func commit(named revision: String) throws -> String {
    let words = ["git", "rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"]
    let (isFound, printed) = try session.capture(words, in: top)
    if isFound, let commit = printed.split(separator: "\n").last { return String(commit) }
    let isShallow = try session.capture(["git", "rev-parse", "--is-shallow-repository"], in: top).1.hasPrefix("true")
    let advice =
      isShallow
      ? "This clone is shallow: run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`."
      : "Check its spelling, or fetch it."
    throw StoreError("There is no revision \(Wording.quoted(revision)) in \(top). \(advice)")
  }

  /// Writes a commit's files to a folder. Unlike `git archive`, this keeps those marked `export-ignore`.
  func export(_ commit: String, to folder: String) throws {
    try Files.makeFolder(folder)
    try Files.withTemporaryFolder { scratch in
      for words in [["read-tree", commit], ["checkout-index", "--all", "--force", "--prefix=\(folder)/"]] {
        let (didWork, printed) = try session.capture(
          ["git", "-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false"] + words, in: top,
          variables: ["GIT_INDEX_FILE": scratch + "/index"])
        guard didWork else { throw StoreError("Git cannot give the files of \(commit): \(printed)") }
      }
    }
  }
}
