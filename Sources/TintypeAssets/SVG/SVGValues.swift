import Foundation
import TintypeBase
import TintypeScene

/// The small grammars of SVG's attributes.
enum SVGValues {
  private static let units: [String: Double] = [
    "": 1, "px": 1, "pt": 96.0 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16, "rem": 16, "ex": 8,
  ]

  static func numbers(_ text: String?) -> [Double] {
    var scanner = ByteScanner(text ?? "")
    var numbers = [Double]()
    while let number = scanner.listedNumber() { numbers.append(number) }
    return numbers
  }

  /// A length in user units, where a percentage is of `whole`.
  static func length(_ text: String?, of whole: Double = 1) -> Double? {
    var scanner = ByteScanner(text ?? "")
    guard let number = scanner.listedNumber() else { return nil }
    return scanner.take("%") ? number * whole / 100 : units[scanner.string(while: \.isLetter)].map { number * $0 }
  }

  /// The id in `url(#id)`, and what follows it.
  static func reference(_ text: String?) -> (id: String, rest: String)? {
    var scanner = ByteScanner(text ?? "")
    guard scanner.take("url("), let inside = scanner.take(through: ")") else { return nil }
    let id = ArraySlice(inside.filter { !$0.isAny(of: "#'\" ") }).string
    return (id, scanner.string { _ in true }.trimmed)
  }

  /// A list of transforms; nil if it is malformed.
  static func transform(_ text: String) -> Transform? {
    var scanner = ByteScanner(text == "none" ? "" : text)
    var result = Transform.identity
    while true {
      scanner.take { $0.isSpace || $0 == "," }
      if scanner.isAtEnd { return result }
      let name = scanner.string(while: \.isLetter)
      scanner.skipSpace()
      guard scanner.take("(") else { return nil }
      var values: [Double] = []
      while let number = scanner.listedNumber() {
        values.append(number)
        _ = scanner.take("px") || scanner.take("deg")
      }
      guard scanner.take(")"), let step = transform(name, values) else { return nil }
      result = step.then(result)
    }
  }

  private static func transform(_ name: String, _ values: [Double]) -> Transform? {
    let angle = (values.first ?? 0) * .pi / 180
    let (sine, cosine) = PortableMath.sinCos(angle)
    switch (name, values.count) {
    case ("matrix", 6): return Transform(values)
    case ("translate", 1...2): return Transform(tx: values[0], ty: values.count == 2 ? values[1] : 0)
    case ("scale", 1...2): return Transform(a: values[0], d: values[values.count - 1])
    case ("rotate", 1): return Transform(rotation: angle)
    case ("rotate", 3):
      return Transform(tx: -values[1], ty: -values[2]).then(Transform(rotation: angle))
        .then(Transform(tx: values[1], ty: values[2]))
    case ("skewX", 1): return Transform(c: sine / cosine)
    case ("skewY", 1): return Transform(b: sine / cosine)
    default: return nil
    }
  }

  static func viewBox(of element: XMLTree) -> Rect? {
    let values = numbers(element.attributes["viewBox"])
    guard values.count == 4, values[2] > 0, values[3] > 0 else { return nil }
    return Rect(x: values[0], y: values[1], width: values[2], height: values[3])
  }

  /// Places a box in a viewport as an element's `preserveAspectRatio` says.
  static func fitting(_ box: Rect, in port: Rect, as element: XMLTree) -> Transform {
    let rule = element.attributes["preserveAspectRatio"] ?? ""
    var across = port.width / box.width
    var down = port.height / box.height
    if !rule.contains("none") {
      across = rule.contains("slice") ? max(across, down) : min(across, down)
      down = across
    }
    func share(_ axis: String) -> Double {
      if rule.contains(axis + "Min") { return 0 }
      return rule.contains(axis + "Max") ? 1 : 0.5
    }
    return Transform(
      a: across, d: down, tx: port.x - box.x * across + (port.width - box.width * across) * share("x"),
      ty: port.y - box.y * down + (port.height - box.height * down) * share("Y"))
  }
}

extension ByteScanner {
  mutating func skipSeparators() { take { $0.isSpace || $0 == "," } }

  mutating func listedNumber() -> Double? {
    skipSeparators()
    return number()
  }
}
