/// A note that part of a picture is approximated, or not drawn as iOS would draw it.
package struct Diagnostic: Hashable, Sendable, CustomStringConvertible {
  /// The subject of those that name a piece of code which the mender has cut.
  package static let cutSubject: String = "Cut"

  /// The view or modifier that it is about: `Text "你好"`, `rotation3DEffect`.
  package var subject: String
  /// What was done instead, and the remedy if there is one.
  package var message: String

  package init(subject: String, message: String) {
    self.subject = subject
    self.message = message
  }

  package var description: String { "\(subject): \(message)" }
}
