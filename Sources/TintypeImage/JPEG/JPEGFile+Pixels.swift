extension JPEGFile {
  /// The picture in sRGB, turned as Exif says. CMYK is converted without its profile.
  package func decode() -> Bitmap {
    let samples = samples()
    let count = componentCount
    // Adobe's programs store the paper that ink leaves, and not the ink.
    let inversion: UInt8 = count == 4 && notes.adobeTransform == nil ? 255 : 0
    var pixels = [UInt32](unsafeUninitializedCapacity: width * height) { pixels, initialized in
      initialized = width * height
      for index in 0..<initialized {
        let start = index &* count
        var red = UInt32(samples[start] ^ inversion)
        var green = count == 1 ? red : UInt32(samples[start &+ 1] ^ inversion)
        var blue = count == 1 ? red : UInt32(samples[start &+ 2] ^ inversion)
        if count == 4 {
          let paper = UInt32(samples[start &+ 3] ^ inversion)
          red = (red * paper + 127) / 255
          green = (green * paper + 127) / 255
          blue = (blue * paper + 127) / 255
        }
        pixels[index] = red | green &<< 8 | blue &<< 16 | 0xFF00_0000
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
    let planes = frame.components.map { JPEGPlane($0, in: frame) }
    let rowSize = width * planes.count
    let isLumaAndChroma = isLumaAndChroma
    return [UInt8](unsafeUninitializedCapacity: rowSize * height) { samples, count in
      guard let start = samples.baseAddress else { return }
      for y in 0..<height {
        let row = start + y * rowSize
        for (index, plane) in planes.enumerated() { plane.write(row: y, to: row + index, step: planes.count) }
        if isLumaAndChroma { Self.convertToRGB(row, width: width, step: planes.count) }
      }
      count = rowSize * height
    }
  }

  private var isLumaAndChroma: Bool {
    guard componentCount == 3 else { return componentCount == 4 && notes.adobeTransform == 2 }
    if notes.isJFIF { return true }
    if let transform = notes.adobeTransform { return transform != 0 }
    return frame.components.map(\.id) != "RGB".utf8.map(Int.init)
  }

  /// With the factors of ITU-T T.871, in 65536ths. Beside a black component, the result stands for its opposite, CMY.
  private static func convertToRGB(_ row: UnsafeMutablePointer<UInt8>, width: Int, step: Int) {
    let inversion: UInt8 = step == 4 ? 255 : 0
    for x in 0..<width {
      let pixel = row + x &* step
      let luma: Int = Int(pixel[0]) &<< 16 &+ 32768
      let blueness: Int = Int(pixel[1]) &- 128
      let redness: Int = Int(pixel[2]) &- 128
      let green: Int = luma &- 22554 &* blueness &- 46802 &* redness
      pixel[0] = UInt8(clamping: (luma &+ 91881 &* redness) &>> 16) ^ inversion
      pixel[1] = UInt8(clamping: green &>> 16) ^ inversion
      pixel[2] = UInt8(clamping: (luma &+ 116130 &* blueness) &>> 16) ^ inversion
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
