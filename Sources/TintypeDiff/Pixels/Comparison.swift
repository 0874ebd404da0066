import TintypeImage
import TintypeScene

/// Two pictures compared: whether they match, where they differ, and the picture that shows it.
package struct Comparison: Sendable {
  package let matches: Bool
  package let difference: Difference
  /// The areas that were left out.
  package let ignored: [PixelRect]
  package let ignoredOutlines: [PixelRect]
  let map: ChangeMap
  let new: Bitmap

  /// Whether nothing differs outside the ignored areas, not even by an amount that is tolerated.
  package var isIdentical: Bool { difference.differentPixels + difference.toleratedPixels == 0 }

  /// Compares two pictures.
  ///
  /// - Parameters:
  ///   - old: The reference.
  ///   - new: The picture to check.
  ///   - tolerance: A tolerance without a `problem`.
  ///   - scale: Pixels to a point. Without one, areas are given and distances are worded in pixels.
  ///   - masks: More pixels to ignore.
  /// - Throws: When one picture is so wide and the other so tall that no canvas holds both, or nothing is left
  ///   to compare.
  package init(old: Bitmap, new: Bitmap, tolerance: Tolerance = .exact, scale: Double? = nil, masks: PixelRegion? = nil)
    throws
  {
    guard max(old.width, new.width) * max(old.height, new.height) <= Bitmap.maximumPixelCount else {
      throw Incomparable(description: "The sizes \(old.size) and \(new.size) differ too much to draw a diff.")
    }
    let leftOut = Self.pixels(of: masks, and: tolerance, scale: scale ?? 1, in: new.size)
    if old.size == new.size { try Self.checkSomethingIsLeft(without: leftOut) }
    ignored = leftOut.rects
    ignoredOutlines = leftOut.outlines
    let direct = ChangeMap(old: old, new: new, tolerance: tolerance, ignoring: ignored)
    let budget = max(Double(tolerance.maxPixels), tolerance.maxShare * Double(new.pixels.count) + 1e-6)
    matches = old.size == new.size && Double(direct.changedCount) <= budget

    let gap = Int(16 * min(max(scale ?? 2, 1), 8))
    let regions = direct.regions(includingTolerated: direct.changedCount == 0, gap: gap)
    let moved =
      matches
      ? nil : MovedContent(old: old, new: new, direct: direct, regions: regions, tolerance: tolerance, ignored: ignored)
    map = moved?.remainder ?? direct
    difference = Difference(
      oldSize: old.size, newSize: new.size, differentPixels: direct.changedCount,
      toleratedPixels: direct.toleratedCount,
      largestChannelDelta: direct.largestChannelDelta,
      regions: moved?.remainder.regions(includingTolerated: false, gap: gap) ?? regions,
      movements: moved?.moves.prefix(3).map { $0.sentence(scale: scale) } ?? [])
    self.new = new
  }

  /// The pixels that masks and a tolerance's ignored areas cover.
  package static func pixels(of masks: PixelRegion?, and tolerance: Tolerance, scale: Double, in size: PixelSize)
    -> PixelRegion
  {
    let areas = tolerance.ignoredAreas.map { Rect(x: $0.x, y: $0.y, width: $0.width, height: $0.height) }
    let ignored = PixelRegion(areas.compactMap { PixelRect($0, scale: scale, in: size) }, in: size)
    return masks?.union(ignored) ?? ignored
  }

  /// Refuses a comparison that could never fail.
  package static func checkSomethingIsLeft(without ignored: PixelRegion) throws {
    guard !ignored.isWholeCanvas else {
      throw Incomparable(
        description:
          "There is nothing to compare: masks or ignored areas cover the whole picture. Hide only what varies.")
    }
  }

  private struct Incomparable: Error, CustomStringConvertible { let description: String }
}
