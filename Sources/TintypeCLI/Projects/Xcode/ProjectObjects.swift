import Foundation

/// The objects of a `project.pbxproj`, which refer to each other by identifier.
struct ProjectObjects {
  struct Object {
    let id: String
    let fields: [String: Any]

    var kind: String { self["isa"] ?? "" }

    subscript(key: String) -> String? { fields[key] as? String }
    func list(_ key: String) -> [String] { fields[key] as? [String] ?? [] }
    func table(_ key: String) -> [String: Any] { fields[key] as? [String: Any] ?? [:] }
  }

  private static let remedy: String = "Mend it, or restore it from version control."

  private let file: TextFile
  private let table: [String: Any]
  private let top: Object

  init(of project: String) throws {
    file = try TextFile(project + "/project.pbxproj")
    do {
      let list = try PropertyListSerialization.propertyList(from: Data(file.text.utf8), format: nil)
      top = Object(id: "", fields: list as? [String: Any] ?? [:])
    } catch {
      throw Self.explain(error, in: file)
    }
    table = top.table("objects")
  }

  var root: Object { get throws { try required("rootObject", of: top) } }

  subscript(id: String?) -> Object? {
    guard let id, let fields = table[id] as? [String: Any] else { return nil }
    return Object(id: id, fields: fields)
  }

  /// Those of a list that exist. Merges leave references to files that are gone, and Xcode passes over them.
  func existing(_ key: String, of object: Object) -> [Object] { object.list(key).compactMap { self[$0] } }

  func required(_ key: String, of object: Object) throws -> Object {
    guard let id = object[key] else {
      throw file.error(near: "\t\t\(object.id) ", "The project is damaged: \(key) is missing. \(Self.remedy)")
    }
    return try required(id: id)
  }

  func requiredList(_ key: String, of object: Object) throws -> [Object] { try object.list(key).map(required(id:)) }

  private func required(id: String) throws -> Object {
    guard let object = self[id] else {
      throw file.error(near: id, "The project is damaged: it refers to \(id), which it lacks. \(Self.remedy)")
    }
    return object
  }

  /// Foundation gives the line only in words, and for Xcode's format only in an inner error.
  private static func explain(_ error: any Error, in file: TextFile) -> ProjectError {
    let outer = error as NSError
    let inner = outer.userInfo["kCFPropertyListOldStyleParsingError"].map { "\($0)" }
    let whole = (file.text.hasPrefix("<?xml") ? nil : inner) ?? "\(outer.userInfo[NSDebugDescriptionErrorKey] ?? "")"
    let cause = whole.components(separatedBy: "NSDebugDescription=").last ?? whole
    let pieces = cause.components(separatedBy: " line ")
    let line = pieces.dropFirst().last.flatMap { Int($0.prefix(while: \.isNumber)) }
    let words = pieces[0].split(separator: " ").dropLast(line == nil ? 0 : 1).joined(separator: " ")
    return file.error(line: line ?? 1, "The project is damaged: \(words). \(remedy)")
  }
}
