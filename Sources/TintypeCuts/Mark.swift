import TintypeScene
import TintypeUI

/// The name of a cut, by which a picture says that it ran through it.
struct Mark: Sendable {
  enum Effect: String {
    case leftOut = "was left out."
    case placeholder = "was replaced by a placeholder."
    case stoodForData = "stood for data, so the picture may not be the real screen."
    case choseBranch = "chose a branch, so the picture may not be the real screen."
  }

  let text: String
  private let place: String

  init(_ text: String, _ place: String) {
    self.text = text
    self.place = place
  }

  /// The name that the cut begins with, or else that of its declaration.
  var label: String {
    let name = text.prefix { $0.isLetter || $0.isNumber || $0 == "_" }
    return String(name.first?.isUppercase == true ? name : place.prefix { $0 != " " })
  }

  func report(_ effect: Effect) {
    EnvironmentValues.report(Diagnostic.cutSubject, "`\(text)` in \(place) \(effect.rawValue)")
  }

  func report(asset name: String) {
    EnvironmentValues.report(Diagnostic.cutSubject, "`\(text)` in \(place) was taken for the asset \"\(name)\".")
  }

  func reported(_ effect: Effect) -> Mark {
    report(effect)
    return self
  }
}
