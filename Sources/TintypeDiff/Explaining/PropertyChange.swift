import TintypeBase
import TintypeScene

/// One setting that differs between two states of a view.
struct PropertyChange {
  var name: String
  var old: String?
  var new: String?

  var sentence: String {
    let name = Wording.printable(name)
    switch (old.map { Wording.printable($0) }, new.map { Wording.printable($0) }) {
    case (let old?, let new?): return "\(name)\(old.first?.isLetter ?? false ? ":" : "") \(old) → \(new)"
    case (let old?, nil): return "\(name) \(old) removed"
    case (nil, let new): return "\(name) \(new ?? "") added"
    }
  }

  /// The changes between two lists in which a name may repeat and order matters.
  static func all(from old: [ViewRecord.Property], to new: [ViewRecord.Property]) -> [PropertyChange] {
    guard old != new else { return [] }
    var added = new
    let removed = old.filter { property in added.firstIndex(of: property).map { added.remove(at: $0) } == nil }
    if removed.isEmpty, added.isEmpty {
      let moved = zip(old, new).filter { $0 != $1 }
      return [
        PropertyChange(
          name: "modifier order", old: moved.map(\.0.name).joined(separator: ", "),
          new: moved.map(\.1.name).joined(separator: ", "))
      ]
    }
    let changed = removed.map { property in
      let partner = added.firstIndex { $0.name == property.name }.map { added.remove(at: $0) }
      return PropertyChange(name: property.name, old: property.value, new: partner?.value)
    }
    return changed + added.map { PropertyChange(name: $0.name, old: nil, new: $0.value) }
  }
}
