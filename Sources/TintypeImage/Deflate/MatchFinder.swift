/// Cuts rows of a picture into literals and matches.
///
/// It tries the pixel on the left and the row above before it searches, and it files only the places where something
/// happens. So flat areas cost next to nothing, and do not crowd the edges of glyphs out of the search.
struct MatchFinder {
  /// How many bytes past the end of the input may be read.
  static var slack: Int { 16 }
  private static var hashBits: Int { 14 }
  /// Of the places in a match, this many at each end are filed.
  private static var filedEnds: Int { 4 }

  let pixelSize: Int
  let rowSize: Int
  /// One more than the last place with each hash, and than the place before each place.
  private let heads: Scratch<Int32> = Scratch(count: 1 << hashBits)
  private let links: Scratch<Int32> = Scratch(count: DeflateFormat.windowSize)

  init(pixelSize: Int, rowSize: Int) {
    self.pixelSize = pixelSize
    self.rowSize = rowSize
  }

  /// Tokens that refer to nothing before `bytes`.
  ///
  /// Only a run may be shorter than `shortestMatch`, which is 3 to 8. A search tries `depth` earlier places.
  func tokens(of bytes: UnsafeRawPointer, count: Int, shortestMatch: Int, depth: Int) -> [DeflateToken] {
    let heads = heads.base
    let links = links.base
    let window = DeflateFormat.windowSize
    let pixelSize = pixelSize
    let rowSize = rowSize
    let unhashedBits = UInt64(64 - 8 * shortestMatch)
    heads.update(repeating: 0, count: 1 << Self.hashBits)
    @inline(__always) func byte(_ place: Int) -> UInt8 { (bytes + place).load(as: UInt8.self) }
    /// Returns the last place that had the same hash, or -1.
    @inline(__always) func file(_ place: Int) -> Int {
      let mixed = (bytes.word(at: place) &<< unhashedBits) &* 0x9E37_79B9_7F4A_7C15
      let hash = Int(truncatingIfNeeded: mixed &>> (64 - Self.hashBits))
      let previous = heads[hash]
      (links[place & (window &- 1)], heads[hash]) = (previous, Int32(truncatingIfNeeded: place &+ 1))
      return Int(previous) &- 1
    }
    return [DeflateToken](unsafeUninitializedCapacity: count) { tokens, tokenCount in
      var place = 0
      var made = 0
      while place < count {
        let limit = min(count &- place, DeflateFormat.longestMatch)
        var best = (length: 0, distance: 0, worth: 0)
        @inline(__always) func consider(_ distance: Int) {
          let length = Self.matchLength(bytes + place, distance: distance, limit: limit)
          // Twice the distance costs one more bit, and one more byte saves about two.
          let worth = length &* 2 &+ distance.leadingZeroBitCount
          if worth > best.worth, length >= (distance <= pixelSize ? 3 : shortestMatch) {
            best = (length, distance, worth)
          }
        }
        if place >= pixelSize { consider(pixelSize) }
        if best.length < limit, place >= rowSize, rowSize <= window { consider(rowSize) }
        if best.length < limit {
          var candidate = file(place)
          var tries = depth
          while tries > 0, candidate >= 0, place &- candidate < window, best.length < limit {
            if byte(candidate &+ best.length) == byte(place &+ best.length) { consider(place &- candidate) }
            candidate = Int(links[candidate & (window &- 1)]) &- 1
            tries &-= 1
          }
        }
        guard best.length > 0 else {
          tokens[made] = DeflateToken(distance: 0, value: UInt16(byte(place)))
          place &+= 1
          made &+= 1
          continue
        }
        let end = place &+ best.length
        if best.length < limit {
          let middle = min(place &+ Self.filedEnds, end)
          if best.distance != pixelSize { for inner in place &+ 1..<middle { _ = file(inner) } }
          for inner in max(middle, end &- Self.filedEnds)..<end { _ = file(inner) }
        }
        // A match is found where something happens, but may hold for the tokens before that too.
        while made > 0 {
          let covered = tokens[made &- 1].byteCount
          guard end &- place &+ covered <= DeflateFormat.longestMatch, place &- covered >= best.distance,
            Self.matchLength(bytes + place - covered, distance: best.distance, limit: covered) == covered
          else { break }
          place &-= covered
          made &-= 1
        }
        tokens[made] = DeflateToken(distance: UInt16(best.distance), value: UInt16(end &- place))
        place = end
        made &+= 1
      }
      tokenCount = made
    }
  }

  @inline(__always) private static func matchLength(_ bytes: UnsafeRawPointer, distance: Int, limit: Int) -> Int {
    var length = 0
    while length < limit {
      let difference = bytes.word(at: length) ^ bytes.word(at: length &- distance)
      if difference != 0 { return min(length &+ difference.trailingZeroBitCount &>> 3, limit) }
      length &+= 8
    }
    return limit
  }
}
