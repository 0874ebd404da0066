import Foundation

/// Xcode's symbols for the strings that people add to a string catalog by hand, as in `Text(.greeting(name: name))`.
struct StringSymbols {
  private typealias Object = [String: Any]

  private struct Entry {
    let key: String
    let arguments: [StringFormat.Placeholder]
  }

  /// By table, and then by symbol. Strings that take different arguments may share a symbol.
  private var tables: [String: [String: [Entry]]] = [:]
  /// Strings that get no symbol, and why.
  private(set) var warnings: [String] = []

  init(catalogs: [URL]) {
    for catalog in catalogs { read(catalog) }
  }

  func lines(bundle: String, declared: Set<String>) -> [String] {
    let members = tables.sorted { $0.key < $1.key }.flatMap { table, symbols -> [String] in
      let isDefault = table == "Localizable"
      let lines = symbols.sorted { $0.key < $1.key }.flatMap { symbol, entries in
        isDefault && declared.contains("LocalizedStringResource.\(symbol)")
          ? [] : entries.flatMap { Self.declarations(of: symbol, for: $0, table: table, bundle: bundle) }
      }
      if isDefault { return lines }
      let namespace = GeneratedName.type(table)
      return declared.contains("LocalizedStringResource.\(namespace)")
        ? [] : block("nonisolated enum `\(namespace)`", lines)
    }
    return members.isEmpty ? [] : block("nonisolated extension TintypeUI.LocalizedStringResource", members)
  }

  private mutating func read(_ file: URL) {
    let table = file.deletingPathExtension().lastPathComponent
    let catalog = jsonObject(at: file)
    let language = catalog["sourceLanguage"] as? String ?? "en"
    for (key, value) in (catalog["strings"] as? Object ?? [:]).sorted(by: { $0.key < $1.key }) {
      let fields = value as? Object ?? [:]
      guard fields["generatesSymbol"] as? Bool ?? (fields["extractionState"] as? String == "manual") else { continue }
      let source = (fields["localizations"] as? Object)?[language] as? Object ?? [:]
      guard let arguments = Self.arguments(of: key, in: source) else {
        warnings.append("\(file.path): warning: \(literal(key)) gets no symbol, since it skips an argument's number.")
        continue
      }
      let entry = Entry(key: key, arguments: arguments)
      let symbol = GeneratedName.string(StringFormat(key).texts.joined(separator: " "))
      if let rival = tables[table]?[symbol]?.first(where: { $0.arguments.map(\.type) == arguments.map(\.type) }) {
        guard rival.key != key else { continue }
        let cause = "since \(literal(rival.key)) has the same one"
        warnings.append("\(file.path): warning: \(literal(key)) gets no symbol, \(cause). Rename either.")
      } else {
        tables[table, default: [:]][symbol, default: []].append(entry)
      }
    }
  }

  /// Those of every form of the string in the source language, or else those of its key, in order.
  private static func arguments(of key: String, in source: Object) -> [StringFormat.Placeholder]? {
    let substitutions = source["substitutions"] as? Object ?? [:]
    let all = (formats(in: source) + [key]).flatMap { StringFormat($0, substitutions: substitutions).placeholders }
    let arguments = Dictionary(all.map { ($0.position, $0) }) { first, _ in first }.sorted { $0.key < $1.key }
    return arguments.enumerated().allSatisfy { $0 + 1 == $1.key } ? arguments.map(\.value) : nil
  }

  private static func formats(in localization: Object) -> [String] {
    let own = (localization["stringUnit"] as? Object)?["value"] as? String
    let variants = (localization["variations"] as? [String: [String: Object]] ?? [:]).values.joined()
    return [own].compactMap(\.self) + variants.sorted { $0.key < $1.key }.flatMap { formats(in: $0.value) }
  }

  private static func declarations(of symbol: String, for entry: Entry, table: String, bundle: String) -> [String] {
    let type = "TintypeUI.LocalizedStringResource"
    let place = "table: \(literal(table)), bundle: .atURL(\(bundle).bundleURL)"
    guard !entry.arguments.isEmpty else {
      let key = "Swift.String.LocalizationValue(\(literal(entry.key)))"
      return ["static var `\(symbol)`: \(type) { \(type)(\(key), \(place)) }"]
    }
    let body = "\(type)(\(literal(entry.key)), defaultValue: \(defaultValue(of: entry)), \(place))"
    // We have not seen whether Xcode takes a substitution's name for a label, so both spellings compile.
    let spellings = [true, false].map { namesSubstitutions in
      entry.arguments.map { argument in
        let name = argument.isSubstitution && !namesSubstitutions ? nil : argument.name
        return
          "\(name.map { "`\($0.first?.isNumber == true ? "_" : "")\($0)`" } ?? "_") a\(argument.position): \(argument.type)"
      }.joined(separator: ", ")
    }
    return Set(spellings).sorted().map { "static func `\(symbol)`(\($0)) -> \(type) { \(body) }" }
  }

  /// A literal that supplies the arguments, within the key's own text, which is what shows if no language has another.
  private static func defaultValue(of entry: Entry) -> String {
    let texts = StringFormat(entry.key).texts.map { String(literal($0).dropFirst().dropLast()) }
    let pieces = entry.arguments.enumerated().map { index, argument in
      let specifier = argument.type == "Swift.Double" ? ", specifier: \(literal(argument.specifier))" : ""
      return "\\(a\(argument.position)\(specifier))" + (index + 1 < texts.count ? texts[index + 1] : "")
    }
    return "\"\(texts[0])\(pieces.joined())\""
  }
}
