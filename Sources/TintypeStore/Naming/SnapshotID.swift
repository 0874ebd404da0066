import TintypeBase
import TintypeDiff

/// Which assertion a snapshot belongs to. Its files' place depends on this alone, never on what ran before.
package struct SnapshotID: Hashable, Sendable, Codable {
  /// One of the pictures of a flow.
  package struct Moment: Hashable, Sendable, Codable {
    /// It starts with the step's number, and ends the name of the picture's folder.
    package var name: String
    package var title: String

    package init(name: String, title: String) {
      self.name = name
      self.title = title
    }
  }

  package var module: String
  /// The source file as the compiler saw it.
  package var filePath: String
  /// As `#function` spells it.
  package var function: String
  package var name: String?
  package var line: Int
  package var moment: Moment?

  package init(module: String, filePath: String, function: String, name: String? = nil, line: Int) {
    self.module = module
    self.filePath = filePath
    self.function = function
    self.name = name
    self.line = line
  }

  /// Takes the module from a `#fileID`.
  package init(fileID: String, filePath: String, function: String, name: String? = nil, line: Int) {
    let module = String(fileID.prefix { $0 != "/" })
    self.init(module: module, filePath: filePath, function: function, name: name, line: line)
  }

  /// The source file's name without its extension.
  package var file: String { Self.stem(ofSource: filePath) }

  static func stem(ofSource path: String) -> String {
    let name = path.split(separator: "/").last ?? ""
    return String(name.hasSuffix(".swift") ? name.dropLast(6) : name)
  }

  /// The function's name without its parameters.
  package var test: String {
    let end = function.hasSuffix(")") ? function.lastIndex(of: "(") : nil
    return function[..<(end ?? function.endIndex)].filter { $0 != "`" }
  }

  /// `<module>/<file>/<test>[.<name>][.<moment>]`, under the snapshot folder.
  package var folder: String { assertionFolder + (moment.map { "." + PortableName.make($0.name) } ?? "") }

  /// What the folders of a flow's pictures start with.
  package var assertionFolder: String {
    let leaf = PortableName.make(test) + (name.map { "." + PortableName.make($0) } ?? "")
    return "\(PortableName.make(module))/\(PortableName.make(file))/\(leaf)"
  }

  /// The caller, for an error that has to tell two apart.
  var caller: String {
    let named = name.map { " named \(Wording.quoted($0))" } ?? ""
    return Wording.printable("\(function)\(named) at \(filePath):\(line)")
  }
}
