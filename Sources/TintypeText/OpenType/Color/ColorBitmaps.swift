import TintypeImage
import TintypeScene

/// The largest strike of the `CBLC` and `CBDT` tables. https://learn.microsoft.com/typography/opentype/spec/cblc
struct IndexedColorBitmaps: ColorSource {
  private static let strikeSize: Int = 48

  private let data: FontBytes
  /// The strike's list of glyph ranges.
  private let ranges: FontBytes
  private let rangeCount: Int
  private let pixelsPerEm: Double

  init(_ data: FontBytes, locations: FontBytes) throws {
    let strikes = try (0..<min(locations.uint32(4), 256)).map { try locations.slice(8 + Self.strikeSize * $0) }
    guard let strike = try strikes.max(by: { try $0.uint8(45) < $1.uint8(45) }), try strike.uint8(45) > 0 else {
      throw locations.damage
    }
    self.data = data
    ranges = try locations.slice(strike.uint32(0))
    rangeCount = try strike.uint32(8)
    pixelsPerEm = Double(try strike.uint8(45))
  }

  func glyph(_ index: Int, foreground: RGBA) throws -> ColorGlyph? {
    guard let range = try FontBytes.firstIndex(among: rangeCount, where: { try ranges.uint16(8 * $0 + 2) >= index }),
      try ranges.uint16(8 * range) <= index
    else { return nil }
    let subtable = try ranges.slice(ranges.uint32(8 * range + 4))
    guard let offset = try Self.offset(of: index, number: index - ranges.uint16(8 * range), in: subtable) else {
      return nil
    }
    let record = try data.slice(subtable.uint32(4) + offset)
    let format = try subtable.uint16(2)
    // The formats differ in the metrics before the file: short ones, long ones, or none but those of the range.
    guard let metricsSize = [17: 5, 18: 8, 19: 0][format] else { throw data.damage }
    let metrics = try format == 19 ? subtable.slice(12) : record
    let bitmap = try record.slice(metricsSize + 4, count: record.uint32(metricsSize)).bitmap()
    let corner = Point(x: Double(try metrics.int8(2)), y: -Double(try metrics.int8(3)))
    return ColorGlyph(bitmap, topLeft: corner, pixelsPerEm: pixelsPerEm)
  }

  /// Where a glyph's record starts among those of its range, in which it has that number.
  private static func offset(of glyph: Int, number: Int, in subtable: FontBytes) throws -> Int? {
    func position(count: Int, first: Int, step: Int) throws -> Int? {
      let found = try FontBytes.firstIndex(among: count) { try subtable.uint16(first + step * $0) >= glyph }
      return try found.flatMap { try subtable.uint16(first + step * $0) == glyph ? $0 : nil }
    }
    switch try subtable.uint16(0) {
    case 1, 3:
      let size = try subtable.uint16(0) == 1 ? 4 : 2
      let start = try subtable.unsigned(8 + size * number, size: size)
      return try subtable.unsigned(8 + size * (number + 1), size: size) > start ? start : nil
    case 2: return try subtable.uint32(8) * number
    case 4: return try position(count: subtable.uint32(8), first: 12, step: 4).map { try subtable.uint16(14 + 4 * $0) }
    case 5:
      let count = min(try subtable.uint32(20), 1 << 16)
      return try position(count: count, first: 24, step: 2).map { try subtable.uint32(8) * $0 }
    default: throw subtable.damage
    }
  }
}

/// The largest strike of the `sbix` table. https://learn.microsoft.com/typography/opentype/spec/sbix
struct StandardColorBitmaps: ColorSource {
  private let strike: FontBytes

  init(_ table: FontBytes) throws {
    let strikes = try (0..<min(table.uint32(4), 256)).map { try table.slice(table.uint32(8 + 4 * $0)) }
    guard let largest = try strikes.max(by: { try $0.uint16(0) < $1.uint16(0) }), try largest.uint16(0) > 0 else {
      throw table.damage
    }
    strike = largest
  }

  func glyph(_ index: Int, foreground: RGBA) throws -> ColorGlyph? {
    var record = try record(of: index)
    if record.count > 0, try record.tag(4) == "dupe" { record = try self.record(of: record.uint16(8)) }
    guard record.count > 0 else { return nil }
    let bitmap = try record.slice(8).bitmap()
    let corner = Point(x: Double(try record.int16(0)), y: -Double(try record.int16(2) + bitmap.height))
    return ColorGlyph(bitmap, topLeft: corner, pixelsPerEm: Double(try strike.uint16(0)))
  }

  private func record(of glyph: Int) throws -> FontBytes {
    let start = try strike.uint32(4 + 4 * glyph)
    return try strike.slice(start, count: strike.uint32(8 + 4 * glyph) - start)
  }
}

extension ColorGlyph {
  fileprivate init(_ bitmap: Bitmap, topLeft: Point, pixelsPerEm: Double) {
    let pixels = Rect(x: topLeft.x, y: topLeft.y, width: Double(bitmap.width), height: Double(bitmap.height))
    let box = Transform(a: 1 / pixelsPerEm, d: 1 / pixelsPerEm).apply(to: pixels)
    self.init(commands: [.image(bitmap, box, .smooth)], box: box)
  }
}

extension FontBytes {
  /// Far above the 160 x 160 of the largest emoji.
  private static let pixelLimit: Int = 1024 * 1024

  /// Reads this as a PNG or JPEG file.
  fileprivate func bitmap() throws -> Bitmap {
    let file = Array(bytes)
    if JPEGFile.hasSignature(file) { return try JPEGFile(file) { if $0 > Self.pixelLimit { throw damage } }.decode() }
    let png = try PNGFile(file, name: table)
    guard png.height <= Self.pixelLimit / max(png.width, 1) else { throw damage }
    return try png.decode()
  }
}
