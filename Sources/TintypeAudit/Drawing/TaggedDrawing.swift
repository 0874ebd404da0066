import TintypeScene

/// A display list with its text and scroll views picked out. Lengths are points from the picture's top left corner.
struct TaggedDrawing: Sendable {
  /// Glyphs of one font and paint on one line.
  struct Run: Sendable {
    var textTag: Int
    var paint: Paint
    var pointSize: Double
    var glyphBoxes: [Rect]
    var bounds: Rect
    /// The tags of the scroll views that can move it, from the outermost.
    var scrollers: [Int]
  }

  /// How far each scroll view's content is moved, by tag.
  typealias Scrolling = [Int: Point]

  private struct Scroller: Sendable {
    var viewport: Rect
    var movesAcross: Bool
    var movesDown: Bool
    /// From the picture's points to those of the content.
    var inverse: Transform
  }

  let list: DisplayList
  let canvas: Rect
  private(set) var runs: [Run] = []
  private let toPoints: Transform
  private var scrollers: [Int: Scroller] = [:]
  private var branches: [Branch] = []

  init(_ list: DisplayList, scale: Double) {
    self.list = list
    toPoints = list.transform.then(Transform(a: 1 / scale, d: 1 / scale))
    canvas = Rect(x: 0, y: 0, width: Double(list.pixelWidth) / scale, height: Double(list.pixelHeight) / scale)
    branches = index(list.commands, under: toPoints, textTag: nil, scrollers: [])
  }

  /// The scrolling that brings a box into view, and where the box then is.
  ///
  /// It goes in steps, so that neighbours share a position, unless the box is to be centred.
  func revealing(_ box: Rect, in tags: [Int], centered: Bool = false) -> (scrolling: Scrolling, shift: Point) {
    func shift(_ start: Double, _ end: Double, into low: Double, _ high: Double) -> Double {
      if centered { return ((low + high - start - end) / 2).rounded() }
      if start < low - 1 { return (low - start).rounded(.up) }
      let step = max(1, ((high - low) * 0.8).rounded())
      return end <= high + 1 ? 0 : -min(((end - high) / step).rounded(.up) * step, max(0, start - low).rounded(.down))
    }
    var scrolling = Scrolling()
    var total = Point.zero
    for tag in tags.reversed() {
      guard let scroller = scrollers[tag] else { continue }
      let box = box.offset(by: total)
      let view = scroller.viewport
      let move = Point(
        x: scroller.movesAcross ? shift(box.x, box.maxX, into: view.x, view.maxX) : 0,
        y: scroller.movesDown ? shift(box.y, box.maxY, into: view.y, view.maxY) : 0)
      if move != .zero, move.isFinite { (scrolling[tag], total) = (move, total + move) }
    }
    return (scrolling, total)
  }

  /// The commands that reach an area, scrolled, with each run replaced by what `glyphs` makes of it.
  func commands(in area: Rect, scrolling: Scrolling, glyphs: (_ run: Int, GlyphRun, Paint) -> DrawCommand?)
    -> DrawCommand
  {
    func rewrite(_ branches: [Branch], in area: Rect?) -> [DrawCommand] {
      branches.compactMap { branch in
        if let area, let bounds = branch.bounds, bounds.intersection(area).isEmpty { return nil }
        switch branch.command {
        case .glyphs(let run, let paint): return branch.run.map { glyphs($0, run, paint) } ?? branch.command
        case .tagged(.scrolled(let tag, _, _, _), _):
          let inverse = scrollers[tag]?.inverse ?? .identity
          let shift = scrolling[tag] ?? .zero
          let move = inverse.apply(to: shift) - inverse.apply(to: Point.zero)
          return .transform(
            Transform(tx: move.x, ty: move.y), rewrite(branch.children, in: area?.offset(by: shift * -1)))
        default: return branch.command.holding(rewrite(branch.children, in: branch.command.spreadsInk ? nil : area))
        }
      }
    }
    return .transform(toPoints, rewrite(branches, in: area.outset(by: 1)))
  }

  private mutating func index(_ commands: [DrawCommand], under map: Transform, textTag: Int?, scrollers tags: [Int])
    -> [Branch]
  {
    var branches: [Branch] = []
    for command in commands {
      var branch = Branch(command: command)
      var inner = map
      var textTag = textTag
      var tags = tags
      switch command {
      case .glyphs(let run, let paint):
        guard let textTag else { break }
        let boxes = run.glyphBoxes.map(map.apply).filter { !$0.isEmpty && ($0.maxX + $0.maxY).isFinite }
        branch.run = runs.count
        runs.append(
          Run(
            textTag: textTag, paint: paint, pointSize: run.size * abs(map.determinant).squareRoot(), glyphBoxes: boxes,
            bounds: boxes.reduce(.zero) { $0.union($1) }, scrollers: tags))
      // An underline is not what its text lies on.
      case .stroke where textTag != nil: continue
      case .transform(let own, _): inner = own.then(map)
      case .tagged(.text(let tag), _): textTag = tag
      case .tagged(.scrolled(let tag, let viewport, let across, let down), _):
        scrollers[tag] = Scroller(
          viewport: map.apply(to: viewport), movesAcross: across, movesDown: down, inverse: map.inverse ?? .identity)
        tags.append(tag)
      default: break
      }
      if let content = command.content {
        branch.children = index(content, under: inner, textTag: textTag, scrollers: tags)
        branch.bounds = Branch.bounds(around: branch.children)
      }
      switch command {
      case .tagged(.scrolled, _): branch.bounds = nil
      case .clip(let outline, _, _) where branch.bounds == nil: branch.bounds = map.apply(to: outline.bounds)
      case _ where command.content == nil || command.spreadsInk && branch.bounds != nil:
        branch.bounds = map.apply(to: [command].inkBounds).union(branch.bounds ?? .zero)
      default: break
      }
      branches.append(branch)
    }
    return Branch.bundled(branches)
  }
}

/// A command with its bounds, so that drawing one screen of a long list costs no more than that screen.
private struct Branch: Sendable {
  private static let bundleSize: Int = 32

  var command: DrawCommand
  /// Nil when scrolling may move its ink anywhere.
  var bounds: Rect?
  var run: Int?
  var children: [Branch] = []

  static func bounds(around branches: [Branch]) -> Rect? {
    branches.reduce(Rect.zero) { sum, branch in sum.flatMap { branch.bounds?.union($0) } }
  }

  /// Neighbours in a list are neighbours in the picture, and can be passed over together.
  static func bundled(_ branches: [Branch]) -> [Branch] {
    guard branches.count > bundleSize else { return branches }
    return bundled(
      stride(from: 0, to: branches.count, by: bundleSize).map { start in
        let bundle = Array(branches[start...].prefix(bundleSize))
        return Branch(command: .transform(.identity, []), bounds: bounds(around: bundle), children: bundle)
      })
  }
}

extension DrawCommand {
  fileprivate var spreadsInk: Bool {
    switch self {
    case .shadow, .blur: true
    default: false
    }
  }
}
