import TintypeDiff
import TintypeImage
import TintypeRaster
import TintypeScene

extension DisplayList {
  /// The pixels that masked views can change: those that differ when their frames are painted white, and then black.
  ///
  /// So clips, transforms, transparency and the views in front all count, just as they are drawn.
  var pixelsShowingMasks: [PixelRect] {
    func picture(painting color: RGBA) -> DisplayList {
      var list = self
      list.commands = commands.paintingMasks(color, isStencil: false)
      return list
    }
    let white = Rasterizer.render(picture(painting: .white))
    let black = Rasterizer.render(picture(painting: .black))
    return PixelRegion(between: white, and: black).rects
  }
}

extension [DrawCommand] {
  fileprivate func paintingMasks(_ color: RGBA, isStencil: Bool) -> [DrawCommand] {
    map { command in
      switch command {
      case .tagged(.masked(let frame), _):
        let fill = DrawCommand.fill(Outline(rect: frame), .nonZero, .solid(color))
        // Only opacity counts in a stencil, so there a hole stands for black.
        return isStencil && color == .black ? .layer(opacity: 1, .destinationOut, [fill]) : fill
      case .mask(let stencil, let content):
        return .mask(
          stencil.paintingMasks(color, isStencil: true), content: content.paintingMasks(color, isStencil: isStencil))
      default:
        return command.content.map { command.holding($0.paintingMasks(color, isStencil: isStencil)) } ?? command
      }
    }
  }
}
