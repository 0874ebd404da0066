import TintypeImage
import TintypeScene

extension Comparison {
  /// Palette entries after the shades. The hues are Okabe and Ito's, which stay apart in every kind of colour blindness.
  private enum Tint: UInt8, CaseIterable {
    case changed = 128
    case tolerated, box, hatch

    var color: UInt32 {
      switch self {
      case .changed: 0xD55E00
      case .tolerated: 0xF0E442
      case .box: 0x0072B2
      case .hatch: 0x56B4E9
      }
    }
  }

  /// The new picture, faded to grey, with changes in vermilion and boxed in blue.
  ///
  /// Inserted or removed room is pale orange, tolerated pixels are yellow, and ignored areas are hatched.
  package func diffPicture() -> IndexedBitmap {
    let greys = (0..<64).map { RGBA(hex: UInt32(192 + $0) * 0x010101).pixel }
    // A band is tinted, so that what is drawn in it can still be read.
    let tints = (0..<64).map { shade in
      let light = Double(shade) / 63
      return RGBA(red: 0.46 + 0.5 * light, green: 0.75 * light, blue: 0.56 * light).pixel
    }
    var picture = IndexedBitmap(
      width: map.size.width, height: map.size.height,
      palette: greys + tints + Tint.allCases.map { RGBA(hex: $0.color).pixel },
      indices: faded())
    let longestSide = max(picture.width, picture.height)
    let thickness = max(1, longestSide / 400)
    for area in ignored {
      for y in area.rows {
        for x in area.columns where (x + y) / (2 * thickness) % 4 == 0 {
          picture.indices[y * picture.width + x] = Tint.hatch.rawValue
        }
      }
    }
    for region in difference.regions {
      Self.drawBox(around: region, leastSide: longestSide / 32, thickness: thickness, on: &picture)
    }
    picture.indices.withUnsafeMutableBufferPointer { indices in
      for (y, marks) in map.rows.enumerated() {
        for (x, mark) in marks.enumerated() where mark != .same {
          let index = y * map.size.width + x
          indices[index] =
            mark == .band
            ? (indices[index] < 64 ? indices[index] + 64 : indices[index])
            : (mark == .changed ? Tint.changed : .tolerated).rawValue
        }
      }
    }
    return picture
  }

  /// The brightness of each pixel over white, from 0 to 63.
  private func faded() -> [UInt8] {
    let total = map.size.width * map.size.height
    guard total > 0 else { return [] }
    return [UInt8](unsafeUninitializedCapacity: total) { greys, count in
      UnsafeMutableRawBufferPointer(greys).prepareToFill()
      greys.initialize(repeating: 63)
      count = total
      new.pixels.withUnsafeBufferPointer { pixels in
        guard let greys = greys.baseAddress, let pixels = pixels.baseAddress else { return }
        for y in 0..<new.height {
          let source = pixels + y * new.width
          let target = greys + y * map.size.width
          for x in 0..<new.width {
            let pixel = source[x]
            let luma = ((pixel & 255) &* 2 &+ (pixel >> 8 & 255) &* 5 &+ (pixel >> 16 & 255)) >> 3
            let darkness = UInt16(truncatingIfNeeded: 255 &- luma) &* UInt16(truncatingIfNeeded: pixel >> 24)
            target[x] = UInt8(truncatingIfNeeded: 63 &- darkness >> 10)
          }
        }
      }
    }
  }

  /// Draws a frame that stands clear of the region, and is large enough to find on the whole picture.
  private static func drawBox(around region: PixelRect, leastSide: Int, thickness: Int, on picture: inout IndexedBitmap)
  {
    func widened(_ span: Range<Int>, limit: Int) -> Range<Int> {
      let margin = max(3 * thickness, (leastSide - span.count) / 2)
      return (span.lowerBound - margin..<span.upperBound + margin).clamped(to: 0..<limit)
    }
    let columns = widened(region.columns, limit: picture.width)
    let rows = widened(region.rows, limit: picture.height)
    for y in rows {
      let isEdge = y < rows.lowerBound + thickness || y >= rows.upperBound - thickness
      for span in isEdge ? [columns] : [columns.prefix(thickness), columns.suffix(thickness)] {
        for x in span { picture.indices[y * picture.width + x] = Tint.box.rawValue }
      }
    }
  }
}
