import TintypeBase
import TintypeScene

/// Why a picture changed, from its stored and its new view tree.
package struct Explanation: Hashable, Sendable, Codable {
  package struct Cause: Hashable, Sendable, Codable {
    /// The view and the property without the values, which differ from one variant to the next.
    package var key: String
    package var text: String

    package init(key: String, text: String) {
      self.key = key
      self.text = text
    }
  }

  /// What was edited, most likely first.
  package var causes: [Cause]
  /// What layout made of that.
  package var effects: [String]

  /// The kind of the view that most likely changed, and then of each around it.
  package var trail: [String]?
  /// That view's title.
  package var title: String?

  /// Whether the trees are alike, so that all it can do is name the view in which the pixels changed.
  package var isGuess: Bool { causes.first?.key.hasSuffix(Self.unexplained) ?? true }

  private static let unexplained: String = "drawn differently with the same settings"

  package init(causes: [Cause], effects: [String] = []) {
    self.causes = causes
    self.effects = effects
  }

  /// Explains a change of pixels in the given areas, which are in points.
  package init(old: ViewRecord, new: ViewRecord, changedAreas: [Rect]) {
    let changes = TreeChanges(old: old, new: new)
    let effects = changes.outcomes + changes.resizes + Self.sentences(for: changes.moves, below: changes.topOfChange)
    let edits = changes.edits.filter { !$0.isWrapping } + changes.edits.filter(\.isWrapping)
    // A shadow reaches beyond its view. An edit far from every changed pixel was probably made earlier, unseen.
    func shows(_ edit: TreeChanges.Edit) -> Bool {
      changedAreas.contains { !$0.intersection(edit.frame.outset(by: 32)).isEmpty }
    }
    let likeliestFirst = edits.filter(shows) + edits.filter { !shows($0) }
    let visible = Self.merged(likeliestFirst)
    let place = likeliestFirst.first?.place ?? ViewPlace(root: new).innermost(around: changedAreas)
    if !visible.isEmpty {
      self.init(
        causes: Self.capped(visible) { Cause(key: $0, text: $0) }, effects: Self.capped(effects.map(\.text)) { $0 })
    } else if let first = effects.first {
      self.init(causes: [first], effects: Self.capped(effects.dropFirst().map(\.text)) { $0 })
    } else {
      let text = "\(place.label): \(Self.unexplained)"
      self.init(causes: [Cause(key: text, text: text)])
    }
    trail = place.trail
    title = place.view.title.isEmpty ? nil : place.view.title
  }

  /// One cause for each edit, however many views it reached, as a font does through the environment.
  private static func merged(_ edits: [TreeChanges.Edit]) -> [Cause] {
    let groups = Dictionary(grouping: edits, by: \.change)
    var seen: Set<String> = []
    return edits.filter { seen.insert($0.change).inserted }.map { edit in
      let views = groups[edit.change, default: []].map(\.view)
      let others = views.dropFirst().filter { $0 != edit.view }
      let subject =
        switch views.count {
        case 1: edit.view
        case 2 where others.count == 1: "\(edit.view) and \(others[0])"
        default: "\(edit.view) and \(Wording.count(views.count - 1, "more view"))"
        }
      return Cause(key: "\(edit.view): \(edit.property)", text: "\(subject): \(edit.change)")
    }
  }

  private static func sentences(for moves: [TreeChanges.Move], below top: Double?) -> [Cause] {
    func offset(_ move: TreeChanges.Move) -> String {
      let x = Wording.number(abs(move.offset.x))
      let y = Wording.number(abs(move.offset.y))
      let parts = [(x, move.offset.x > 0 ? "right" : "left"), (y, move.offset.y > 0 ? "down" : "up")]
      return Wording.list(parts.filter { $0.0 != "0" }.map { "\($0.1) \($0.0) pt" })
    }
    let groups = Dictionary(grouping: moves, by: offset)
    var seen: Set<String> = []
    return moves.filter { seen.insert(offset($0)).inserted }.map { first in
      let group = groups[offset(first), default: []]
      let isBelow = top.map { top in first.offset.x == 0 && group.allSatisfy { $0.top > top } } ?? false
      let others = isBelow ? "views below" : "views"
      let subject = group.count == 1 ? first.view : "\(group.count) \(others)"
      let distance =
        isBelow && group.count > 1 && first.offset.y > 0 ? "\(Wording.number(first.offset.y)) pt" : offset(first)
      return Cause(key: "\(first.view): moved", text: "\(subject) moved \(distance)")
    }
  }

  private static func capped<Item>(_ items: [Item], rest: (String) -> Item) -> [Item] {
    items.count <= 6 ? items : items.prefix(5) + [rest("and \(items.count - 5) more")]
  }
}
