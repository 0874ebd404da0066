import Foundation
import TintypeMender
import TintypeStore
import TintypeSyntax

/// What the last mending saw, kept in the build folder, so that the next looks only at what an edit can have changed.
struct MendingMemory: Codable, Equatable {
  /// A digest of all that every cut depends on: Tintype, and the compiler's arguments.
  var setting: String
  /// By each file's module and whole path.
  var surfaces: [String: Surface]
  /// A digest of the list that it came to.
  var mends: String = ""

  static func read(from path: String) -> MendingMemory? {
    (try? Files.read(path)).flatMap { try? JSONDecoder().decode(MendingMemory.self, from: Data($0)) }
  }

  func write(to path: String) throws { try Files.write(Array(JSONEncoder().encode(self)), to: path) }
}
