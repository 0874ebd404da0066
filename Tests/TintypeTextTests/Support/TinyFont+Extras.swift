import TintypeImage

/// The tiny font with colours or variations.
extension TinyFont {
  /// Its square is for one character alone, which no other test may expect to be missing.
  func mapping(_ scalar: Unicode.Scalar) -> TinyFont {
    var font = self
    let code = words(Int(scalar.value >> 16), Int(scalar.value))
    font.tables["cmap"] = words(0, 1, 3, 10, 0, 12) + words(12, 0, 0, 28, 0, 0, 0, 1) + code + code + words(0, 1)
    return font
  }

  private static let redSquare = try! PNG.encode(Bitmap(width: 10, height: 10, filledWith: 0xFF00_00FF))

  /// Glyph 1 is a red bitmap, one em square, in `CBDT`. There are no outlines.
  var withIndexedBitmap: TinyFont {
    var font = self
    let record = [10, 10, 0, 8, 10] + words(0, Self.redSquare.count) + Self.redSquare
    let strike = words(0, 56, 0, 24, 0, 1) + [UInt8](repeating: 0, count: 28) + words(1, 1) + [10, 10, 32, 1]
    font.tables["glyf"] = nil
    font.tables["CBDT"] = words(3, 0) + record
    font.tables["CBLC"] = words(3, 0, 0, 1) + strike + words(1, 1, 0, 8) + words(1, 17, 0, 4, 0, 0, 0, record.count)
    return font
  }

  /// The same in `sbix`, where glyph 1 repeats glyph 2.
  var withStandardBitmap: TinyFont {
    var font = self
    let records = words(0, 0) + Array("dupe".utf8) + words(2, 0, 0) + Array("png ".utf8) + Self.redSquare
    let end = 24 + records.count
    font.tables["sbix"] = words(1, 1, 0, 1, 0, 12) + words(10, 72, 0, 24, 0, 24, 0, 34, 0, end, 0, end) + records
    return font
  }

  private var withPalette: TinyFont {
    var font = self
    font.tables["CPAL"] = words(0, 2, 1, 2, 0, 14, 0) + [0, 0, 255, 255, 255, 0, 0, 255]
    return font
  }

  /// Glyph 1 is its square in red, under the arch in the text's colour.
  var withLayers: TinyFont {
    var font = withPalette
    font.tables["COLR"] = words(0, 1, 0, 14, 0, 20, 2) + words(1, 0, 2) + words(1, 0, 2, 0xFFFF)
    return font
  }

  /// Glyph 1 is its square, moved right by 100, going from red to blue, and kept where the square itself is.
  var withPaints: TinyFont {
    var font = withPalette
    let line = [0] + words(2, 0, 0, 0x4000, 0x4000, 1, 0x4000)
    let gradient = [4, 0, 0, 16] + words(100, 0, 500, 0, 100, 400) + line
    let moved = [14, 0, 0, 8] + words(100, 0) + [10, 0, 0, 6] + words(1) + gradient
    let solid = [10, 0, 0, 6] + words(1) + [2] + words(0, 0x4000)
    let composite = [32, 0, 0, 8, 5, 0, 0, UInt8(8 + moved.count)] + moved + solid
    let header = words(1, 0, 0, 0, 0, 0, 0, 0, 34, 0, 44, 0, 0, 0, 0, 0, 0)
    font.tables["COLR"] = header + words(0, 1, 1, 0, 18) + words(0, 1, 0, 14) + [1, 1] + words(0, 0) + composite
    return font
  }

  /// Its weight goes from 400 to 900, where the square and its advance are 100 wider. The instance at 900 is "Black".
  var withWeightAxis: TinyFont {
    var font = self
    let axis = Array("wght".utf8) + words(400, 0, 400, 0, 900, 0, 0, 256)
    font.tables["fvar"] = words(1, 0, 16, 2, 1, 20, 1, 10) + axis + words(2, 0, 900, 0, 0xFFFF)
    font.tables["avar"] = words(1, 0, 0, 1, 3, -0x4000, -0x4000, 0, 0, 0x4000, 0x4000)
    // Points 0, 2 and 5 are listed, and 1 and 3 follow them.
    let tuple: [UInt8] = [3, 2, 0, 2, 3] + [2, 0, 100, 100, 0x82]
    let glyph = words(1, 10, tuple.count, 0xA000, 0x4000) + tuple
    font.tables["gvar"] = words(1, 0, 1, 0, 0, 0, 2, 0, 0, 26) + words(0, 0, glyph.count / 2) + glyph
    return font
  }
}
