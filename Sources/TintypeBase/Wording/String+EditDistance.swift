extension String {
  /// How many characters must be added, removed or changed to get the other name, ignoring case.
  package func editDistance(to other: String) -> Int {
    let comparedLength = 200
    let target = Array(other.prefix(comparedLength).lowercased())
    var row = Array(0...target.count)
    for character in prefix(comparedLength).lowercased() {
      var diagonal = row[0]
      row[0] += 1
      for (index, wanted) in target.enumerated() {
        let best = Swift.min(row[index] + 1, row[index + 1] + 1, diagonal + (character == wanted ? 0 : 1))
        (diagonal, row[index + 1]) = (row[index + 1], best)
      }
    }
    return row[target.count]
  }
}
