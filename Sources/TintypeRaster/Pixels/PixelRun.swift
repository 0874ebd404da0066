import TintypeImage

/// Loops over neighbouring pixels, four at a time. They give exactly what `Pixel` gives for one.
enum PixelRun {
  typealias Pixels = UnsafeMutablePointer<UInt32>
  private typealias Quad = SIMD4<UInt32>
  private typealias Lanes = SIMD8<UInt16>

  @inline(__always) static func fill(_ pixels: Pixels, count: Int, with color: UInt32) {
    if count < 64 { pixels.update(repeating: color, count: count) } else { pixels.fill(count: count, with: color) }
  }

  /// Moves every pixel the same part of the way to one colour.
  static func mix(_ pixels: Pixels, count: Int, toward color: UInt32, amount: UInt32) {
    if amount == 255 { return fill(pixels, count: count, with: color) }
    var index = 0
    if count >= 4 {
      let colors = Quad(repeating: color)
      let amounts = Lanes(repeating: UInt16(truncatingIfNeeded: amount))
      // Flat areas are the rule, so the last result usually serves again.
      var before = load(pixels)
      var after = mix(before, colors, amounts)
      while index &+ 4 <= count {
        let quad = load(pixels + index)
        if !isSame(quad, before) {
          before = quad
          after = mix(quad, colors, amounts)
        }
        store(after, pixels + index)
        index &+= 4
        while index &+ 16 <= count {
          let block = pixels + index
          let early = (load(block) ^ before) | (load(block + 4) ^ before)
          guard isSame(early | (load(block + 8) ^ before) | (load(block + 12) ^ before), .zero) else { break }
          for quad in 0..<4 { store(after, block + 4 &* quad) }
          index &+= 16
        }
      }
    }
    while index < count {
      pixels[index] = Pixel.mix(pixels[index], color, amount)
      index &+= 1
    }
  }

  /// Moves each pixel towards one colour, by its own coverage times `alpha`.
  @inline(__always) static func mix(
    _ pixels: Pixels, count: Int, toward color: UInt32, coverage: UnsafePointer<UInt8>, alpha: UInt32
  ) {
    let colors = Quad(repeating: color)
    let alphas = Lanes(repeating: UInt16(truncatingIfNeeded: alpha))
    var index = 0
    while index &+ 4 <= count {
      let four = UnsafeRawPointer(coverage + index).loadUnaligned(as: UInt32.self)
      let amounts = alpha == 255 ? spread(four) : divided(spread(four) &* alphas)
      store(mix(load(pixels + index), colors, amounts), pixels + index)
      index &+= 4
    }
    while index < count {
      pixels[index] = Pixel.mix(pixels[index], color, Pixel.product(UInt32(coverage[index]), alpha))
      index &+= 1
    }
  }

  /// Composites premultiplied pixels, faded by `alpha`, over others.
  static func over(_ pixels: Pixels, count: Int, source: UnsafePointer<UInt32>, alpha: UInt32) {
    let none = Quad(repeating: 0)
    let alphas = Lanes(repeating: UInt16(truncatingIfNeeded: alpha))
    var index = 0
    while index &+ 4 <= count {
      let above = alpha == 255 ? load(source + index) : mix(none, load(source + index), alphas)
      let cover = above &>> 24
      if isSame(cover, Quad(repeating: 255)) {
        store(above, pixels + index)
      } else {
        let kept = mix(load(pixels + index), none, unsafeBitCast(cover | cover &<< 16, to: Lanes.self))
        store(above &+ kept, pixels + index)
      }
      index &+= 4
    }
    while index < count {
      pixels[index] = Pixel.over(Pixel.mix(0, source[index], alpha), pixels[index])
      index &+= 1
    }
  }

  @inline(__always) private static func load(_ pixels: UnsafePointer<UInt32>) -> Quad {
    UnsafeRawPointer(pixels).loadUnaligned(as: Quad.self)
  }

  @inline(__always) private static func store(_ quad: Quad, _ pixels: Pixels) {
    UnsafeMutableRawPointer(pixels).storeBytes(of: quad, as: Quad.self)
  }

  @inline(__always) private static func isSame(_ a: Quad, _ b: Quad) -> Bool {
    let difference = unsafeBitCast(a ^ b, to: SIMD2<UInt64>.self)
    return difference.x | difference.y == 0
  }

  /// Each of four bytes, twice: once for each half of a pixel.
  @inline(__always) private static func spread(_ four: UInt32) -> Lanes {
    let wide = Quad(truncatingIfNeeded: unsafeBitCast(four, to: SIMD4<UInt8>.self))
    return unsafeBitCast(wide | wide &<< 16, to: Lanes.self)
  }

  /// Divides by 255, rounding to nearest.
  @inline(__always) private static func divided(_ products: Lanes) -> Lanes {
    let sum = products &+ 128
    return (sum &+ sum &>> 8) &>> 8
  }

  @inline(__always) private static func mix(_ from: Quad, _ to: Quad, _ amounts: Lanes) -> Quad {
    let from = unsafeBitCast(from, to: Lanes.self)
    let to = unsafeBitCast(to, to: Lanes.self)
    let rest = amounts ^ 255
    let even = divided((from & 255) &* rest &+ (to & 255) &* amounts)
    let odd = divided((from &>> 8) &* rest &+ (to &>> 8) &* amounts)
    return unsafeBitCast(even | odd &<< 8, to: Quad.self)
  }
}
