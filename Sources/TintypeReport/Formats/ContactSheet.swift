import TintypeBase
import TintypeDiff
import TintypeImage
import TintypeRaster
import TintypeScene
import TintypeStore
import TintypeText

/// One picture of a run: a failure of each cause as reference, actual and diff, or else each snapshot once.
struct ContactSheet {
  private struct Tile {
    var path: String?
    var title: String
    var caption: String
  }

  private static let columns: Int = 6
  private static let mostTiles: Int = 24
  private static let cell: Rect = Rect(x: 0, y: 0, width: 280, height: 380)
  private static let gutter: Double = 20
  private static let captionHeight: Double = 48
  private static let headerHeight: Double = 72

  let report: Report
  let folder: RunFolder

  func png() throws -> [UInt8] {
    let tiles = tiles
    let thumbnails = tiles.map { $0.path.flatMap(thumbnail) }
    let width = Self.gutter + Double(min(max(tiles.count, 3), Self.columns)) * (Self.cell.width + Self.gutter)
    var commands = text(
      "\(report.verdict)  (\(report.tally))", size: 24, weight: .semibold, at: Point(x: Self.gutter, y: 22),
      width: width - 40)
    var top = Self.headerHeight
    for start in stride(from: 0, to: tiles.count, by: Self.columns) {
      let row = start..<min(start + Self.columns, tiles.count)
      for index in row {
        let origin = Point(x: Self.gutter + Double(index - start) * (Self.cell.width + Self.gutter), y: top)
        commands += draw(tiles[index], picture: thumbnails[index], at: origin)
      }
      top += Self.captionHeight + Double(thumbnails[row].map { $0?.height ?? 0 }.max() ?? 0) + Self.gutter
    }
    let sheet = DisplayList(
      pixelWidth: Int(width), pixelHeight: Int(top), transform: .identity, background: RGBA(hex: 0xE4E4E9),
      commands: commands)
    return try PNG.encode(Rasterizer.render(sheet))
  }

  private var tiles: [Tile] {
    let failures = Self.takingTurns(report.groups.map { $0.results.filter { $0.kind == .picture } })
    guard failures.isEmpty else {
      return failures.prefix(Self.mostTiles / 3).flatMap { result in
        let pictures = result.pictures(in: folder)
        return [SnapshotResult.Evidence.reference, .actual, .diff].map {
          Tile(
            path: pictures[$0], title: result.folder,
            caption: "\(pictures[$0] == nil ? "no " : "")\($0): \(result.leaf)")
        }
      }
    }
    let snapshots = Dictionary(grouping: report.results.filter { $0.kind == .picture }, by: \.folder)
    return Self.takingTurns(
      snapshots.sorted { $0.key < $1.key }.map { $0.value.sorted { $0.variant.unusualness < $1.variant.unusualness } }
    ).prefix(Self.mostTiles)
      .sorted { $0.path < $1.path }.map {
        Tile(path: $0.pictures(in: folder)[.actual], title: $0.folder, caption: $0.leaf)
      }
  }

  /// The first of each list, then the second of each, and so on.
  private static func takingTurns(_ lists: [[SnapshotResult]]) -> [SnapshotResult] {
    (0..<mostTiles).flatMap { turn in lists.prefix(mostTiles).compactMap { $0.dropFirst(turn).first } }
  }

  /// The picture at a cell's width at most, cut off at its height. Only one is ever held at full size.
  private func thumbnail(_ path: String) -> Bitmap? {
    guard let bytes = try? folder.evidence(path), let bitmap = try? PNG.decode(bytes, name: path) else { return nil }
    let width = Double(bitmap.width)
    let height = Double(bitmap.height)
    let factor = min(1, Self.cell.width / width, max(Self.cell.height / height, Self.cell.width / width / 2))
    let frame = Rect(x: 0, y: 0, width: max((width * factor).rounded(), 1), height: max((height * factor).rounded(), 1))
    return Rasterizer.render(
      DisplayList(
        pixelWidth: Int(frame.width), pixelHeight: Int(min(frame.height, Self.cell.height)), transform: .identity,
        background: .clear, commands: [.image(bitmap, frame, .smooth)]))
  }

  private func draw(_ tile: Tile, picture: Bitmap?, at origin: Point) -> [DrawCommand] {
    let title = tile.title.split(separator: "/").suffix(2).joined(separator: " / ")
    let captions =
      text(title, size: 15, weight: .semibold, at: origin, width: Self.cell.width)
      + text(tile.caption, size: 13, weight: .regular, at: origin + Point(x: 0, y: 21), width: Self.cell.width)
    guard let picture else { return captions }
    let frame = Rect(
      x: origin.x, y: origin.y + Self.captionHeight, width: Double(picture.width), height: Double(picture.height))
    let border = DrawCommand.stroke(Outline(rect: frame.outset(by: 0.5)), Pen(width: 1), .solid(RGBA(hex: 0xAEAEB2)))
    return captions + [.image(picture, frame, .nearest), border]
  }

  private func text(_ string: String, size: Double, weight: FontWeight, at origin: Point, width: Double)
    -> [DrawCommand]
  {
    let run = TextRun(content: .string(Wording.printable(string)), font: FontRequest(size: size, weight: weight))
    let style = ParagraphStyle(lineLimit: 1, truncation: .middle, pixelsPerPoint: 1)
    return Paragraph(runs: [run], style: style).layout(width: width, height: nil)
      .commands(at: origin, paints: [.solid(RGBA(hex: 0x1C1C1E))])
  }
}
