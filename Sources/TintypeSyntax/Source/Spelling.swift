import SwiftSyntax
import TintypeBase

extension SwiftSource {
  private static let longestSpelling: Int = 96
  private static let spacedKeywords: Set<String> = [
    "await", "case", "guard", "if", "in", "let", "return", "throw", "try",
  ]

  /// Some source on one line, spaced in one way however it was written. A long one ends in a digest of the whole.
  package func spelling(of range: Range<Int>) -> String {
    var text = ""
    var previous: TokenSyntax?
    for token in tokens(in: range) {
      if let previous, Self.isSpaced(previous, token) { text += " " }
      text += token.text
      previous = token
    }
    let line = text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    guard line.count > Self.longestSpelling else { return line }
    let start = line.prefix(Self.longestSpelling - 12).split(separator: " ").joined(separator: " ")
    return "\(start)… #\(text.shortDigest)"
  }

  private static func isSpaced(_ left: TokenSyntax, _ right: TokenSyntax) -> Bool {
    if left.parent?.is(StringSegmentSyntax.self) == true || right.parent?.is(StringSegmentSyntax.self) == true {
      return false
    }
    if [.rightParen, .rightSquare, .comma, .colon].contains(right.tokenKind) { return standsApart(right) }
    if [.leftParen, .leftSquare].contains(left.tokenKind) { return false }
    if right.tokenKind == .rightBrace { return left.tokenKind != .leftBrace }
    if [.comma, .colon].contains(left.tokenKind) || standsApart(left) || standsApart(right) { return true }
    if spacedKeywords.contains(left.text), case .keyword = left.tokenKind { return !["?", "!"].contains(right.text) }
    let endsOperand = left.text.last.map { isWordLetter($0) || ")]}\"?!>".contains($0) } ?? false
    let isOperator = left.parent?.is(PrefixOperatorExprSyntax.self) == true
    return endsOperand && !isOperator && (right.text.first.map { isWordLetter($0) || "@#".contains($0) } ?? false)
  }

  private static func standsApart(_ token: TokenSyntax) -> Bool {
    if case .binaryOperator = token.tokenKind { return true }
    return [.leftBrace, .equal, .arrow].contains(token.tokenKind) || token.parent?.is(TernaryExprSyntax.self) == true
  }

  private static func isWordLetter(_ letter: Character) -> Bool {
    letter.isLetter || letter.isNumber || letter == "_" || letter == "$"
  }
}
