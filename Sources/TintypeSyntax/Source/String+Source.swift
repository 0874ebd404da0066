extension String {
  /// The string as Swift source spells it.
  package var swiftLiteral: String {
    let escaped = unicodeScalars.map { scalar in
      scalar == "\"" || scalar == "\\" || scalar.value < 0x20 ? scalar.escaped(asASCII: true) : String(scalar)
    }
    return "\"\(escaped.joined())\""
  }
}

extension String {
  /// A few hexadecimal digits that change with the text, and are the same on every machine: FNV-1a.
  package var shortDigest: String {
    String(utf8.reduce(UInt32(2_166_136_261)) { ($0 ^ UInt32($1)) &* 16_777_619 }, radix: 16)
  }
}
