import TintypeBase
import TintypeScene
import TintypeText

/// Stands in for what cannot be drawn: a crossed box with a label, whose colour depends on the input.
final class PlaceholderNode: Node {
  private let label: String
  private let idealSize: Size
  fileprivate var fingerprint: String = ""

  init(label: String, idealSize: Size = Size(width: 120, height: 44), in environment: EnvironmentValues) {
    self.label = label
    self.idealSize = idealSize
    super.init(in: environment)
  }

  convenience init(unmodelled name: String, in context: Context) {
    self.init(label: name, in: context.environment)
    _ = diagnosed(name, "is not modelled, and is drawn as a placeholder.")
  }

  override func measure(_ proposal: Proposal) -> Size {
    Size(width: proposal.width ?? idealSize.width, height: proposal.height ?? idealSize.height)
  }

  override func draw(_ placement: Placement) -> Output {
    let record = placement.record("Placeholder", title: label)
    // Such a view often draws nothing, and is there only to reach a bar or a window.
    guard !placement.isInBackground else {
      environment.log.add(label, "is in a background, so its placeholder is left out.")
      return Output(record: record)
    }
    let commands = Placeholder.commands(
      label: label, fingerprint: fingerprint, in: placement.pixelFrame, scale: placement.scale)
    return Output(commands: commands, record: record)
  }
}

enum Placeholder {
  /// `fingerprint` is any further input that should change the picture, such as a digest of a file.
  static func commands(label: String, fingerprint: String = "", in frame: Rect, scale: Double) -> [DrawCommand] {
    let hash = (label + fingerprint).utf8.shortHash
    let cross = Outline(elements: [
      .move(frame.origin), .line(Point(x: frame.maxX, y: frame.maxY)),
      .move(Point(x: frame.maxX, y: frame.y)), .line(Point(x: frame.x, y: frame.maxY)),
    ])
    let text = Paragraph(
      runs: [TextRun(content: .string(label), font: FontRequest(size: 11))],
      style: ParagraphStyle(alignment: .center, minimumScaleFactor: 0.5, pixelsPerPoint: scale)
    ).layout(width: max(0, frame.width - 4), height: frame.height)
    let corner = Point(x: frame.midX - text.width / 2, y: frame.midY - text.height / 2)
    let box = Outline(rect: frame)
    let drawing: [DrawCommand] = [
      .fill(box, .nonZero, .solid(RGBA(hex: 0xC0_C0C0 | (hash >> 8 ^ hash)))),
      .stroke(cross, Pen(width: 1), .solid(RGBA(hex: hash >> 8, alpha: 0.3))),
      .stroke(box, Pen(width: 2, dash: [4, 2]), .solid(RGBA(hex: hash & 0x7F_7F7F))),
    ]
    return [.clip(box, .nonZero, drawing + text.commands(at: corner, paints: [.solid(.black)]))]
  }
}

/// A labelled box in place of a view that Tintype cannot draw. It reports a diagnostic.
package struct PlaceholderView: View {
  private let label: String
  private let fingerprint: String
  private let message: String

  package init(_ label: String, fingerprint: String = "", because message: String) {
    self.label = label
    self.fingerprint = fingerprint
    self.message = message
  }

  package var body: some View {
    Primitive { context in
      let node = PlaceholderNode(label: label, in: context.environment)
      node.fingerprint = fingerprint
      return [node.diagnosed(label, message)]
    }
  }
}
