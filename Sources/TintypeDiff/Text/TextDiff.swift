/// The difference between two texts, line by line.
package enum TextDiff {
  /// Every line of both, each after `- `, `+ ` or two spaces.
  package static func lines(old: String, new: String) -> [String] {
    let before = old.split(separator: "\n", omittingEmptySubsequences: false)
    let after = new.split(separator: "\n", omittingEmptySubsequences: false)
    var removed = Set<Int>()
    var inserted = Set<Int>()
    for change in after.difference(from: before) {
      switch change {
      case .remove(let offset, _, _): removed.insert(offset)
      case .insert(let offset, _, _): inserted.insert(offset)
      }
    }
    var lines = [String]()
    var i = 0
    var j = 0
    while i < before.count || j < after.count {
      if removed.contains(i) {
        lines.append("- \(before[i])")
        i += 1
      } else if inserted.contains(j) {
        lines.append("+ \(after[j])")
        j += 1
      } else {
        lines.append("  \(after[j])")
        i += 1
        j += 1
      }
    }
    return lines
  }

  /// Only the changed lines and their neighbours, with `…` for each gap.
  package static func excerpt(of lines: [String], limit: Int = 40) -> [String] {
    var shown: [String] = []
    for index in lines.indices {
      let isNear = lines[max(index - 1, 0)...min(index + 1, lines.count - 1)].contains { !$0.hasPrefix(" ") }
      if isNear || shown.last != "  …" { shown.append(isNear ? lines[index] : "  …") }
    }
    return shown.count > limit ? shown.prefix(limit) + ["  …"] : shown
  }
}
