import Foundation

/// Xcode's build settings for one target, in one configuration, built for the iOS simulator.
struct BuildSettings {
  private static let maximumDepth: Int = 64
  /// Bounds the work on settings that name each other many times over.
  private static let maximumLookups: Int = 10_000

  private let conditions: [String: String]
  /// Each name's values, from the lowest precedence to the highest.
  private var values: [String: [String]]

  init(target: String, configuration: String, folder: String) {
    conditions = ["sdk": "iphonesimulator", "config": configuration, "arch": "arm64", "variant": "normal"]
    values = [
      "TARGET_NAME": [target], "CONFIGURATION": [configuration], "SRCROOT": [folder], "PROJECT_DIR": [folder],
      "PLATFORM_NAME": ["iphonesimulator"],
    ]
  }

  var names: [String] { Array(values.keys) }

  /// Sets a value over those set before. A key such as `NAME[sdk=macosx*]` counts only if its conditions hold.
  mutating func assign(_ value: String, to key: String) {
    let pieces = key.split { "[],".contains($0) }.map { $0.trimmingCharacters(in: .whitespaces) }.filter { !$0.isEmpty }
    let holds = pieces.dropFirst().allSatisfy { condition in
      let sides = condition.split(separator: "=").map(String.init)
      return sides.count == 2 && fnmatch(sides[1], conditions[sides[0]] ?? "", 0) == 0
    }
    if let name = pieces.first, holds { values[name, default: []].append(value) }
  }

  /// Sets a table of strings and lists. Keys with conditions sort after the plain one, and so win.
  mutating func assign(_ table: [String: Any]) {
    for (key, value) in table.sorted(by: { $0.key < $1.key }) {
      if let text = value as? String ?? (value as? [String])?.joined(separator: " ") { assign(text, to: key) }
    }
  }

  /// The value with every `$(NAME)` expanded, or an empty string.
  subscript(name: String) -> String {
    var lookups = 0
    return value(of: name, open: [], lookups: &lookups).trimmingCharacters(in: .whitespaces)
  }

  /// The value as a list, in which quotes and backslashes keep spaces.
  func words(_ name: String) -> [String] {
    var words: [String] = [""]
    var quote: Character?
    var rest = self[name][...]
    while let next = rest.popFirst() {
      switch next {
      case "\\": words[words.count - 1] += rest.popFirst().map(String.init) ?? ""
      case quote: quote = nil
      case "\"" where quote == nil, "'" where quote == nil: quote = next
      case _ where next.isWhitespace && quote == nil: words.append("")
      default: words[words.count - 1].append(next)
      }
    }
    return words.filter { !$0.isEmpty }
  }

  /// `open` holds the names being expanded. To name one of them again is to ask for the value that it overrides.
  private func value(of name: String, open: [String], lookups: inout Int) -> String {
    lookups += 1
    guard open.count < Self.maximumDepth, lookups < Self.maximumLookups,
      let text = values[name]?.dropLast(open.count { $0 == name }).last
    else { return "" }
    // The text so far, and then that of each reference that has begun and not ended.
    var pieces: [String] = [""]
    var rest = text[...]
    while let next = rest.popFirst() {
      if next == "$", rest.first == "(" || rest.first == "{" {
        rest.removeFirst()
        pieces.append("")
      } else if next == ")" || next == "}", pieces.count > 1 {
        let words = pieces.removeLast().split(separator: ":").map(String.init)
        let other = words.first == "inherited" ? name : words.first ?? ""
        let found = value(of: other, open: open + [name], lookups: &lookups)
        pieces[pieces.count - 1] += words.dropFirst().reduce(found, Self.transform)
      } else {
        pieces[pieces.count - 1].append(next)
      }
    }
    return pieces.joined()
  }

  private static func transform(_ value: String, by operation: String) -> String {
    switch operation {
    case "c99extidentifier", "identifier": value.isEmpty ? value : value.asIdentifier
    case "lower": value.lowercased()
    case "upper": value.uppercased()
    case _ where operation.hasPrefix("default=") && value.isEmpty: String(operation.trimmingPrefix("default="))
    default: value
    }
  }
}
