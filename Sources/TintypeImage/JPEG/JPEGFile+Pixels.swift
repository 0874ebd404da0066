extension JPEGFile {
  /// The picture in sRGB, turned as Exif says. CMYK is converted without its profile.
  package func decode() -> Bitmap {
    let count = componentCount
    var pixels = packedSamples()
    if count == 4 {
      // Adobe's programs store the paper that ink leaves, and not the ink.
      let inversion: UInt32 = notes.adobeTransform == nil ? .max : 0
      for index in pixels.indices {
        let stored = pixels[index] ^ inversion
        func channel(_ shift: UInt32) -> UInt32 { (((stored >> shift & 255) * (stored >> 24) + 127) / 255) << shift }
        pixels[index] = channel(0) | channel(8) | channel(16) | 0xFF00_0000
      }
    }
    let icc = notes.profile.sorted { $0.key < $1.key }.flatMap(\.value)
    if count < 4, let profile = ColorProfile(icc: icc, isGray: count == 1), !profile.isSRGB {
      ColorConverter(from: profile, levels: 256).convert(&pixels)
    }
    return Bitmap(width: width, height: height, pixels: pixels).upright(exifOrientation: notes.orientation ?? 1)
  }

  /// The stored grey, RGB or CMYK numbers, pixel by pixel, as a PDF takes them.
  package func samples() -> [UInt8] {
    let count = componentCount
    let packed = packedSamples()
    var samples = [UInt8](repeating: 0, count: count * packed.count)
    for (index, pixel) in packed.enumerated() {
      for channel in 0..<count { samples[index * count + channel] = UInt8(truncatingIfNeeded: pixel &>> (8 * channel)) }
    }
    return samples
  }

  /// Each pixel's numbers, from the low byte up. Grey is there three times, and a fourth that the file lacks is 255.
  private func packedSamples() -> [UInt32] {
    var planes = frame.components.map { JPEGPlane($0, in: frame) }
    let width = width
    let rowSize = width + 1
    let rows = UnsafeMutablePointer<UInt8>.allocate(capacity: 4 * rowSize)
    defer { rows.deallocate() }
    rows.initialize(repeating: 255, count: 4 * rowSize)
    let second = planes.count == 1 ? rows : rows + rowSize
    let third = planes.count == 1 ? rows : rows + 2 * rowSize
    let fourth = rows + 3 * rowSize
    let isLumaAndChroma = isLumaAndChroma
    // Beside a black component, luma and chroma stand for the opposite of RGB, which is CMY.
    let inversion: UInt32 = isLumaAndChroma && planes.count == 4 ? 0xFF_FFFF : 0
    return [UInt32](unsafeUninitializedCapacity: width * height) { pixels, count in
      guard let start = pixels.baseAddress else { return }
      for y in 0..<height {
        for index in planes.indices { planes[index].write(row: y, to: rows + index * rowSize) }
        if isLumaAndChroma { Self.convertToRGB(rows, second, third, count: width) }
        let output = start + y * width
        for x in 0..<width {
          let low: UInt32 = UInt32(rows[x]) | UInt32(second[x]) &<< 8
          output[x] = (low | UInt32(third[x]) &<< 16 | UInt32(fourth[x]) &<< 24) ^ inversion
        }
      }
      count = width * height
    }
  }

  private var isLumaAndChroma: Bool {
    guard componentCount == 3 else { return componentCount == 4 && notes.adobeTransform == 2 }
    if notes.isJFIF { return true }
    if let transform = notes.adobeTransform { return transform != 0 }
    return frame.components.map(\.id) != "RGB".utf8.map(Int.init)
  }

  /// With the factors of ITU-T T.871, in 65536ths. Their whole parts are added apart, so that the rest fit in 16 bits.
  @inline(never)
  private static func convertToRGB(
    _ first: UnsafeMutablePointer<UInt8>, _ second: UnsafeMutablePointer<UInt8>, _ third: UnsafeMutablePointer<UInt8>,
    count: Int
  ) {
    @inline(__always)
    func level(_ whole: Int16, plus fraction: Int32) -> UInt8 {
      UInt8(truncatingIfNeeded: min(max(whole &+ Int16(truncatingIfNeeded: (fraction &+ 32768) &>> 16), 0), 255))
    }
    for x in 0..<count {
      let luma = Int16(first[x])
      let blueness = Int16(second[x]) &- 128
      let redness = Int16(third[x]) &- 128
      first[x] = level(luma &+ redness, plus: 26345 &* Int32(redness))
      second[x] = level(luma &- redness, plus: 18734 &* Int32(redness) &- 22554 &* Int32(blueness))
      third[x] = level(luma &+ 2 &* blueness, plus: -14942 &* Int32(blueness))
    }
  }
}

extension Bitmap {
  fileprivate func upright(exifOrientation orientation: Int) -> Bitmap {
    guard (2...8).contains(orientation) else { return self }
    let swapsAxes = orientation >= 5
    let reversesColumns = [2, 3, 7, 8].contains(orientation)
    let reversesRows = [3, 4, 6, 7].contains(orientation)
    var result = swapsAxes ? Bitmap(width: height, height: width) : self
    for y in 0..<height {
      let row = reversesRows ? height - 1 - y : y
      for x in 0..<width {
        let column = reversesColumns ? width - 1 - x : x
        if swapsAxes { result[row, column] = self[x, y] } else { result[column, row] = self[x, y] }
      }
    }
    return result
  }
}
