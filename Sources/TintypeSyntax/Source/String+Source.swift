extension String {
  /// The string as Swift source spells it.
  package var swiftLiteral: String {
    let escaped = unicodeScalars.map { scalar in
      scalar == "\"" || scalar == "\\" || scalar.value < 0x20 ? scalar.escaped(asASCII: true) : String(scalar)
    }
    return "\"\(escaped.joined())\""
  }
}
