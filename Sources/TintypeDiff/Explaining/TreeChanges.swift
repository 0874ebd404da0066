import TintypeBase
import TintypeScene

/// Everything that differs between two view trees, sorted into what someone edited and what layout made of it.
struct TreeChanges {
  struct Edit {
    var place: ViewPlace
    var view: String
    var property: String
    var change: String
    /// Around the old and the new frame.
    var frame: Rect
    /// Whether it only renames or wraps views, which seldom draws anything by itself.
    var isWrapping: Bool = false
  }

  struct Move {
    var view: String
    var offset: Point
    var top: Double
  }

  private(set) var edits: [Edit] = []
  private(set) var outcomes: [Explanation.Cause] = []
  /// Only the innermost: a container that grows with its content is no news.
  private(set) var resizes: [Explanation.Cause] = []
  /// Only the outermost: a container takes its content along.
  private(set) var moves: [Move] = []
  /// The top of the first view that changed size, or that came or went.
  private(set) var topOfChange: Double?

  init(old: ViewRecord, new: ViewRecord) { _ = compare(ViewPlace(root: old), ViewPlace(root: new), carried: .zero) }

  /// Returns whether anything in the view has been reported as changing size.
  private mutating func compare(_ oldPlace: ViewPlace, _ newPlace: ViewPlace, carried: Point) -> Bool {
    let old = oldPlace.view
    let new = newPlace.view
    if let resized = compareWrapped(oldPlace, newPlace, carried: carried) { return resized }
    let isResized = abs(old.frame.width - new.frame.width) > 0.01 || abs(old.frame.height - new.frame.height) > 0.01
    let offset = Point(x: new.frame.x - old.frame.x, y: new.frame.y - old.frame.y)
    // A spacer draws nothing, and takes up whatever the others leave.
    let isVisible = new.kind != "Spacer"
    if !isResized, isVisible, (offset - carried).length > 0.01 {
      moves.append(Move(view: newPlace.label, offset: offset, top: old.frame.y))
    }
    var isExplained = false
    if !(old.isMasked && new.isMasked) {
      compareSettings(oldPlace, newPlace)
      isExplained = compareOutcomes(old, newPlace)
      isExplained = compareChildren(oldPlace, newPlace, carried: isResized ? .zero : offset) || isExplained
    }
    guard isResized, isVisible, !newPlace.isDecoration else { return isExplained }
    if !isExplained {
      func size(_ frame: Rect) -> String { "\(Wording.number(frame.width)) x \(Wording.number(frame.height))" }
      resizes.append(
        .init(
          key: "\(newPlace.label): size", text: "\(newPlace.label): size \(size(old.frame)) → \(size(new.frame)) pt"))
      topOfChange = topOfChange ?? old.frame.y
    }
    return true
  }

  /// Handles a view that gained or lost a container around it. Nil when that is not what happened.
  private mutating func compareWrapped(_ old: ViewPlace, _ new: ViewPlace, carried: Point) -> Bool? {
    guard old.view.kind != new.view.kind else { return nil }
    for (outer, lone, isAdded) in [(new, old, true), (old, new, false)] {
      let children = outer.children
      let title = ViewPlace.firstTitle(in: lone.view)
      guard
        let inner = children.first(where: {
          $0.view.kind == lone.view.kind && ViewPlace.firstTitle(in: $0.view) == title
        })
      else { continue }
      let change = "\(isAdded ? "now" : "no longer") inside \(Wording.printable(outer.view.kind))"
      edits.append(
        Edit(
          place: new, view: lone.label, property: "container", change: change, frame: outer.view.frame, isWrapping: true
        ))
      for sibling in children where sibling !== inner { note(sibling, isAdded ? "added" : "removed") }
      return isAdded ? compare(old, inner, carried: carried) : compare(inner, new, carried: carried)
    }
    return nil
  }

  private mutating func compareSettings(_ oldPlace: ViewPlace, _ newPlace: ViewPlace) {
    let old = oldPlace.view
    let new = newPlace.view
    let frame = old.frame.union(new.frame)
    if old.kind != new.kind {
      let isRenamed = !new.children.isEmpty && old.children == new.children
      let change = "replaced by \(old.title == new.title ? Wording.printable(new.kind) : newPlace.label)"
      edits.append(
        Edit(
          place: newPlace, view: oldPlace.label, property: "kind", change: change, frame: frame, isWrapping: isRenamed))
      guard old.title == new.title else { return }
    } else if old.title != new.title {
      let shared = zip(old.title, new.title).prefix { $0 == $1 }.count
      let start = shared > 36 ? shared - 16 : 0
      let name = ["Text": "text", "Image": "name"][new.kind] ?? "title"
      let change = "\(name) \(Wording.quoted(old.title, from: start)) → \(Wording.quoted(new.title, from: start))"
      edits.append(Edit(place: newPlace, view: newPlace.untitledLabel, property: change, change: change, frame: frame))
    }
    let changes = PropertyChange.all(
      from: old.properties.filter { !$0.isOutcome }, to: new.properties.filter { !$0.isOutcome })
    edits += changes.map {
      Edit(place: newPlace, view: newPlace.label, property: $0.name, change: $0.sentence, frame: frame)
    }
  }

  private mutating func compareOutcomes(_ old: ViewRecord, _ place: ViewPlace) -> Bool {
    let changes = PropertyChange.all(
      from: old.properties.filter(\.isOutcome), to: place.view.properties.filter(\.isOutcome))
    for change in changes {
      let subject = place.view.kind == "Text" ? Wording.quoted(place.view.title) : place.label
      let before = change.old.flatMap { Int($0) } ?? 1
      let after = change.new.flatMap { Int($0) } ?? 1
      let text =
        switch change.name {
        case "lines": "\(subject) now \(after > before ? "wraps to" : "fits on") \(Wording.count(after, "line"))"
        case "truncated": "\(subject) is \(change.new == "yes" ? "now" : "no longer") truncated"
        default: "\(place.label): \(change.sentence)"
        }
      outcomes.append(.init(key: "\(subject): \(change.name)", text: text))
      topOfChange = topOfChange ?? old.frame.y
    }
    return !changes.isEmpty
  }

  private mutating func compareChildren(_ old: ViewPlace, _ new: ViewPlace, carried: Point) -> Bool {
    let before = old.children
    let after = new.children
    let pairs = SiblingPairing.pairs(old: old.view.children, new: new.view.children)
    var added = pairs.compactMap { $0.old == nil ? $0.new : nil }
    var isResized = false
    for pair in pairs {
      guard let index = pair.old else { continue }
      if let partner = pair.new {
        isResized = compare(before[index], after[partner], carried: carried) || isResized
        continue
      }
      let sketch = SiblingPairing.Sketch(before[index].view)
      if let twin = added.prefix(100).firstIndex(where: { SiblingPairing.Sketch(after[$0].view) == sketch }) {
        note(before[index], "order changed, from position \(index + 1) to \(added.remove(at: twin) + 1)")
      } else {
        note(before[index], "removed")
        isResized = true
      }
    }
    for index in added { note(after[index], "added") }
    return isResized || !added.isEmpty
  }

  private mutating func note(_ place: ViewPlace, _ change: String) {
    edits.append(Edit(place: place, view: place.label, property: change, change: change, frame: place.view.frame))
    topOfChange = topOfChange ?? place.view.frame.y - 0.01
  }
}
