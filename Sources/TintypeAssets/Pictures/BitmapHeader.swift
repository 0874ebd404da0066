import TintypeImage

/// The format and size of a bitmap that is not decoded, turned as its orientation says.
struct BitmapHeader {
  let format: String
  let width: Int
  let height: Int

  /// Nil for a format that is not known.
  init?(_ bytes: [UInt8]) throws {
    func little(_ offset: Int, _ size: Int) -> Int? {
      offset + size <= bytes.count ? ArraySlice(bytes[offset..<offset + size].reversed()).integer : nil
    }
    func has(_ text: String, at offset: Int) -> Bool { bytes.dropFirst(offset).starts(with: text.utf8) }
    let size: (Int?, Int?)
    if has("ftyp", at: 4) {
      format = has("avif", at: 8) ? "AVIF" : "HEIC"
      size = Self.heifSize(bytes)
    } else if has("GIF8", at: 0) {
      format = "GIF"
      size = (little(6, 2), little(8, 2))
    } else if has("BM", at: 0) {
      format = "BMP"
      size = (little(18, 4), little(22, 4).map { abs(Int(Int32(truncatingIfNeeded: $0))) })
    } else if has("II*\0", at: 0) || has("MM\0*", at: 0) {
      let directory = TIFFDirectory(bytes)
      format = "TIFF"
      size = (directory.number(tag: 256), directory.number(tag: 257))
    } else if has("WEBPVP8X", at: 8) {
      format = "WebP"
      size = (little(24, 3).map { $0 + 1 }, little(27, 3).map { $0 + 1 })
    } else if has("WEBPVP8L", at: 8) {
      format = "WebP"
      size = (little(21, 4).map { $0 & 0x3FFF + 1 }, little(21, 4).map { $0 >> 14 & 0x3FFF + 1 })
    } else if has("WEBPVP8 ", at: 8) {
      format = "WebP"
      size = (little(26, 2).map { $0 & 0x3FFF }, little(28, 2).map { $0 & 0x3FFF })
    } else {
      return nil
    }
    guard let width = size.0, let height = size.1 else { throw Fault("its \(format) header gives no size") }
    self.width = width
    self.height = height
  }

  /// The largest of the sizes among the properties is the picture's; the others are of tiles and thumbnails.
  private static func heifSize(_ bytes: [UInt8]) -> (Int?, Int?) {
    var offset = 0
    var width = 0
    var height = 0
    var isTurned = false
    while let length = bytes.integer(at: offset, size: 4), length >= 8, offset + 8 < bytes.count {
      let type = bytes[offset + 4..<offset + 8].string
      if type == "irot" { isTurned = bytes[offset + 8] & 1 == 1 }
      if type == "ispe", let across = bytes.integer(at: offset + 12, size: 4),
        let down = bytes.integer(at: offset + 16, size: 4), across + down > width + height
      {
        width = across
        height = down
      }
      offset += ["meta": 12, "iprp": 8, "ipco": 8][type] ?? length
    }
    guard width != 0 else { return (nil, nil) }
    return isTurned ? (height, width) : (width, height)
  }
}
