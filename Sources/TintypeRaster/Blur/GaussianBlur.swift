import TintypeImage
import TintypeScene

/// A Gaussian blur of the canvas's pixels.
struct GaussianBlur: Hashable {
  let horizontal: BlurKernel
  let vertical: BlurKernel

  /// `sigma` is in the coordinates that `transform` takes to pixels, and `shift` in pixels.
  init(sigma: Double, transform: Transform, shift: Point = .zero) {
    let sigma = sigma.isFinite ? sigma : 0
    horizontal = BlurKernel(sigma: sigma * Point(x: transform.a, y: transform.c).length, shift: shift.x)
    vertical = BlurKernel(sigma: sigma * Point(x: transform.b, y: transform.d).length, shift: shift.y)
  }

  /// The pixels that a blur of `rect` visibly reaches.
  func spread(of rect: PixelRect) -> PixelRect { rect.outset(x: horizontal.spread, y: vertical.spread) }

  /// The pixels that have any effect on `rect`.
  func support(of rect: PixelRect) -> PixelRect { rect.outset(x: horizontal.support, y: vertical.support) }

  /// Blurs rows of interleaved channels, keeping only a few in memory. Everything outside `source` is zero.
  ///
  /// Both closures get their rows in order from the top. The result is scaled by `gain`, which is at most 1.
  func run(
    from source: PixelRect, to target: PixelRect, channels: Int, gain: Float = 1,
    read: (_ y: Int) -> UnsafePointer<UInt8>, write: (_ y: Int, UnsafePointer<UInt8>) -> Void
  ) {
    let across = RowBlur(horizontal, from: source.columns, to: target.columns, channels: channels)
    let spacing = vertical.spacing
    let radius = vertical.radius
    let taps = vertical.weights.count
    let inputCount = source.width * channels
    let gridCount = across.gridCount
    let outputCount = target.width * channels
    let floats = Scratch<Float>(count: 2 * inputCount + (taps + 1) * gridCount + 2 * outputCount)
    let bytes = Scratch<UInt8>(count: outputCount)
    defer { withExtendedLifetime((floats, bytes)) {} }
    var gathered = floats.base
    var carried = floats.base + inputCount
    let ring = floats.base + 2 * inputCount
    let sum = ring + taps * gridCount
    var upper = sum + gridCount
    var lower = sum + gridCount + outputCount

    // Grid row n lies on the source's row n * spacing.
    let lastGridRow = (source.height - 1) / spacing + 1
    let firstWanted = (target.minY - source.minY).dividedRoundingDown(by: spacing)
    var nextGridRow = max(firstWanted - radius - 1, 0)
    func gatherGridRow() {
      swap(&gathered, &carried)
      carried.update(repeating: 0, count: inputCount)
      for phase in 0..<spacing where nextGridRow * spacing + phase < source.height {
        let levels = read(source.minY + nextGridRow * spacing + phase)
        let share = Float(phase) / Float(spacing)
        FloatRow.add(levels, times: (1 - share) / Float(spacing), to: gathered, count: inputCount)
        if phase > 0 { FloatRow.add(levels, times: share / Float(spacing), to: carried, count: inputCount) }
      }
      across.blur(gathered, toGrid: ring + nextGridRow % taps * gridCount)
      nextGridRow += 1
    }
    func blurGridRow(_ row: Int, into output: UnsafeMutablePointer<Float>) {
      while nextGridRow <= min(row + radius, lastGridRow) { gatherGridRow() }
      sum.update(repeating: 0, count: gridCount)
      for (tap, weight) in vertical.weights.enumerated() where (0...lastGridRow).contains(row - radius + tap) {
        FloatRow.add(ring + (row - radius + tap) % taps * gridCount, times: weight * gain, to: sum, count: gridCount)
      }
      across.interpolate(sum, into: output)
    }

    var lowerRow = firstWanted
    blurGridRow(lowerRow, into: lower)
    for y in target.rows {
      if y - source.minY >= lowerRow * spacing {
        swap(&upper, &lower)
        lowerRow += 1
        blurGridRow(lowerRow, into: lower)
      }
      let share = Float(y - source.minY - (lowerRow - 1) * spacing) / Float(spacing)
      FloatRow.round(upper, lower, share: share, into: bytes.base, count: outputCount)
      write(y, bytes.base)
    }
  }
}
