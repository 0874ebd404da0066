import CPNG

extension PNG {
  /// An ordinary 8-bit sRGB file, without an alpha channel when the picture is opaque.
  package static func encode(_ bitmap: Bitmap) throws -> [UInt8] {
    let width = bitmap.width
    let height = bitmap.height
    let isOpaque = bitmap.pixels.reduce(UInt32.max, &) >> 24 == 255
    let writer = try PNGWriter(
      width: width, height: height, colorType: PNG_COLOR_MASK_COLOR | (isOpaque ? 0 : PNG_COLOR_MASK_ALPHA))
    let stream = bitmap.pixels.withUnsafeBytes { pixels in
      RowEncoder(width: width, height: height, pixelSize: isOpaque ? 3 : 4).encode { y, samples in
        guard let row = pixels.baseAddress?.advanced(by: y * width * 4) else { return }
        guard isOpaque else { return samples.copyMemory(from: row, byteCount: width * 4) }
        // Each pixel's alpha is overwritten by the next pixel.
        let last = width - 1
        for x in 0..<last { (samples + x &* 3).copyMemory(from: row + x &* 4, byteCount: 4) }
        (samples + last * 3).copyMemory(from: row + last * 4, byteCount: 3)
      }
    }
    return try writer.finish(imageData: stream)
  }

  /// A file with a palette.
  package static func encode(_ picture: IndexedBitmap) throws -> [UInt8] {
    let width = picture.width
    let height = picture.height
    let palette = picture.palette.map {
      png_color(red: UInt8($0 & 255), green: UInt8($0 >> 8 & 255), blue: UInt8($0 >> 16 & 255))
    }
    let writer = try PNGWriter(
      width: width, height: height, colorType: PNG_COLOR_MASK_COLOR | PNG_COLOR_MASK_PALETTE, palette: palette)
    let stream = picture.indices.withUnsafeBytes { indices in
      RowEncoder(width: width, height: height, pixelSize: 1).encode { y, samples in
        if let row = indices.baseAddress?.advanced(by: y * width) { samples.copyMemory(from: row, byteCount: width) }
      }
    }
    return try writer.finish(imageData: stream)
  }
}
