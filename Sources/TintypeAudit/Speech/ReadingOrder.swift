import TintypeScene

/// Orders a container's contents: by falling priority, then from top to bottom and from leading to trailing.
struct ReadingOrder {
  let isRightToLeft: Bool

  func sorted(_ nodes: [AccessibilityNode]) -> [AccessibilityNode] {
    let priorities = Set(nodes.map(\.sortPriority)).sorted(by: >)
    return priorities.flatMap { priority in byPlace(nodes.filter { $0.sortPriority == priority }) }
  }

  /// Cuts the nodes into rows, and a row into columns, for as long as a straight cut misses them all.
  private func byPlace(_ nodes: [AccessibilityNode]) -> [AccessibilityNode] {
    guard nodes.count > 1 else { return nodes }
    let rows = bands(of: nodes) { ($0.y, $0.maxY) }
    if rows.count > 1 { return rows.flatMap(byPlace) }
    let columns = bands(of: nodes) { isRightToLeft ? (-$0.maxX, -$0.x) : ($0.x, $0.maxX) }
    return columns.count > 1 ? columns.flatMap(byPlace) : nodes
  }

  /// Each band keeps its nodes in the order of the source.
  private func bands(of nodes: [AccessibilityNode], span: (Rect) -> (Double, Double)) -> [[AccessibilityNode]] {
    // Only the middle of a frame counts, so neighbours that overlap a little still come apart.
    let cores = nodes.map { node -> (start: Double, end: Double) in
      let (start, end) = span(node.frame)
      let margin = min((end - start) / 4, 4)
      return (start + end).isFinite ? (start + margin, end - margin) : (0, 0)
    }
    var bands = [[Int]]()
    var end = -Double.infinity
    for index in nodes.indices.sorted(by: { cores[$0].start < cores[$1].start }) {
      if cores[index].start > end { bands.append([]) }
      bands[bands.count - 1].append(index)
      end = max(end, cores[index].end)
    }
    return bands.map { $0.sorted().map { nodes[$0] } }
  }
}
