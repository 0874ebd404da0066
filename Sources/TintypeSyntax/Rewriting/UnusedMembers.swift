import SwiftSyntax

/// Code that no picture depends on, and the members that only it used.
struct UnusedMembers {
  var certain: [Edit] = []
  /// Members that go too, unless what remains of the file names them.
  var candidates: [DeclSyntax] = []
  private let source: SwiftSource

  init(in source: SwiftSource) { self.source = source }

  var edits: [Edit] {
    guard !candidates.isEmpty else { return certain }
    let gone = certain.map(\.range)
    var unnamed = candidates
    var names = words(in: source.bytes.indices, outside: gone + candidates.map(\.span))
    while let index = unnamed.firstIndex(where: { !names.isDisjoint(with: $0.declaredNames) }) {
      names.formUnion(words(in: unnamed.remove(at: index).span, outside: gone))
    }
    return certain + unnamed.map(Edit.removing)
  }

  private func words(in range: Range<Int>, outside gaps: [Range<Int>]) -> Set<String> {
    let remaining = source.tokens(in: range).filter { token in
      let start = token.span.lowerBound
      return !gaps.contains { $0.contains(start) }
    }
    return Set(remaining.map(\.text))
  }
}
