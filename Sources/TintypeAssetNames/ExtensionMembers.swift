/// The static properties that a file's extensions declare, as in `ShapeStyle.brand`.
///
/// It goes by words and braces, so that a package that only wants symbols need not wait for SwiftSyntax.
package func staticMembersOfExtensions(in source: String) -> [String] {
  guard source.contains("extension ") else { return [] }
  let code = source.split(whereSeparator: \.isNewline).filter { !$0.drop(while: \.isWhitespace).hasPrefix("//") }
  let words = code.joined(separator: " ").replacing("{", with: " { ").replacing("}", with: " } ")
    .split { $0.isWhitespace || ":=`".contains($0) }
  var members: [String] = []
  var extended: Substring?
  var depth = 0
  for (index, word) in words.enumerated() {
    let next = words.dropFirst(index + 1).prefix(2)
    switch word {
    case "{": depth += 1
    case "}":
      depth = max(depth - 1, 0)
      if depth == 0 { extended = nil }
    case "extension" where depth == 0: extended = next.first?.split(separator: ".").last
    case "static", "class":
      guard depth == 1, let extended, next.first == "var" || next.first == "let", let name = next.last else { continue }
      members.append("\(extended).\(name)")
    default: break
    }
  }
  return members
}
