import CPNG

/// Filters and compresses the rows of a picture, in bands that each stand alone.
///
/// Text and flat shapes compress best unfiltered, and gradients and photographs filtered, so a band is tried both ways.
struct RowEncoder {
  /// A band has about this many bytes. It stays in the CPU's cache, and has a code of its own.
  private static let bandSize: Int = 400_000
  private static let probeHeight: Int = 8
  /// Deflate with a window of 32 kB.
  private static let zlibHeader: Int = 0x5E78

  private let pixelSize: Int
  private let sampleCount: Int
  private let bandHeight: Int
  private let finder: MatchFinder
  /// The row above the band and then the band's own, each after a pixel of zeros.
  private let samples: Scratch<UInt8>
  private let plain: Scratch<UInt8>
  private let filtered: Scratch<UInt8>
  private let trial: Scratch<UInt8>
  private let height: Int

  private var rowSize: Int { sampleCount + 1 }
  /// Indices into a palette are no quantities, and nothing is gained by predicting them.
  private var triesFilters: Bool { pixelSize > 1 }

  init(width: Int, height: Int, pixelSize: Int) {
    self.height = height
    self.pixelSize = pixelSize
    sampleCount = width * pixelSize
    bandHeight = min(max(Self.bandSize / sampleCount, 1), height)
    finder = MatchFinder(pixelSize: pixelSize, rowSize: sampleCount + 1)
    samples = Scratch(count: (bandHeight + 1) * (pixelSize + sampleCount))
    plain = Scratch(count: bandHeight * (sampleCount + 1) + MatchFinder.slack)
    filtered = Scratch(count: pixelSize > 1 ? plain.count : 0)
    trial = Scratch(count: sampleCount)
  }

  /// The zlib stream of the rows that `read` writes when it is given their numbers.
  func encode(read: (_ y: Int, _ samples: UnsafeMutableRawPointer) -> Void) -> [UInt8] {
    var writer = BitWriter()
    writer.write(Self.zlibHeader, bits: 16)
    var checksum = adler32(0, nil, 0)
    for top in stride(from: 0, to: height, by: bandHeight) {
      let count = min(bandHeight, height - top)
      for index in 0..<count { read(top + index, row(index)) }
      let repeats = (0..<count).map { memcmp(row($0), row($0 - 1), sampleCount) == 0 }
      var best = (bytes: plain, block: block(of: repeats[...], isFiltered: false, in: plain))
      if triesFilters, mayGainByFilters(repeats, busyRow: best.block.medianOffset / rowSize) {
        let other = block(of: repeats[...], isFiltered: true, in: filtered)
        if other.bitCount < best.block.bitCount { best = (filtered, other) }
      }
      best.block.write(to: &writer, isLast: top + count == height)
      checksum = adler32_z(checksum, best.bytes.base, count * rowSize)
      row(-1).update(from: row(count - 1), count: sampleCount)
    }
    return writer.finished + [UInt8](bigEndian: Int(checksum))
  }

  private func row(_ index: Int) -> UnsafeMutablePointer<UInt8> {
    samples.base + (index + 1) * (pixelSize + sampleCount) + pixelSize
  }

  /// Tries a few rows both ways, which is usually enough to rule filters out.
  private func mayGainByFilters(_ repeats: [Bool], busyRow: Int) -> Bool {
    let fresh = repeats.indices.filter { !repeats[$0] }
    guard fresh.count > 2 * Self.probeHeight else { return !fresh.isEmpty }
    let middle = fresh.last { $0 <= busyRow } ?? fresh[0]
    let first = min(max(middle - Self.probeHeight / 2, 0), repeats.count - Self.probeHeight)
    let probe = repeats[first..<first + Self.probeHeight]
    let sizes = [true, false].map { block(of: probe, isFiltered: $0, in: filtered).bitCount }
    return sizes[0] < sizes[1]
  }

  /// Compresses some of the band's rows. `repeats` tells for each whether it equals the one above.
  private func block(of repeats: ArraySlice<Bool>, isFiltered: Bool, in bytes: Scratch<UInt8>) -> DeflateBlock {
    for index in repeats.indices {
      let stored = bytes.base + (index - repeats.startIndex) * rowSize
      if repeats[index] {
        // A row of zeros is left unfiltered, since that filter's number is zero too and does not break the run.
        (stored + 1).update(repeating: 0, count: sampleCount)
        stored[0] = (memcmp(row(index), stored + 1, sampleCount) == 0 ? RowFilter.none : .up).rawValue
      } else if isFiltered {
        stored[0] = applyBestFilter(to: index, into: stored + 1).rawValue
      } else {
        stored[0] = RowFilter.none.rawValue
        (stored + 1).update(from: row(index), count: sampleCount)
      }
    }
    // Small differences have such short codes that a short match would cost more than it saves.
    let shortest = isFiltered ? 8 : 3
    let depth = triesFilters ? 8 : 1
    return DeflateBlock(
      finder.tokens(of: bytes.base, count: repeats.count * rowSize, shortestMatch: shortest, depth: depth))
  }

  /// Takes the filter that leaves the smallest differences, as the PNG specification suggests.
  private func applyBestFilter(to index: Int, into stored: UnsafeMutablePointer<UInt8>) -> RowFilter {
    let own = row(index)
    let above = row(index - 1)
    let trial = trial.base
    let count = sampleCount
    let left = own - pixelSize
    let corner = above - pixelSize
    var best = (filter: RowFilter.none, size: Int.max)
    @inline(__always) func attempt(_ filter: RowFilter, prediction: (Int) -> UInt8) {
      for x in 0..<count { trial[x] = own[x] &- prediction(x) }
      var size = 0
      for start in stride(from: 0, to: count, by: 256) {
        var part: UInt16 = 0
        for x in start..<min(start &+ 256, count) { part &+= UInt16(min(trial[x], 0 &- trial[x])) }
        size &+= Int(part)
      }
      guard size < best.size else { return }
      best = (filter, size)
      stored.update(from: trial, count: count)
    }
    attempt(.sub) { left[$0] }
    attempt(.up) { above[$0] }
    attempt(.average) { UInt8(truncatingIfNeeded: (UInt16(left[$0]) &+ UInt16(above[$0])) >> 1) }
    attempt(.paeth) { RowFilter.paeth(left: left[$0], above: above[$0], corner: corner[$0]) }
    return best.filter
  }
}
