import Foundation
import SwiftSyntax
import TintypeSyntax

/// One file while it is mended: the cuts so far, and those that were tried and did not do.
final class MendedFile {
  let name: String
  let original: OriginalFile
  /// Where the copy that the compiler is asked about is written.
  let copyPath: String
  private(set) var sites: [CutSite] = []
  private var reasons: [CutSite: String] = [:]
  private var tried: Set<CutSite> = []
  private let copy: CompiledCopy
  private var written: (text: EditedText, sites: [CutSite])?

  init(name: String, original: OriginalFile, copyPath: String, keeping kept: MendList.FileCuts) {
    self.name = name
    self.original = original
    self.copyPath = copyPath
    copy = CompiledCopy(of: original)
    guard !kept.isEmpty else { return }
    var index = CutIndex(original.source)
    for (cut, reason) in kept.sorted(by: { $0.key < $1.key }) {
      if let site = index.site(of: cut) { add(site, because: reason) }
    }
  }

  var cuts: MendList.FileCuts {
    guard !sites.isEmpty else { return [:] }
    var index = CutIndex(original.source)
    return Dictionary(sites.map { (index.cut(at: $0), reasons[$0] ?? "") }) { first, _ in first }
  }

  /// Writes the copy. With `members`, every other body is emptied, so that the compiler spends no time on it.
  func write(checking members: Set<Syntax>? = nil) throws {
    let text = copy.trial(cutting: sites, checking: members)
    if text.bytes != written?.text.bytes { try Data(text.bytes).write(to: URL(fileURLWithPath: copyPath)) }
    written = (text, sites)
  }

  /// The token that an error in the copy is at, or the cut whose replacement has it.
  func place(of error: CompilerError) -> (node: Syntax, cut: CutSite?) {
    let origin = written?.text.origin(line: error.line, column: error.column)
    let cut = origin?.cut.flatMap { written?.sites[$0] }
    return (cut?.node ?? Syntax(original.source.token(at: origin?.offset ?? 0)), cut)
  }

  func hasTried(_ site: CutSite) -> Bool { tried.contains(site) }

  /// Makes a cut in the place of those inside it. Unless it has a first cause of its own, it takes over theirs.
  func add(_ site: CutSite, because reason: String, isFirstCause: Bool = true) {
    let isAround = { (other: CutSite) in other.piece != site.piece && other.piece.encloses(site.piece) }
    guard tried.insert(site).inserted, !sites.contains(where: isAround) else { return }
    let inner = sites.filter { site.piece.encloses($0.piece) }
    reasons[site] = isFirstCause ? reason : inner.first.flatMap { reasons[$0] } ?? reason
    sites = sites.filter { !inner.contains($0) } + [site]
  }

  func location(of node: Syntax) -> String {
    let offset = node.span.lowerBound
    let lineStart = original.source.bytes[..<offset].lastIndex(of: 0x0A) ?? -1
    return "\(original.path):\(original.source.line(at: offset)):\(offset - lineStart)"
  }
}
