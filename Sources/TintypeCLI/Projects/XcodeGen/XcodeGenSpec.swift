import Foundation

/// An XcodeGen spec, merged with those that it includes, and with its paths made whole.
struct XcodeGenSpec {
  typealias Table = [String: Any]

  private(set) var table: Table = [:]
  private(set) var files: [String] = []

  init(_ path: String) throws { table = try load(path, from: Paths.parent(of: path)) }

  /// One value or several, as a list.
  static func list(_ value: Any?) -> [Any] { value as? [Any] ?? value.map { [$0] } ?? [] }
  static func strings(_ value: Any?) -> [String] { list(value).compactMap { $0 as? String }.filter { !$0.isEmpty } }

  /// Entries that are each a table, or only its `path`.
  static func entries(_ value: Any?) -> [Table] { list(value).map { $0 as? Table ?? ["path": $0] } }
  static func isOff(_ value: Any?) -> Bool { ["false", "no"].contains((value as? String)?.lowercased()) }

  /// Tables merge and lists are joined, unless a key ends in `:REPLACE`.
  static func merge(_ upper: Table, onto lower: Table) -> Table {
    var merged = lower
    for (key, value) in upper {
      if key.hasSuffix(":REPLACE") {
        merged[String(key.dropLast(":REPLACE".count))] = value
      } else if let table = value as? Table {
        merged[key] = merge(table, onto: lower[key] as? Table ?? [:])
      } else if let list = value as? [Any], let earlier = lower[key] as? [Any] {
        merged[key] = earlier + list
      } else {
        merged[key] = value
      }
    }
    return merged
  }

  private mutating func load(_ path: String, from base: String) throws -> Table {
    guard !files.contains(path) else { return [:] }
    files.append(path)
    let own = try YAML.read(TextFile(path))
    var merged: Table = [:]
    for include in Self.entries(own["include"]) {
      // A switch that comes from the environment is off.
      guard let name = include["path"] as? String, !name.isEmpty, !Self.isOff(include["enable"]),
        (include["enable"] as? String)?.hasPrefix("$") != true
      else { continue }
      let other = Paths.absolute(name, from: Paths.parent(of: path))
      let table = try load(other, from: Self.isOff(include["relativePaths"]) ? base : Paths.parent(of: other))
      merged = Self.merge(table, onto: merged)
    }
    return Self.merge(Self.resolving(own, from: base), onto: merged)
  }

  private static func resolving(_ table: Table, from base: String) -> Table {
    func whole(_ path: Any) -> Any { (path as? String).map { Paths.absolute($0, from: base) } ?? path }
    func withPath(_ entry: Table) -> Table { entry.merging(entry["path"].map { ["path": whole($0)] } ?? [:]) { $1 } }
    var result = table
    for (key, value) in table {
      switch key.split(separator: ":").first {
      case "sources": result[key] = entries(value).map(withPath)
      case "configFiles": result[key] = (value as? Table)?.mapValues(whole)
      case "localPackages": result[key] = list(value).map(whole)
      case "packages", "projectReferences":
        result[key] = (value as? Table)?.compactMapValues { ($0 as? Table).map(withPath) }
      case "targets", "targetTemplates":
        result[key] = (value as? Table)?.compactMapValues { ($0 as? Table).map { resolving($0, from: base) } }
      default: break
      }
    }
    return result
  }
}
