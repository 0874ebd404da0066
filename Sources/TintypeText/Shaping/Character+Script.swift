extension Character {
  /// Whether it is shown as a colour emoji.
  var isEmoji: Bool {
    guard let first = unicodeScalars.first, !isASCII, first.properties.isEmoji else { return false }
    if unicodeScalars.contains("\u{FE0E}") { return false }
    return first.properties.isEmojiPresentation
      || unicodeScalars.contains { $0 == "\u{FE0F}" || $0.properties.isEmojiModifier }
  }

  /// Whether it is CJK or an emoji, which are a full em wide or more.
  var isWide: Bool {
    switch unicodeScalars.first!.value {
    case 0x1100...0x11FF, 0x2E80...0xA4CF, 0xAC00...0xD7FF, 0xF900...0xFAFF, 0xFE30...0xFE4F, 0xFF01...0xFF60,
      0xFFE0...0xFFE6, 0x20000...0x3FFFF:
      true
    default: isEmoji
    }
  }

  /// Whether it is a control or format character that takes no room.
  var isInvisible: Bool {
    unicodeScalars.allSatisfy { scalar in
      if scalar.isASCII { return scalar.value < 0x20 || scalar.value == 0x7F }
      return scalar.properties.isDefaultIgnorableCodePoint || (0x80...0x9F).contains(scalar.value)
        || scalar == "\u{2028}" || scalar == "\u{2029}"
    }
  }

  /// The script's name, if it needs its letters joined or reordered in a way that Tintype does not know.
  var complexScript: String? {
    switch unicodeScalars.first!.value {
    case ..<0x700, 0x750...0x77F: nil
    case 0x700...0x86F, 0x10AC0...0x10FFF, 0x1E900...0x1E95F: "Joined right-to-left"
    case 0x900...0xDFF, 0xA800...0xABFF, 0x11000...0x11FFF: "Indic"
    case 0xE00...0xEFF: "Thai or Lao"
    case 0xF00...0xFFF: "Tibetan"
    case 0x1000...0x109F, 0x1700...0x17FF, 0x1900...0x1AAF, 0x1B00...0x1C4F: "South-East Asian"
    case 0x1800...0x18AF: "Mongolian"
    default: nil
    }
  }

  /// Its scalars without joiners and variation selectors, which no font needs a glyph for.
  var visibleScalars: [Unicode.Scalar] {
    unicodeScalars.filter { $0.isASCII || !$0.properties.isDefaultIgnorableCodePoint }
  }
}

extension Unicode.Scalar {
  /// The code point in at least four hexadecimal digits.
  var hexDigits: String {
    let digits = String(value, radix: 16, uppercase: true)
    return String(repeating: "0", count: max(0, 4 - digits.count)) + digits
  }
}
