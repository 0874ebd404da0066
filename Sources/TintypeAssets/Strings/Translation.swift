/// One key's text in one language, which may depend on the numbers among its arguments.
package struct Translation: Sendable {
  struct Plural: Sendable {
    /// By category: `one`, `few`, `other`.
    var forms: [String: String]
    var argument: Int?

    /// As on iOS, a `zero` form is used for 0 in every language.
    func form(for count: Int?, language: String) -> String? {
      let category = count.map { $0 == 0 && forms["zero"] != nil ? "zero" : PluralRules.category(of: $0, in: language) }
      return category.flatMap { forms[$0] } ?? forms["other"]
    }
  }

  /// How many `%#@name@` one format may expand, however they nest.
  private static let substitutionLimit: Int = 100
  private static let lengthLimit: Int = 1 << 20

  var format: String
  /// Forms of the whole format, chosen by the first number.
  var plural: Plural?
  /// Forms of each `%#@name@` in the format.
  var substitutions: [String: Plural] = [:]
  /// What takes its place on a kind of device: `iphone`, `ipad`.
  var devices: [String: Translation] = [:]
  /// What takes its place where there is at least that much room, in ems.
  var widths: [Int: Translation] = [:]

  package var hasPlurals: Bool { plural != nil || !substitutions.isEmpty }

  package func variant(idiom: String, width: Int) -> Translation {
    let own = devices[idiom] ?? self
    let fitting = own.widths.keys.filter { $0 <= width }.max()
    return fitting.flatMap { own.widths[$0] } ?? own
  }

  /// The format for some arguments, of which `counts` has those that are whole numbers, by position from 0.
  package func format(counts: [Int: Int], language: String) -> String {
    let format = plural?.form(for: counts.min { $0.key < $1.key }?.value, language: language) ?? format
    guard !substitutions.isEmpty else { return format }
    var remaining = Self.substitutionLimit
    func expand(_ name: String, at position: Int) -> String {
      remaining -= 1
      guard remaining >= 0, let plural = substitutions[name] else { return "" }
      let index = plural.argument ?? position
      let form = plural.form(for: counts[index], language: language) ?? ""
      return Self.numbering(form, from: index, substitute: expand)
    }
    return Self.numbering(format, from: 0, substitute: expand)
  }

  /// A format written twice, with both copies taking the same arguments.
  package static func doubling(_ format: String) -> String {
    let numbered = numbering(format, from: 0) { _, _ in "" }
    return numbered + " " + numbered
  }

  /// Gives every specifier its position, since a form may leave its number out, and replaces each `%#@name@`.
  private static func numbering(_ format: String, from first: Int, substitute: (String, Int) -> String) -> String {
    var scanner = ByteScanner(format)
    var result = ""
    var next = first
    while result.utf8.count < lengthLimit {
      result += scanner.string { $0 != "%" }
      guard scanner.take("%") else { break }
      if scanner.peek?.isAny(of: "0123456789#.+-@diuxXfegslhqz") != true {
        result += scanner.take("%") ? "%%" : "%"
        continue
      }
      let start = scanner.position
      let digits = scanner.take(atMost: 4, while: \.isDigit)
      let stated = scanner.take("$") ? Int(digits.string) : nil
      if stated == nil { scanner.move(to: start) }
      let position = stated.map { $0 - 1 } ?? next
      result +=
        scanner.take("#@") ? substitute(scanner.take(through: "@")?.string ?? "", position) : "%\(position + 1)$"
      if stated == nil { next += 1 }
    }
    return result
  }
}
