import CPNG

/// Reads and writes PNG files. libpng reads them, and writes all but the compressed rows.
package enum PNG {
  /// The picture in a file, converted to sRGB. Errors call the file `name`.
  package static func decode(_ bytes: [UInt8], name: String) throws -> Bitmap {
    try PNGFile(bytes, name: name).decode()
  }
}

extension PNGFile {
  /// The picture, converted to sRGB by its `cICP` or `iCCP` chunk unless the stored numbers are wanted.
  package func decode(convertingColors: Bool = true) throws -> Bitmap {
    if chunks[0].type == "CgBI" { return try decodeCgBI(convertingColors: convertingColors) }
    guard convertingColors, let profile = colorProfile, !profile.isSRGB else { return try storedBitmap() }
    if bitDepth == 16 {
      let converter = ColorConverter(from: profile, levels: 65536)
      return Bitmap(width: width, height: height, pixels: converter.convert(wide: try libpngPixels(as: UInt64.self)))
    }
    var bitmap = try storedBitmap()
    ColorConverter(from: profile, levels: 256).convert(&bitmap.pixels)
    return bitmap
  }

  var colorProfile: ColorProfile? {
    if let profile = data(of: "cICP").flatMap(ColorProfile.init(codePoints:)) { return profile }
    guard let chunk = data(of: "iCCP"), let nameEnd = chunk.firstIndex(of: 0),
      let icc = Zlib.decompress(chunk.dropFirst(nameEnd + 2), limit: 16 << 20)
    else { return nil }
    return ColorProfile(icc: icc, isGray: isGray)
  }

  /// RGBA samples in file order: four bytes a pixel, or eight with each sample big-endian.
  func libpngPixels<Pixel: FixedWidthInteger>(as _: Pixel.Type) throws -> [Pixel] {
    try withReader(keeps16Bits: Pixel.bitWidth == 64) { codec in
      guard png_get_rowbytes(codec.pointee.png, codec.pointee.info) == width * MemoryLayout<Pixel>.size else {
        throw failure(of: codec)
      }
      return try [Pixel](unsafeUninitializedCapacity: width * height) { pixels, count in
        UnsafeMutableRawBufferPointer(pixels).prepareToFill()
        for _ in 0..<(isInterlaced ? 7 : 1) {
          for y in 0..<height {
            guard cpng_read_row(codec, pixels.baseAddress?.advanced(by: y * width)) else { throw failure(of: codec) }
          }
        }
        count = width * height
      }
    }
  }

  private func storedBitmap() throws -> Bitmap {
    Bitmap(width: width, height: height, pixels: try libpngPixels(as: UInt32.self))
  }

  /// Calls `body` once libpng has read and accepted all that comes before the image data.
  private func withReader<Value>(keeps16Bits: Bool, _ body: (UnsafeMutablePointer<cpng_codec>) throws -> Value) throws
    -> Value
  {
    let codec = UnsafeMutablePointer<cpng_codec>.allocate(capacity: 1)
    codec.initialize(to: cpng_codec())
    defer {
      cpng_end_reading(codec)
      codec.deallocate()
    }
    return try bytes.withUnsafeBufferPointer { file in
      guard cpng_begin_reading(codec, file.baseAddress, file.count, keeps16Bits) else { throw failure(of: codec) }
      return try body(codec)
    }
  }

  private func failure(of codec: UnsafeMutablePointer<cpng_codec>) -> PNGError {
    PNGError(name: name, cause: .malformed(String(cString: cpng_message(codec))))
  }
}
