import TintypeBase
import TintypeScene

/// Reads a path's `d` attribute.
struct SVGPathData {
  private(set) var outline: Outline = Outline()
  /// Whether all was read. As in a browser, what precedes an error is kept.
  private(set) var isWhole: Bool = false
  private var scanner: ByteScanner
  private var start: Point = .zero
  private var current: Point = .zero
  /// The last control point, if the last command was a curve.
  private var control: (point: Point, isCubic: Bool)?

  /// Reading stops at more segments than any drawing may have, and paying for them then fails.
  init(_ text: String) {
    scanner = ByteScanner(text)
    var command: UInt8 = 0
    while outline.elements.count <= Limits.work / DrawingLedger.segmentCost {
      scanner.skipSeparators()
      guard let byte = scanner.peek else { break }
      if byte.isLetter {
        command = byte
        _ = scanner.next()
      } else if command | 32 == "z" {
        return
      }
      guard !outline.isEmpty || command | 32 == "m", read(command) != nil else { return }
      // Further pairs after a move are lines, and L is the letter before M.
      if command | 32 == "m" { command -= 1 }
    }
    isWhole = true
  }

  private mutating func read(_ command: UInt8) -> Void? {
    let origin = command & 32 == 0 ? Point.zero : current
    switch Unicode.Scalar(command | 32) {
    case "m":
      guard let end = point(origin) else { return nil }
      start = end
      current = end
      return outline.append(.move(end))
    case "z": return add(.close, end: start)
    case "l": return point(origin).map { add(.line($0), end: $0) }
    case "h":
      return scanner.listedNumber().map { Point(x: origin.x + $0, y: current.y) }.map { add(.line($0), end: $0) }
    case "v":
      return scanner.listedNumber().map { Point(x: current.x, y: origin.y + $0) }.map { add(.line($0), end: $0) }
    case "c", "s":
      guard let first = command | 32 == "c" ? point(origin) : reflectedControl(isCubic: true),
        let second = point(origin), let end = point(origin)
      else { return nil }
      add(.cubic(control1: first, control2: second, end: end), end: end)
      control = (second, true)
    case "q", "t":
      guard let middle = command | 32 == "q" ? point(origin) : reflectedControl(isCubic: false),
        let end = point(origin)
      else { return nil }
      add(.quad(control: middle, end: end), end: end)
      control = (middle, false)
    case "a":
      guard let radii = point(.zero), let degrees = scanner.listedNumber(), let isLarge = flag(),
        let isClockwise = flag(), let end = point(origin)
      else { return nil }
      addArc(radii: radii, tilt: degrees * .pi / 180, isLarge: isLarge, isClockwise: isClockwise, end: end)
    default: return nil
    }
    return ()
  }

  private func reflectedControl(isCubic: Bool) -> Point {
    guard let control, control.isCubic == isCubic, outline.elements.last != .move(current) else { return current }
    return current * 2 - control.point
  }

  private mutating func add(_ element: Outline.Element, end: Point) {
    if outline.elements.last == .close { outline.append(.move(start)) }
    outline.append(element)
    current = end
    control = nil
  }

  private mutating func point(_ origin: Point) -> Point? {
    guard let x = scanner.listedNumber(), let y = scanner.listedNumber() else { return nil }
    return origin + Point(x: x, y: y)
  }

  private mutating func flag() -> Bool? {
    scanner.skipSeparators()
    if scanner.take("1") { return true }
    return scanner.take("0") ? false : nil
  }

  /// Works where the ellipse is a unit circle, whose centre lies on the chord's bisector.
  private mutating func addArc(radii: Point, tilt: Double, isLarge: Bool, isClockwise: Bool, end: Point) {
    guard end != current else { return }
    var stretch = Transform(a: abs(radii.x), d: abs(radii.y)).then(Transform(rotation: tilt))
    guard var half = stretch.inverse?.apply(to: (end - current) * 0.5), half.length > 1e-9, half.length < 1e12 else {
      return add(.line(end), end: end)
    }
    if half.length > 1 {
      stretch = Transform(a: half.length, d: half.length).then(stretch)
      half = half * (1 / half.length)
    }
    let rise = max(0, 1 - half.length * half.length).squareRoot()
    let center = Point(x: -half.y, y: half.x) * ((isLarge == isClockwise ? -rise : rise) / half.length)
    let short = 2 * PortableMath.atan2(half.length, rise)
    var arc = Outline()
    arc.appendArc(
      center: center, radius: 1, startAngle: PortableMath.atan2(-half.y - center.y, -half.x - center.x),
      sweep: (isLarge ? 2 * .pi - short : short) * (isClockwise ? 1 : -1))
    let middle = (current + end) * 0.5
    let elements = arc.transformed(by: stretch.then(Transform(tx: middle.x, ty: middle.y))).elements
    for element in elements.dropFirst() { add(element, end: end) }
  }
}
