/// How a character takes part in Unicode's bidirectional algorithm. https://www.unicode.org/reports/tr9/
enum BidiClass: String, Sendable {
  case left = "L"
  case right = "R"
  case arabicLetter = "AL"
  case europeanNumber = "EN"
  case europeanSeparator = "ES"
  case europeanTerminator = "ET"
  case arabicNumber = "AN"
  case commonSeparator = "CS"
  case mark = "NSM"
  case boundaryNeutral = "BN"
  case paragraphSeparator = "B"
  case segmentSeparator = "S"
  case whitespace = "WS"
  case otherNeutral = "ON"
  case leftEmbedding = "LRE"
  case rightEmbedding = "RLE"
  case leftOverride = "LRO"
  case rightOverride = "RLO"
  case endOfEmbedding = "PDF"
  case leftIsolate = "LRI"
  case rightIsolate = "RLI"
  case firstStrongIsolate = "FSI"
  case endOfIsolate = "PDI"

  /// The only combining marks that have a direction of their own.
  private static let strongMarks: Set<UInt32> = [0xCBF, 0xCC6, 0x11A07, 0x11A08, 0x11C3F]

  init(_ scalar: Unicode.Scalar) {
    self = scalar.isMark && !Self.strongMarks.contains(scalar.value) ? .mark : UnicodeTables.bidiClasses[scalar]
  }

  var startsIsolate: Bool { self == .leftIsolate || self == .rightIsolate || self == .firstStrongIsolate }

  /// Rule X9 takes these out of the text.
  var isRemoved: Bool {
    switch self {
    case .leftEmbedding, .rightEmbedding, .leftOverride, .rightOverride, .endOfEmbedding, .boundaryNeutral: true
    default: false
    }
  }

  /// Whether it goes back to the paragraph's level at the end of a line.
  var isBlank: Bool { self == .whitespace || self == .endOfIsolate || startsIsolate || isRemoved }

  /// The direction that it gives the neutral characters beside it, or nil if it is one of them.
  var influence: BidiClass? {
    switch self {
    case .left: .left
    case .right, .arabicLetter, .europeanNumber, .arabicNumber: .right
    default: nil
    }
  }

  static func direction(ofLevel level: Int) -> BidiClass { level.isMultiple(of: 2) ? .left : .right }
}

extension Unicode.Scalar {
  /// Whether it is a combining mark that takes no room.
  var isMark: Bool { value >= 0x300 && [.nonspacingMark, .enclosingMark].contains(properties.generalCategory) }

  /// What stands for it in text that runs from right to left.
  var mirrored: Unicode.Scalar? { UnicodeTables.mirrors[value].flatMap(Unicode.Scalar.init) }
}
