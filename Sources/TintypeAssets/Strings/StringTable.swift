import Foundation

/// The translations in one `.strings`, `.stringsdict` or `.xcstrings` file.
package struct StringTable: Sendable {
  /// By language, as the file or its folder spells it, and then by key. A file outside an `.lproj` folder is `Base`.
  package private(set) var translations: [String: [String: Translation]] = [:]
  /// The language that a string catalog's keys are written in.
  package private(set) var sourceLanguage: String?
  /// The keys that a string catalog marks as the same in every language.
  package private(set) var untranslatable: Set<String> = []

  package init(contentsOf file: URL) throws {
    let text = try AssetError.naming(file.path, remedy: "") { try AssetFile.text(at: file) }
    try self.init(text, at: file)
  }

  /// Reads UTF-8 text.
  package init(_ bytes: [UInt8], at file: URL) throws {
    try AssetError.naming(file.path, remedy: "Correct it, or restore it from version control.") {
      if file.pathExtension.lowercased() == "xcstrings" { return readCatalog(try JSON(bytes)) }
      var scanner = ByteScanner(bytes)
      scanner.skipSpaceAndComments()
      translations[Self.language(of: file) ?? "Base"] =
        scanner.sees("<") ? Self.entries(inPropertyList: try XMLTree.root(of: bytes)) : try Self.entries(&scanner)
    }
  }

  /// The language of the `.lproj` folder that a file is in.
  package static func language(of file: URL) -> String? {
    let folder = file.deletingLastPathComponent()
    return folder.pathExtension == "lproj" ? folder.deletingPathExtension().lastPathComponent : nil
  }

  private static func entries(_ scanner: inout ByteScanner) throws -> [String: Translation] {
    func word() throws -> String {
      scanner.skipSpaceAndComments()
      defer { scanner.skipSpaceAndComments() }
      if scanner.sees("\"") || scanner.sees("'") { return try scanner.quoted() }
      let word = scanner.string { $0.isLetter || $0.isDigit || $0.isAny(of: "_$:.-") }
      guard !word.isEmpty else { throw scanner.fault("a string in straight quotes is missing") }
      return word
    }
    var entries: [String: Translation] = [:]
    while !scanner.isAtEnd {
      let key = try word()
      entries[key] = Translation(format: scanner.take("=") ? try word() : key)
      guard scanner.take(";") || scanner.isAtEnd else { throw scanner.fault("a semicolon is missing before the text") }
      repeat { scanner.skipSpaceAndComments() } while scanner.take(";")
    }
    return entries
  }

  private static func entries(inPropertyList root: XMLTree) -> [String: Translation] {
    members(of: root.children.first).compactMapValues(translation)
  }

  private static func members(of dictionary: XMLTree?) -> [String: XMLTree] {
    let children = dictionary?.children ?? []
    let pairs = zip(children, children.dropFirst()).filter { $0.0.name == "key" }.map { ($0.text, $1) }
    return Dictionary(pairs) { $1 }
  }

  private static func translation(_ entry: XMLTree) -> Translation? {
    if entry.name == "string" { return Translation(format: entry.text) }
    let parts = members(of: entry)
    if let rule = parts["NSStringDeviceSpecificRuleType"] {
      return byDevice(members(of: rule).compactMapValues(translation))
    }
    if let rule = parts["NSStringVariableWidthRuleType"] {
      var widths: [Int: Translation] = [:]
      for (width, variant) in members(of: rule).sorted(by: { $0.key < $1.key }) {
        if let width = Int(width) { widths[width] = translation(variant) }
      }
      var narrowest = widths.min { $0.key < $1.key }?.value
      narrowest?.widths = widths
      return narrowest
    }
    guard let format = parts["NSStringLocalizedFormatKey"]?.text else { return nil }
    let plurals = parts.filter { $1.name == "dict" }.mapValues { rule in
      Translation.Plural(forms: members(of: rule).mapValues(\.text))
    }
    return Translation(format: format, substitutions: plurals)
  }

  private static func byDevice(_ variants: [String: Translation]) -> Translation? {
    var usual = variants["other"] ?? variants["iphone"] ?? variants["ipad"]
    usual?.devices = variants
    return usual
  }

  private mutating func readCatalog(_ catalog: JSON) {
    let source = catalog["sourceLanguage"].string?.trimmed ?? "en"
    sourceLanguage = source
    for (key, entry) in catalog["strings"].members {
      translations[source, default: [:]][key] = Translation(format: key)
      if case .bool(false) = entry["shouldTranslate"] { untranslatable.insert(key) }
      for (language, localization) in entry["localizations"].members {
        if let translation = Self.translation(localization) { translations[language, default: [:]][key] = translation }
      }
    }
  }

  /// Without the names that label a symbol's arguments: `%(count)lld` is `%lld`.
  private static func format(of entry: JSON) -> String? {
    guard let value = entry["stringUnit"]["value"].string else { return nil }
    guard value.utf8.contains(UInt8(ascii: "(")) else { return value }
    return value.replacing(#/(%%)|(%(?:\d+\$)?)\(\w+\)(?=[\d.]*(?:l{0,2}[diuf]|@))/#) { $0.1 ?? $0.2 ?? "" }
  }

  private static func translation(_ localization: JSON) -> Translation? {
    let devices = localization["variations"]["device"].members.compactMapValues { translation($0, in: localization) }
    return byDevice(devices) ?? translation(localization, in: localization)
  }

  private static func translation(_ entry: JSON, in localization: JSON) -> Translation? {
    func forms(_ entry: JSON) -> [String: String] {
      entry["variations"]["plural"].members.compactMapValues { format(of: $0) }
    }
    let whole = forms(entry)
    guard let format = Self.format(of: entry) ?? whole["other"] else { return nil }
    let listed = localization["substitutions"].members.merging(entry["substitutions"].members) { $1 }
    let substitutions = listed.mapValues { substitution in
      let number = substitution["argNum"].number.map { Int($0) }
      let specifier = "%" + (number.map { "\($0)$" } ?? "") + (substitution["formatSpecifier"].string ?? "lld")
      return Translation.Plural(
        forms: forms(substitution).mapValues { $0.replacingOccurrences(of: "%arg", with: specifier) },
        argument: number.map { $0 - 1 })
    }
    return Translation(
      format: format, plural: whole.isEmpty ? nil : Translation.Plural(forms: whole), substitutions: substitutions)
  }
}
