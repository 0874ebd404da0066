/// The sides on which a character can join its neighbours, as Unicode names them for Arabic.
enum JoiningType: String, Sendable {
  case none = "U"
  /// Only to the character before it, which is on its right.
  case right = "R"
  case dual = "D"
  /// It has one shape, and its neighbours join it.
  case causing = "C"
  case transparent = "T"

  init(_ scalar: Unicode.Scalar) {
    switch scalar.value {
    case 0x200C: self = .none
    case 0x200D: self = .causing
    case 0x61C, 0x200E, 0x200F, 0x2060, 0xFEFF: self = .transparent
    case _ where scalar.isMark: self = .transparent
    case 0x600...0x6FF, 0x750...0x77F, 0x870...0x8FF: self = UnicodeTables.joiningTypes[scalar]
    default: self = .none
    }
  }
}

/// The shape that a letter takes among its neighbours, by the feature that gives it. Features apply in this order.
enum JoiningForm: String, CaseIterable, Sendable {
  case isolated = "isol"
  case final = "fina"
  case medial = "medi"
  case initial = "init"

  /// For each character, the form of its letter, or nil if that has only one.
  static func forms(of characters: [Character]) -> [JoiningForm?] {
    var forms = [JoiningForm?](repeating: nil, count: characters.count)
    var reachesOn = false
    var waiting: Int?
    for (index, character) in characters.enumerated() {
      for type in character.unicodeScalars.map(JoiningType.init) where type != .transparent {
        let joins = reachesOn && type != .none
        if joins, let waiting { forms[waiting] = forms[waiting] == .final ? .medial : .initial }
        if type == .right || type == .dual { forms[index] = joins ? .final : .isolated }
        reachesOn = type == .dual || type == .causing
        waiting = type == .dual ? index : nil
      }
    }
    return forms
  }
}

extension [Unicode.Scalar] {
  /// Hebrew's points by their combining classes, in the order that the SBL Hebrew manual gives and fonts expect.
  private static let hebrewOrder: [UInt8] = [24, 25, 21, 23, 19, 11, 12, 13, 15, 16, 17, 18, 10, 14, 20, 22]
  /// Marks that are part of an Arabic letter, and lie nearer to it than its vowels. From Unicode's report 53.
  private static let arabicModifiers: Set<UInt32> = [0x654, 0x655, 0x658, 0x6DC, 0x6E3, 0x6E7, 0x6E8, 0x8D3, 0x8F3]
  private static let shaddaClass: UInt8 = 33

  /// The same, with each run of Hebrew or Arabic marks in the order in which they stack, which Unicode's is not.
  var inStackingOrder: [Unicode.Scalar] {
    func rank(_ scalar: Unicode.Scalar) -> Int {
      let kind = scalar.properties.canonicalCombiningClass.rawValue
      if Self.arabicModifiers.contains(scalar.value) { return -2 }
      if kind == Self.shaddaClass { return -1 }
      return Self.hebrewOrder.firstIndex(of: kind).map { 10 + $0 } ?? Int(kind)
    }
    var result = self
    var end = 0
    while let start = self[end...].firstIndex(where: { $0.properties.canonicalCombiningClass != .notReordered }) {
      end = self[start...].firstIndex { $0.properties.canonicalCombiningClass == .notReordered } ?? count
      result[start..<end].sort { rank($0) < rank($1) }
    }
    return result
  }
}
