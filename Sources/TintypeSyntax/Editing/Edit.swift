import SwiftSyntax

/// Text to put in the place of some bytes of a file.
struct Edit {
  enum Piece: ExpressibleByStringInterpolation {
    case text(String)
    /// Bytes from inside the edit's range, with the edits that lie in them.
    case source(Range<Int>)
    /// Where the line breaks go that the edit would otherwise lose. Without it they go last.
    case lostLines
    /// A line of its own that gives the number of the next, after lines were added.
    case lineNumber(Int)

    init(stringLiteral text: String) { self = .text(text) }
  }

  let range: Range<Int>
  let pieces: [Piece]
  /// The index of the cut that it is part of.
  var cut: Int?

  init(_ range: Range<Int>, _ pieces: Piece...) { self.init(range, pieces: pieces) }

  init(_ range: Range<Int>, pieces: [Piece]) {
    self.range = range
    self.pieces = pieces
  }

  static func replacing(_ node: some SyntaxProtocol, with text: String) -> Edit { Edit(node.span, .text(text)) }
  static func removing(_ node: some SyntaxProtocol) -> Edit { Edit(node.span) }

  static func appending(_ text: String, to node: some SyntaxProtocol) -> Edit {
    Edit(node.span, .source(node.span), .text(text))
  }
}
