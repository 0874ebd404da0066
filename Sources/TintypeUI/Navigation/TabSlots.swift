import Foundation

/// How the floating tab bar shares out its capsule. The lengths are measured from screenshots.
///
/// A tab's plate reaches beyond its slot, into its neighbours'.
struct TabSlots {
  /// Between the capsule and a plate.
  static let plateMargin: CGFloat = 4

  /// The least slot of up to three tabs, and what it needs beyond its title.
  private static let fewTabs: (least: CGFloat, spare: CGFloat) = (86, 32)
  /// A plate is as wide as its title, or as this, and a margin.
  private static let leastContent: CGFloat = 42
  private static let plateSpare: (four: CGFloat, five: CGFloat) = (40, 32)
  /// How far the plates of equal tabs overlap.
  private static let equalOverlap: (four: CGFloat, others: CGFloat) = (11.5, 8)
  /// Plates stay equal while together they are at most this much wider than their room. Each figure lies between a
  /// screenshot with equal plates and one with unequal ones.
  private static let greatestCrowding: (four: CGFloat, five: CGFloat) = (1.2, 1.14)
  /// Estimated: a long title takes no room that would leave the other tabs narrower than this.
  private static let narrowestSlot: CGFloat = 44

  private(set) var widths: [CGFloat]
  /// Before the first slot and after the last.
  private(set) var inset: CGFloat

  /// Equal tabs fill the capsule, or else take what the longest title needs. Where that would crowd the
  /// capsule, each plate has its own width, and the gaps between them are equal.
  init(titleWidths: [CGFloat], capsuleWidth: CGFloat, fills: Bool) {
    let count = CGFloat(max(1, titleWidths.count))
    let isFour = titleWidths.count == 4
    let overlap = isFour ? Self.equalOverlap.four : Self.equalOverlap.others
    inset = Self.plateMargin + overlap / 2
    let share = max(0, capsuleWidth - 2 * inset) / count
    let needed = max(Self.fewTabs.least, (titleWidths.max() ?? 0) + Self.fewTabs.spare)
    widths = titleWidths.map { _ in fills ? share : min(share, needed) }

    let spare = titleWidths.count < 5 ? Self.plateSpare.four : Self.plateSpare.five
    var plates = titleWidths.map { max($0, Self.leastContent) + spare }
    guard fills, plates.count > 1, plates.contains(where: { $0 > share + overlap }) else { return }
    let room = capsuleWidth - 2 * Self.plateMargin
    let crowding = titleWidths.count < 5 ? Self.greatestCrowding.four : Self.greatestCrowding.five
    if let widest = plates.max(), widest * count <= room * crowding { plates = plates.map { _ in widest } }
    let gap = (room - plates.reduce(0, +)) / (count - 1)
    guard plates.allSatisfy({ $0 + gap >= Self.narrowestSlot }) else { return }
    widths = plates.map { $0 + gap }
    inset = Self.plateMargin - gap / 2
  }
}
