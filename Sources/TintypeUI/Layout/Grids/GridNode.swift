import TintypeScene

/// Sizes a grid's columns as a stack would its views, and then its rows.
final class GridNode: Node {
  private struct Item {
    let node: Node
    let traits: GridTraits
    var columns: Range<Int>
  }

  private var items: [Item] = []
  private var rows: [Range<Int>] = []
  private var rowGaps: [Double] = []
  private var columnCount: Int = 1
  private let alignment: Alignment
  private let columnGap: Double

  init(_ cells: [Node], alignment: Alignment, columnGap: Double, rowGap: Double?, in environment: EnvironmentValues) {
    self.alignment = alignment
    self.columnGap = columnGap
    super.init(cells, in: environment)
    for (index, cell) in cells.enumerated() {
      let traits = cell.traits[GridTraits.self]
      let previous = items.last.flatMap { traits.row != nil && $0.traits.row === traits.row ? $0 : nil }
      rows.append((previous == nil ? index : rows.removeLast().lowerBound)..<index + 1)
      let start = previous?.columns.upperBound ?? 0
      items.append(Item(node: cell, traits: traits, columns: start..<start + traits.span))
      columnCount = max(columnCount, start + traits.span)
    }
    for index in items.indices where items[index].traits.row == nil { items[index].columns = 0..<columnCount }
    let wishes = rows.map { ViewSpacing(around: cells[$0]) }
    rowGaps = zip(wishes, wishes.dropFirst()).map { rowGap ?? $0.distance(to: $1, along: .vertical) }
  }

  override func measure(_ proposal: Proposal) -> Size {
    let widths = columnWidths(proposal.width)
    return Size(
      width: length(of: widths.indices, in: widths),
      height: rowHeights(proposal.height, widths).reduce(0, +) + rowGaps.reduce(0, +))
  }

  override func arrange(_ proposal: Proposal, in size: Size) -> [Slot] {
    let widths = columnWidths(proposal.width)
    let heights = rowHeights(proposal.height, widths)
    var columnAlignments = Array(repeating: alignment.horizontal, count: columnCount)
    for item in items where item.columns.count == 1 {
      if let chosen = item.traits.columnAlignment { columnAlignments[item.columns.lowerBound] = chosen }
    }
    var slots = [Slot]()
    var top = 0.0
    for (row, height) in heights.enumerated() {
      let offers = items[rows[row]].map { Proposal(width: length(of: $0.columns, in: widths), height: height) }
      let vertical = items[rows[row].lowerBound].traits.row?.value ?? alignment.vertical
      let baseline = zip(items[rows[row]], offers).map { $0.node.guide(vertical.key, $1) }.max() ?? 0
      for (item, offer) in zip(items[rows[row]], offers) {
        let horizontal = item.columns.count == 1 ? columnAlignments[item.columns.lowerBound] : alignment.horizontal
        let cell = offer.filled
        var origin = item.node.origin(aligned: Alignment(horizontal: horizontal, vertical: vertical), in: cell, offer)
        if vertical.key.isTypographic { origin.y = baseline - item.node.guide(vertical.key, offer) }
        if let anchor = item.traits.anchor {
          origin = Rect(size: cell).point(at: anchor) - Rect(size: item.node.size(offer)).point(at: anchor)
        }
        let left = widths[..<item.columns.lowerBound].reduce(0) { $0 + $1 + columnGap }
        slots.append(Slot(origin: origin + Point(x: left, y: top), proposal: offer))
      }
      top += height + (row < rowGaps.count ? rowGaps[row] : 0)
    }
    return slots
  }

  override func draw(_ placement: Placement) -> Output {
    let gaps = "\(columnGap.brief) across, \((rowGaps.first ?? 0).brief) down"
    return drawChildren(placement, as: "Grid", [.init("spacing", gaps), .init("alignment", alignment.name)])
  }

  private func length(of columns: Range<Int>, in widths: [Double]) -> Double {
    widths[columns].reduce(0, +) + columnGap * Double(columns.count - 1)
  }

  private func columnWidths(_ available: Double?) -> [Double] {
    let sized = items.filter { !$0.traits.unsizedAxes.contains(.horizontal) }
    var columns = Array(repeating: [Node](), count: columnCount)
    for item in sized where item.columns.count == 1 { columns[item.columns.lowerBound].append(item.node) }
    var widths = Self.share(available.map { $0 - columnGap * Double(columnCount - 1) }, among: columnCount) {
      column, offer in columns[column].map { $0.size(Proposal(width: offer)).width }.max() ?? 0
    }
    // A spanning cell widens its columns equally, as far as there is room.
    for item in sized where item.columns.count > 1 {
      let spanned = length(of: item.columns, in: widths)
      guard spanned.isFinite else { continue }
      let offer = available.map { $0.isFinite ? spanned + max(0, $0 - length(of: widths.indices, in: widths)) : $0 }
      let lack = item.node.size(Proposal(width: offer)).width - spanned
      if lack > 0 { for column in item.columns { widths[column] += lack / Double(item.columns.count) } }
    }
    return widths
  }

  private func rowHeights(_ available: Double?, _ widths: [Double]) -> [Double] {
    Self.share(available.map { $0 - rowGaps.reduce(0, +) }, among: rows.count) { row, offer in
      let key = (items[rows[row].lowerBound].traits.row?.value ?? alignment.vertical).key
      var before = 0.0
      var after = 0.0
      for item in items[rows[row]] where !item.traits.unsizedAxes.contains(.vertical) {
        let proposal = Proposal(width: length(of: item.columns, in: widths), height: offer)
        let height = item.node.size(proposal).height
        let guide = key.isTypographic && height.isFinite ? item.node.guide(key, proposal) : 0
        before = max(before, guide)
        after = max(after, height - guide)
      }
      return before + after
    }
  }

  /// Offers each track an equal share of what remains, the least flexible first.
  private static func share(_ available: Double?, among count: Int, length: (Int, Double?) -> Double) -> [Double] {
    guard var remaining = available, remaining.isFinite else { return (0..<count).map { length($0, available) } }
    let flexibility = (0..<count).map { length($0, .infinity) - length($0, 0) }
    var lengths = Array(repeating: 0.0, count: count)
    for (served, track) in (0..<count).sorted(by: { flexibility[$0] < flexibility[$1] }).enumerated() {
      lengths[track] = length(track, max(0, remaining / Double(count - served)))
      remaining -= lengths[track]
    }
    return lengths
  }
}
