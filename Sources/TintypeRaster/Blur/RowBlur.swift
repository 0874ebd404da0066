import TintypeImage

/// The horizontal half of a blur. Grid point n lies on the source's column n * spacing.
struct RowBlur {
  private let kernel: BlurKernel
  private let channels: Int
  private let sourceWidth: Int
  /// The target's columns, counted from the source's first.
  private let columns: Range<Int>
  /// The grid points that those are interpolated from.
  private let points: Range<Int>
  /// Those points before blurring, with `radius` more on each side.
  private let padded: Scratch<Float>

  init(_ kernel: BlurKernel, from source: Range<Int>, to target: Range<Int>, channels: Int) {
    self.kernel = kernel
    self.channels = channels
    sourceWidth = source.count
    columns = target.lowerBound - source.lowerBound..<target.upperBound - source.lowerBound
    let lastPoint = (columns.upperBound - 1).dividedRoundingDown(by: kernel.spacing) + 1
    points = columns.lowerBound.dividedRoundingDown(by: kernel.spacing)..<lastPoint + 1
    padded = Scratch(count: (points.count + 2 * kernel.radius) * channels)
  }

  var gridCount: Int { points.count * channels }

  func blur(_ row: UnsafePointer<Float>, toGrid grid: UnsafeMutablePointer<Float>) {
    let spacing = kernel.spacing
    let firstPoint = points.lowerBound - kernel.radius
    let reached = (0..<(sourceWidth + 2 * spacing - 2) / spacing).clamped(
      to: firstPoint..<points.upperBound + kernel.radius)
    if spacing == 1 && !reached.isEmpty {
      (padded.base + (reached.lowerBound - firstPoint) * channels)
        .update(from: row + reached.lowerBound * channels, count: reached.count * channels)
    } else {
      let scale = 1 / Float(spacing * spacing)
      for point in reached {
        let center = point * spacing
        for channel in 0..<channels {
          var total: Float = 0
          for x in max(center - spacing + 1, 0)..<min(center + spacing, sourceWidth) {
            total += row[x &* channels &+ channel] * Float(spacing &- abs(x &- center))
          }
          padded.base[(point - firstPoint) * channels + channel] = total * scale
        }
      }
    }
    grid.update(repeating: 0, count: gridCount)
    for (tap, weight) in kernel.weights.enumerated() {
      FloatRow.add(padded.base + tap * channels, times: weight, to: grid, count: gridCount)
    }
  }

  func interpolate(_ grid: UnsafePointer<Float>, into row: UnsafeMutablePointer<Float>) {
    if kernel.spacing == 1 { return row.update(from: grid, count: columns.count * channels) }
    let step = 1 / Float(kernel.spacing)
    for channel in 0..<channels {
      var point = grid + channel
      var phase = columns.lowerBound - points.lowerBound * kernel.spacing
      for x in 0..<columns.count {
        let share = Float(phase) * step
        row[x &* channels &+ channel] = point[0] * (1 - share) + point[channels] * share
        phase &+= 1
        if phase == kernel.spacing {
          point = point + channels
          phase = 0
        }
      }
    }
  }
}
