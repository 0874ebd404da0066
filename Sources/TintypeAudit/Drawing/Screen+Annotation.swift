import TintypeImage
import TintypeRaster
import TintypeScene
import TintypeText

extension Screen {
  /// The screen, scrolled to a fault, with the fault ringed and a caption under it.
  package func picture(of fault: Fault) -> Bitmap {
    let scale = 2.0
    let margin = 8.0
    let canvas = drawing.canvas
    let (scrolling, shift) = drawing.revealing(fault.frame, in: fault.scrollers)
    let marked = fault.frame.offset(by: shift).outset(by: 3)
    // What is off screen shows on a grey ground, as far as one more screen away.
    let focus = marked.intersection(canvas.outset(by: max(canvas.height, 200)))
    let whole = canvas.union(focus).outset(by: margin)
    // Only the fault's surroundings are shown, so that it is plain even in a thumbnail.
    let width = min(whole.width, max(focus.width + 80, 480), 1400).rounded()
    let height = min(whole.height, max(focus.height + 80, 400), 1400).rounded()
    let area = Rect(
      x: min(max(focus.midX - width / 2, whole.x), whole.maxX - width).rounded(),
      y: min(max(focus.midY - height / 2, whole.y), whole.maxY - height).rounded(), width: max(width, 280),
      height: height)

    let ink = RGBA(hex: fault.isWarning || fault.waiver != nil ? 0x9A5B00 : 0xD70040)
    let runs = [(fault.rule.rawValue + "  ", FontWeight.bold), (fault.measured, .regular)].map {
      TextRun(content: .string($0), font: FontRequest(size: 13, weight: $1), paint: 0)
    }
    let caption = Paragraph(runs: runs, style: ParagraphStyle()).layout(width: area.width - 2 * margin, height: 120)
    let strip = Rect(x: area.x, y: area.maxY, width: area.width, height: caption.height.rounded(.up) + 2 * margin)
    var outside = Outline(rect: area)
    outside.append(Outline(rect: canvas))
    let ring = Outline(roundedRect: marked, radii: CornerRadii(all: 4), style: .circular)
    let commands: [DrawCommand] = [
      drawing.commands(in: area, scrolling: scrolling) { _, run, paint in .glyphs(run, paint) },
      .fill(outside, .evenOdd, .solid(RGBA(hex: 0x808080, alpha: 0.5))),
      .stroke(ring, Pen(width: 4), .solid(.white)), .stroke(ring, Pen(width: 2), .solid(ink)),
      .fill(Outline(rect: strip), .nonZero, .solid(ink)),
    ]
    let picture = Rasterizer.render(
      DisplayList(
        pixelWidth: Int(area.width * scale), pixelHeight: Int((area.height + strip.height) * scale),
        transform: Transform(a: scale, d: scale, tx: -area.x * scale, ty: -area.y * scale),
        background: drawing.list.background,
        commands: commands
          + caption.commands(at: Point(x: strip.x + margin, y: strip.y + margin), paints: [.solid(.white)])))
    return settings.vision.seeing(picture)
  }
}
