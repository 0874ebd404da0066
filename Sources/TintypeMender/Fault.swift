import SwiftSyntax
import TintypeSyntax

/// An error, placed in the team's own source.
struct Fault {
  let error: CompilerError
  let file: MendedFile
  let node: Syntax
  /// The cut whose replacement has the error.
  let cut: CutSite?

  init(_ error: CompilerError, in file: MendedFile) {
    self.error = error
    self.file = file
    (node, cut) = file.place(of: error)
  }

  init(_ error: CompilerError, in file: MendedFile, at token: TokenSyntax) {
    self.error = error
    self.file = file
    node = Syntax(token)
    cut = nil
  }

  /// Whether it names the first cause, and not what an earlier cut has led to.
  var isFirstCause: Bool { cut == nil && error.rank == .absentName && !error.message.contains("_Absent") }

  /// The faults that are no echo: in each member, those of the surest rank.
  static func causes(among faults: [Fault]) -> [Fault] {
    let surest = Dictionary(faults.map { ($0.node.member, $0.error.rank) }, uniquingKeysWith: min)
    return faults.filter { $0.error.rank == surest[$0.node.member] }
  }
}
