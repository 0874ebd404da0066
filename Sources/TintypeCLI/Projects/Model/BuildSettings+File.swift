import Foundation

extension BuildSettings {
  private static let maximumIncludes: Int = 1000

  /// Sets all that an `.xcconfig` file does. One that is absent, as those with secrets often are, sets nothing.
  mutating func assign(contentsOf path: String) throws {
    var budget = Self.maximumIncludes
    try assign(contentsOf: path, within: [], budget: &budget)
  }

  private mutating func assign(contentsOf path: String, within includers: [String], budget: inout Int) throws {
    guard let path = Paths.onDisk(path), !includers.contains(path) else { return }
    let file = try TextFile(path)
    var line = ""
    for (index, written) in file.lines.enumerated() {
      line += written[..<(written.firstRange(of: "//")?.lowerBound ?? written.endIndex)]
        .trimmingCharacters(in: .whitespaces)
      if line.hasSuffix("\\") {
        line = line.dropLast() + " "
        continue
      }
      defer { line = "" }
      if line.hasPrefix("#include") {
        let pieces = line.split(separator: "\"", omittingEmptySubsequences: false)
        guard pieces.count == 3 else { throw file.error(line: index + 1, "Write it as: #include \"FILE\".") }
        budget -= 1
        guard budget > 0 else {
          throw file.error(line: index + 1, "It includes over \(Self.maximumIncludes) files. Include fewer.")
        }
        let other = Paths.absolute(String(pieces[1]), from: Paths.parent(of: path))
        try assign(contentsOf: other, within: includers + [path], budget: &budget)
      } else if let equals = Self.assignment(in: line) {
        let value = line[equals...].dropFirst()
        assign(String(value.hasSuffix(";") ? value.dropLast() : value).trimmed, to: String(line[..<equals]))
      } else if !line.isEmpty {
        throw file.error(line: index + 1, "This is not a setting. Write it as: NAME = VALUE.")
      }
    }
  }

  /// The first equals sign that is outside a condition's brackets.
  private static func assignment(in line: String) -> String.Index? {
    var isInCondition = false
    return line.firstIndex { character in
      if character == "[" || character == "]" { isInCondition = character == "[" }
      return character == "=" && !isInCondition
    }
  }
}

extension StringProtocol {
  var trimmed: String { trimmingCharacters(in: .whitespaces) }
}
