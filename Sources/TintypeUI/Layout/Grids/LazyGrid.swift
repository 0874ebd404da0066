import Foundation
import TintypeScene

/// A column of a `LazyVGrid`, or a row of a `LazyHGrid`.
public struct GridItem: Sendable {
  /// How wide the column is.
  public enum Size: Sendable {
    case fixed(CGFloat)
    case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
    /// As many columns as fit.
    case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
  }

  public var size: Size
  /// The gap to the next column.
  public var spacing: CGFloat?
  public var alignment: Alignment?

  public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
    self.size = size
    self.spacing = spacing
    self.alignment = alignment
  }
}

/// A grid that fills its columns and grows downwards. Views that are scrolled far away are not built.
public struct LazyVGrid<Content: View>: View {
  private let rule: StackRule
  private let columns: [GridItem]
  private let pins: PinnedScrollableViews
  private let content: Content

  public init(
    columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
  ) {
    rule = VStackLayout(alignment: alignment, spacing: spacing).rule
    self.columns = columns
    pins = pinnedViews
    self.content = content()
  }

  public var body: some View {
    Primitive { [LazyGridNode(content, items: columns, rule: rule, pins: pins, in: $0)] }
  }
}

/// A grid that fills its rows and grows sideways. Views that are scrolled far away are not built.
public struct LazyHGrid<Content: View>: View {
  private let rule: StackRule
  private let rows: [GridItem]
  private let pins: PinnedScrollableViews
  private let content: Content

  public init(
    rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
  ) {
    rule = HStackLayout(alignment: alignment, spacing: spacing).rule
    self.rows = rows
    pins = pinnedViews
    self.content = content()
  }

  public var body: some View {
    Primitive { [LazyGridNode(content, items: rows, rule: rule, pins: pins, in: $0)] }
  }
}

private final class LazyGridNode: Node {
  private struct Track {
    var start: Double
    var breadth: Double
    var alignment: Alignment
  }

  private let items: [GridItem]
  private let rule: StackRule

  init(_ content: some View, items: [GridItem], rule: StackRule, pins: PinnedScrollableViews, in context: Context) {
    self.items = items.isEmpty ? [GridItem()] : items
    self.rule = rule
    let cells = LazyRows(content, along: rule.axis, perLine: self.items.count, pins: pins, in: context.along(nil))
    super.init(cells.nodes, in: context.environment)
    lazyRows = cells
  }

  override func measure(_ proposal: Proposal) -> Size {
    var size = layOut(proposal[rule.axis.other]).size
    guard let lazyRows, lazyRows.isPartial else { return size }
    let perLine = tracks(in: proposal[rule.axis.other]).count
    let gap = rule.spacing ?? ViewSpacing.standardGap
    size[rule.axis] += lazyRows.missingLength(given: size[rule.axis], gap: gap, perLine: perLine)
    return size
  }

  override func arrange(_ proposal: Proposal, in size: Size) -> [Slot] { layOut(proposal[rule.axis.other]).slots }

  override func draw(_ placement: Placement) -> Output {
    let tracks = tracks(in: placement.proposal[rule.axis.other]).map(\.breadth.brief).joined(separator: ", ")
    return drawChildren(
      placement, as: rule.axis == .vertical ? "LazyVGrid" : "LazyHGrid",
      [.init("spacing", rule.spacing?.brief ?? "default"), .init(rule.axis == .vertical ? "columns" : "rows", tracks)])
  }

  /// Fixed items are served first. The others each take an equal share of what remains, in order.
  private func tracks(in available: Double?) -> [Track] {
    let gaps = items.map { $0.spacing?.native ?? ViewSpacing.standardGap }
    var remaining = (available.flatMap { $0.isFinite ? $0 : nil } ?? 0) - gaps.dropLast().reduce(0, +)
    var waiting = 0.0
    for item in items {
      if case .fixed(let length) = item.size { remaining -= length } else { waiting += 1 }
    }
    var tracks = [Track]()
    var start = 0.0
    for (item, gap) in zip(items, gaps) {
      let share = max(0, remaining / max(1, waiting))
      var count = 1.0
      var breadth = 0.0
      switch item.size {
      case .fixed(let length): breadth = length
      case .flexible(let minimum, let maximum):
        breadth = min(max(share, minimum), maximum)
        remaining -= breadth
        waiting -= 1
      case .adaptive(let minimum, let maximum):
        count = min(10_000, max(1, ((share + gap) / max(1, minimum + gap)).rounded(.down)))
        breadth = min(available == nil ? minimum : (share - gap * (count - 1)) / count, maximum)
        remaining -= share
        waiting -= 1
      }
      for _ in 0..<Int(count) {
        tracks.append(Track(start: start, breadth: breadth, alignment: item.alignment ?? .center))
        start += breadth + gap
      }
    }
    return tracks
  }

  private func layOut(_ available: Double?) -> StackRule.Arrangement {
    let axis = rule.axis
    let cross = rule.axis.other
    let tracks = tracks(in: available)
    var packed = Size.zero
    var size = Size.zero
    packed[cross] = tracks.last.map { $0.start + $0.breadth } ?? 0
    // Measured: fixed tracks fill any room but an endless one, so a stack takes the grid for a view of one size.
    let isRigid = available == .infinity && items.allSatisfy(\.isFixed)
    size[cross] = isRigid ? packed[cross] : max(available ?? 0, packed[cross])
    let shift = size[cross].isFinite ? rule.alignment.value(in: size) - rule.alignment.value(in: packed) : 0
    let whole = Track(
      start: -shift, breadth: size[cross],
      alignment: axis == .vertical
        ? Alignment(horizontal: HorizontalAlignment(key: rule.alignment), vertical: .center) : .center)
    var slots = [Slot]()
    var position = 0.0
    for line in lines(of: tracks.count) {
      let cells = Array(zip(line, line[0].traits[SectionTraits.self].role == .row ? tracks : [whole]))
      var box = Proposal.unspecified
      box[axis] = cells.map { $0.size(Proposal.unspecified.setting(cross, to: $1.breadth))[axis] }.max()
      for (cell, track) in cells {
        box[cross] = track.breadth
        var origin = cell.origin(aligned: track.alignment, in: box.filled, box)
        origin[cross] += track.start + shift
        origin[axis] += position
        slots.append(Slot(origin: origin, proposal: box))
      }
      size[axis] = position + box.filled[axis]
      position = size[axis] + (rule.spacing ?? ViewSpacing.standardGap)
    }
    return StackRule.Arrangement(size: size, slots: slots)
  }

  /// The cells of each line. A section starts a new one, and its header and footer have lines to themselves.
  private func lines(of count: Int) -> [[Node]] {
    var lines = [[Node]]()
    var previous = SectionTraits()
    for cell in children {
      let traits = cell.traits[SectionTraits.self]
      let continues = traits.section == previous.section && traits.role == .row && previous.role == .row
      if continues, let last = lines.last, last.count < count {
        lines[lines.count - 1].append(cell)
      } else {
        lines.append([cell])
      }
      previous = traits
    }
    return lines
  }
}

extension GridItem {
  fileprivate var isFixed: Bool {
    if case .fixed = size { true } else { false }
  }
}
