import TintypeScene

/// The room that one of Apple's symbols takes, in the drawings' units, so that our drawing can take the same.
struct SymbolMeasure: Sendable {
  /// Drawings are centred on the capitals, whose middle is this far above the baseline.
  static let axisHeight: Double = 35.25
  /// The commonest margin at either side of the ink.
  static let usualMargin: Double = 12.46

  /// How far each weight is from regular towards ultralight, if it is negative, or towards bold.
  private static let weightSteps: [Double] = [-1, -0.775, -0.334, 0, 0.359, 0.635, 1, 1.53, 2]

  /// Each name's figures. They are parsed only when its symbol is needed.
  private static let rows: [String: String] = {
    var rows: [String: String] = [:]
    var names: [String] = []
    for line in Array(table.utf8).split(separator: UInt8(ascii: "\n")) {
      let halves: [String] = line.split(separator: UInt8(ascii: ":"), omittingEmptySubsequences: false)
        .map { String(decoding: $0, as: UTF8.self) }
      names += halves[0].words
      guard halves.count > 1 else { continue }
      for name in names { rows[name] = halves[1] }
      names = []
    }
    return rows
  }()

  static var names: [String] { Array(rows.keys) }

  /// Around all that shows. Its middle is at x = 0.
  private(set) var ink: Rect
  /// Around the ink and what takes room unseen: the gaps that Apple's parts clear, and their curves' control points.
  private(set) var content: Rect
  /// From the ink to the sides of the frame. A badge may overhang, and make one negative.
  private(set) var leadingMargin: Double = usualMargin
  private(set) var trailingMargin: Double = usualMargin
  /// The square around its badge, or else its slash.
  private(set) var overlay: Rect?

  /// For a drawing that has no row.
  init(ink: Rect) {
    self.ink = ink
    content = ink
  }

  /// A filled form without a row of its own takes the outlined one's.
  init?(key: String, isFilled: Bool, weight: FontWeight) {
    guard let row: String = (isFilled ? Self.rows[key + ".fill"] : nil) ?? Self.rows[key] else { return nil }
    let words: [String] = row.words
    func figures(from start: Int, count: Int) -> [Double] { words[start..<start + count].compactMap { Double($0) } }

    let box: [Double] = figures(from: 0, count: 5)
    let step: Double = Self.weightSteps[weight.rawValue]
    let growth: [Double] = figures(from: step < 0 ? 5 : 7, count: 2).map { $0 * abs(step) }
    let middle: Double = Self.axisHeight + box[4] - box[1] / 2
    self.init(ink: Rect(width: box[0] + growth[0], height: box[1] + growth[1], around: Point(x: 0, y: middle)))
    leadingMargin = box[2]
    trailingMargin = box[3]

    if let index: Int = words.firstIndex(of: "+") {
      let gaps: [Double] = figures(from: index + 1, count: 4)
      content = Rect(minX: ink.x - gaps[1], minY: ink.y - gaps[0], maxX: ink.maxX + gaps[3], maxY: ink.maxY + gaps[2])
    }
    if let index: Int = words.firstIndex(of: "@") {
      let place: [Double] = figures(from: index + 1, count: 3)
      let across: Double = ink.width / box[0]
      let down: Double = ink.height / box[1]
      let side: Double = place[2] * min(across, down)
      let center: Point = Point(x: place[0] * across, y: middle + place[1] * down)
      overlay = Rect(width: side, height: side, around: center)
    }
  }

  /// Where the drawing beneath the overlay goes, given the box that it has alone.
  ///
  /// It reaches each edge that the overlay does not, so that the two together fill the ink's box.
  func box(beneathOverlay alone: Rect) -> Rect {
    guard let overlay else { return ink }
    let across: ClosedRange<Double> = Self.span(
      of: alone.x...alone.maxX, beside: overlay.x...overlay.maxX, in: ink.x...ink.maxX)
    let down: ClosedRange<Double> = Self.span(
      of: alone.y...alone.maxY, beside: overlay.y...overlay.maxY, in: ink.y...ink.maxY)
    return Rect(minX: across.lowerBound, minY: down.lowerBound, maxX: across.upperBound, maxY: down.upperBound)
  }

  private static func span(
    of alone: ClosedRange<Double>, beside overlay: ClosedRange<Double>, in all: ClosedRange<Double>
  )
    -> ClosedRange<Double>
  {
    // An overlay's figures are whole numbers, and only estimated in other weights.
    let slack: Double = 2
    let length: Double = alone.upperBound - alone.lowerBound
    switch (overlay.lowerBound < all.lowerBound + slack, overlay.upperBound > all.upperBound - slack) {
    case (false, false): return all
    case (false, true): return (all.lowerBound...all.lowerBound + length).clamped(to: all)
    case (true, false): return (all.upperBound - length...all.upperBound).clamped(to: all)
    case (true, true): return alone.clamped(to: all)
    }
  }
}

extension Rect {
  init(width: Double, height: Double, around center: Point) {
    self.init(x: center.x - width / 2, y: center.y - height / 2, width: width, height: height)
  }

  var middle: Point { Point(x: midX, y: midY) }
}
