/// Everything needed to draw one picture, as plain values that any thread may rasterize.
package struct DisplayList: Sendable {
  package var pixelWidth: Int
  package var pixelHeight: Int
  /// From the commands' coordinates, which are points, to pixels.
  package var transform: Transform
  package var background: RGBA
  package var commands: [DrawCommand]

  package init(pixelWidth: Int, pixelHeight: Int, transform: Transform, background: RGBA, commands: [DrawCommand]) {
    self.pixelWidth = pixelWidth
    self.pixelHeight = pixelHeight
    self.transform = transform
    self.background = background
    self.commands = commands
  }
}
