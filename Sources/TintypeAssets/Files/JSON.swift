import Foundation

/// JSON as Xcode accepts it: with trailing commas and comments. Numbers stay apart from strings and Booleans.
enum JSON {
  case null
  case bool(Bool)
  case number(Double)
  case string(String)
  case array([JSON])
  case object([String: JSON])

  /// Reads an object from UTF-8 text.
  init(_ text: [UInt8]) throws {
    guard text.count(where: { $0 == "," }) < Limits.nodes else { throw Fault("it has over \(Limits.nodes) values") }
    let decoder = JSONDecoder()
    decoder.allowsJSON5 = true
    do {
      // Foundation's JSON5 scanner traps on bytes that are not UTF-8.
      self = try decoder.decode(JSON.self, from: Data(String(decoding: text, as: UTF8.self).utf8))
    } catch is DecodingError {
      throw Self.explanation(for: text)
    }
    guard case .object = self else { throw Fault("it is not a JSON object") }
  }

  subscript(key: String) -> JSON { members[key] ?? .null }

  var members: [String: JSON] { if case .object(let members) = self { members } else { [:] } }
  var elements: [JSON] { if case .array(let elements) = self { elements } else { [] } }
  var string: String? { if case .string(let string) = self { string } else { nil } }
  /// A word from a fixed list, however a hand or a script has cased and spaced it.
  var keyword: String? { string?.trimmed.lowercased() }
  var number: Double? { if case .number(let number) = self { number } else { nil } }
  var isTrue: Bool { if case .bool(let value) = self { value } else { keyword == "true" } }
}

extension JSON: Decodable {
  private struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  /// Later arithmetic cannot overflow on a number within this.
  private static let largestNumber: Double = 1e12

  init(from decoder: any Decoder) throws {
    let value = try decoder.singleValueContainer()
    if let object = try? decoder.container(keyedBy: Key.self) {
      try Limits.check(depth: decoder.codingPath.count)
      let members = try object.allKeys.map { ($0.stringValue, try object.decode(JSON.self, forKey: $0)) }
      self = .object(Dictionary(members) { first, _ in first })
    } else if let string = try? value.decode(String.self) {
      self = .string(string)
    } else if (try? decoder.unkeyedContainer()) != nil {
      try Limits.check(depth: decoder.codingPath.count)
      self = .array(try value.decode([JSON].self))
    } else if let flag = try? value.decode(Bool.self) {
      self = .bool(flag)
    } else if value.decodeNil() {
      self = .null
    } else {
      // Decoding a `Double` traps on a number such as `1e+`.
      let decimal = try value.decode(Decimal.self)
      guard decimal.isFinite, let number = Double(decimal.description) else {
        throw Fault("it holds a number that is not finite")
      }
      self = .number(min(max(number, -Self.largestNumber), Self.largestNumber))
    }
  }

  /// On Linux the decoder does not say where or why. `JSONSerialization` does, but knows nothing of comments.
  private static func explanation(for text: [UInt8]) -> Fault {
    do {
      _ = try JSONSerialization.jsonObject(with: Data(text))
      return Fault("it is not valid JSON")
    } catch {
      let words = "\((error as NSError).userInfo[NSDebugDescriptionErrorKey] ?? "")"
      let match = words.firstMatch(of: #/(.*) (?:around|at) character (\d+)/#)
      let cause = (match?.1 ?? words[...]).trimmingCharacters(in: .punctuationCharacters)
      let offset = match.flatMap { Int($0.2) } ?? text.count
      let line = 1 + text.prefix(offset).count { $0 == "\n" }
      return Fault("it is not valid JSON (\(cause); a strict reader stops on line \(line))")
    }
  }
}
