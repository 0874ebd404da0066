import TintypeAudit
import TintypeBase
import TintypeScene

/// One picture's view tree, as VoiceOver and a finger find it.
struct ElementSearch {
  private struct Entry {
    let record: ViewRecord
    let parent: Int?
    let isCovered: Bool
    /// The index after its last descendant.
    var end: Int = 0
  }

  /// Half of the least size that Apple asks of a control.
  private static let leastVisibleLength: Double = 22

  /// In reading order. Containers are among them, for their labels and identifiers.
  let nodes: [AccessibilityNode]

  private let tree: ViewRecord
  private let isRightToLeft: Bool
  private var entries: [Entry] = []

  init(_ tree: ViewRecord, isRightToLeft: Bool) {
    self.tree = tree
    self.isRightToLeft = isRightToLeft
    nodes = Self.flattened(AccessibilityTree(tree, isRightToLeft: isRightToLeft).nodes)
    add(tree, parent: nil)
  }

  /// Those whose whole label or identifier is the name, and then those of which it is a part, as of a combined row.
  func matches(for name: String) -> [[AccessibilityNode]] { Self.matches(for: name, among: nodes) }

  func isBehindModal(_ name: String) -> Bool {
    let all = AccessibilityTree(tree, isRightToLeft: isRightToLeft, seesBehindModals: true)
    return Self.matches(for: name, among: Self.flattened(all.nodes)).contains { !$0.isEmpty }
  }

  /// The kind of the frontmost presentation.
  var modalName: String? { nodes.first { $0.traits.contains(.modal) }.map { entries[$0.viewIndex].record.kind } }

  func nearestNames(to name: String, count: Int) -> [String] {
    var seen = Set<String>()
    let names = nodes.flatMap { [$0.name, $0.identifier ?? ""] }.filter { !$0.isEmpty && seen.insert($0).inserted }
    let distances = names.map { $0.lowercased().contains(name.lowercased()) ? 0 : name.editDistance(to: $0) }
    return names.indices.sorted { distances[$0] < distances[$1] }.prefix(count).map { names[$0] }
  }

  /// The element's own responders, then those inside it, then those around it from the innermost.
  func responders(of node: AccessibilityNode) -> [Int] {
    let index = node.viewIndex
    let inside = node.role == .element ? index..<entries[index].end : index..<index + 1
    return (Array(inside) + ancestors(of: index)).flatMap { entries[$0].record.facts.responders }
  }

  func outerResponders(of node: AccessibilityNode) -> [Int] {
    ancestors(of: node.viewIndex).flatMap { entries[$0].record.facts.responders }
  }

  /// Those that no presentation covers, the frontmost and innermost first.
  var reachableResponders: [Int] { entries.reversed().filter { !$0.isCovered }.flatMap(\.record.facts.responders) }

  /// Whether enough of the element shows for a finger to hit it.
  func isInReach(_ node: AccessibilityNode) -> Bool {
    let frame = node.frame.isEmpty ? node.frame.outset(by: 0.5) : node.frame
    let clips = ([node.viewIndex] + ancestors(of: node.viewIndex)).compactMap { entries[$0].record.facts.clip }
    let shown = clips.reduce(frame) { $0.intersection($1) }
    return shown.width >= min(frame.width / 2, Self.leastVisibleLength)
      && shown.height >= min(frame.height / 2, Self.leastVisibleLength)
  }

  private func ancestors(of index: Int) -> [Int] {
    Array(sequence(first: index) { entries[$0].parent }.dropFirst())
  }

  private mutating func add(_ record: ViewRecord, parent: Int?) {
    let index = entries.count
    let isCovered = record.facts.isCovered || parent.map { entries[$0].isCovered } == true
    entries.append(Entry(record: record, parent: parent, isCovered: isCovered))
    for child in record.children { add(child, parent: index) }
    entries[index].end = entries.count
  }

  private static func flattened(_ nodes: [AccessibilityNode]) -> [AccessibilityNode] {
    nodes.flatMap { [$0] + flattened($0.children) }
  }

  private static func matches(for name: String, among nodes: [AccessibilityNode]) -> [[AccessibilityNode]] {
    guard !name.isEmpty else { return [] }
    let whole = nodes.filter { $0.name == name || $0.identifier == name || $0.inputLabels.contains(name) }
    let partial = nodes.filter { node in
      [node.name, node.identifier ?? ""].contains { ", \($0), ".contains(", \(name), ") }
    }
    return [whole, partial]
  }
}
