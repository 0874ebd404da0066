/// A word of a drawing that does not follow the notation.
struct NotationError: Error, CustomStringConvertible {
  var word: String

  var description: String { "\"\(word)\" does not follow the drawing notation in docs/text.md." }
}

extension Skeleton {
  init(words: some Collection<String>) throws(NotationError) {
    self.init()
    for item in Array(words).split(separator: ";") {
      if item.first == "+" {
        parts.append(try Part(words: item.dropFirst()))
      } else {
        strokes.append(try Stroke(words: item))
      }
    }
  }
}

extension Skeleton.Stroke {
  fileprivate init(words: ArraySlice<String>) throws(NotationError) {
    self.init()
    for word in words {
      var scanner = WordScanner(word)
      switch word {
      case "close": isClosed = true
      case "fill":
        isClosed = true
        isFilled = true
      case "thin": isHairline = true
      case _ where word.utf8.contains(UInt8(ascii: ",")): nodes.append(try scanner.node())
      default: try scanner.pressures(into: &pressure)
      }
    }
    if nodes.isEmpty { throw NotationError(word: words.joined(separator: " ")) }
  }
}

extension Skeleton.Part {
  fileprivate init(words: ArraySlice<String>) throws(NotationError) {
    guard let name = words.first else { throw NotationError(word: "+") }
    self.init(name: name)
    for word in words.dropFirst() {
      var scanner = WordScanner(word)
      if scanner.take("x") {
        x = try scanner.range()
      } else if scanner.take("y") {
        y = try scanner.range()
      } else {
        try scanner.pressures(into: &pressure)
      }
    }
  }
}

private struct WordScanner {
  private let word: String
  private var rest: ArraySlice<UInt8>

  init(_ word: String) {
    self.word = word
    rest = Array(word.utf8)[...]
  }

  private var error: NotationError { NotationError(word: word) }

  mutating func take(_ symbol: Unicode.Scalar) -> Bool {
    guard rest.first == UInt8(ascii: symbol) else { return false }
    rest.removeFirst()
    return true
  }

  mutating func node() throws(NotationError) -> Skeleton.Node {
    let x = try coordinate()
    guard take(",") else { throw error }
    var node = Skeleton.Node(x: x, y: try coordinate())
    while let byte = rest.popFirst() {
      switch Unicode.Scalar(byte) {
      case ">": node.heading = .angle(0)
      case "^": node.heading = .angle(90)
      case "<": node.heading = .angle(180)
      case "v": node.heading = .angle(270)
      case "@": node.heading = .angle(try number())
      case "=": node.heading = .alongLine
      case "*": node.pressure.whenBlack = try number()
      case "w": node.pressure.always = try number()
      case "s": node.shear = try number()
      case "_": node.cut = .horizontal
      case "!": node.cut = .vertical
      case "~": node.isBuried = true
      case "j":
        node.isJoin = true
        node.isBuried = true
      case "'": node.serif = .none
      case "{": node.serif = .left
      case "}": node.serif = .right
      case "k": node.serif = .beak
      default: throw error
      }
    }
    return node
  }

  mutating func pressures(into pressure: inout Skeleton.Pressure) throws(NotationError) {
    while !rest.isEmpty {
      if take("*") {
        pressure.whenBlack = try number()
      } else if take("w") {
        pressure.always = try number()
      } else {
        throw error
      }
    }
  }

  mutating func range() throws(NotationError) -> (start: Skeleton.Coordinate, end: Skeleton.Coordinate) {
    guard take("=") else { throw error }
    let start = try coordinate()
    guard take(":") else { throw error }
    let end = try coordinate()
    guard rest.isEmpty else { throw error }
    return (start, end)
  }

  private mutating func coordinate() throws(NotationError) -> Skeleton.Coordinate {
    guard let first = rest.first.map({ Character(Unicode.Scalar($0)) }) else { throw error }
    if first.isLetter { rest.removeFirst() }
    var coordinate = Skeleton.Coordinate(anchor: first.isLetter ? .named(first) : .fraction(try number() / 100))
    if take("+") || rest.first == UInt8(ascii: "-") { coordinate.offset = try number() }
    return coordinate
  }

  private mutating func number() throws(NotationError) -> Double {
    let sign: Double = take("-") ? -1 : 1
    let digits = rest.prefix { (0x30...0x39).contains($0) || $0 == UInt8(ascii: ".") }
    rest.removeFirst(digits.count)
    guard let value = Double(String(decoding: digits, as: UTF8.self)) else { throw error }
    return sign * value
  }
}
