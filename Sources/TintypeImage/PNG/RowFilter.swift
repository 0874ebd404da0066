/// How a row of a PNG predicts each sample from those to its left and above. What is stored is the difference.
enum RowFilter: UInt8 {
  case none, sub, up, average, paeth

  /// Whichever neighbour is nearest to `left + above - corner`. It has no branches, so loops over it are vectorised.
  @inline(__always) static func paeth(left: UInt8, above: UInt8, corner: UInt8) -> UInt8 {
    let across = Int16(above) &- Int16(corner)
    let down = Int16(left) &- Int16(corner)
    let toLeft = across.magnitude
    let toAbove = down.magnitude
    let toCorner = (across &+ down).magnitude
    let other = toAbove <= toCorner ? above : corner
    return toLeft <= min(toAbove, toCorner) ? left : other
  }
}
