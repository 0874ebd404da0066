import TintypeAudit
import TintypeBase
import TintypeScene
import TintypeUI

/// Why a step could not be taken.
struct StepFailure: Error, CustomStringConvertible {
  let description: String
}

/// Takes steps in a live picture.
@MainActor
struct StepRunner {
  /// Lazy rows can move what has been scrolled to, and each enclosing scroll view takes a turn.
  private static let maximumScrollCount: Int = 12
  private static let maximumAdjustment: Int = 10_000
  private static let longestWait: Duration = .seconds(86_400)
  private static let suggestionCount: Int = 5

  let picture: LivePicture
  let isRightToLeft: Bool

  private var search: ElementSearch { ElementSearch(picture.tree, isRightToLeft: isRightToLeft) }

  func take(_ steps: [SnapshotStep], afterEach: () throws -> Void = {}) throws {
    for (index, step) in steps.enumerated() {
      do {
        try take(step)
      } catch let failure as StepFailure {
        throw StepFailure(description: "Step \(index + 1) of \(steps.count), \(step), failed: \(failure)")
      }
      try afterEach()
    }
  }

  private func take(_ step: SnapshotStep) throws {
    switch step.action {
    case .wait(let duration):
      guard duration >= .zero, duration <= Self.longestWait else { throw failure("a wait is from 0 s to a day.") }
      try picture.wait(duration)
    case .scroll:
      try picture.perform {}
      _ = try reach(step, for: nil)
    case .swipe(let direction):
      try send(.swipe(resolve(direction)), in: step)
    case .interact(.adjust(let count)) where count.magnitude > Self.maximumAdjustment:
      throw failure("a value is adjusted by at most 10,000 steps at once.")
    case .interact(let interaction):
      try send(interaction, in: step)
    }
  }

  private func send(_ interaction: Interaction, in step: SnapshotStep) throws {
    let responders = try step.label == nil ? search.reachableResponders : reach(step, for: interaction)
    switch picture.reaction(to: interaction, of: responders) {
    case .ready(let action): try picture.perform(action)
    case .disabled where interaction == .back: throw failure("the screen hides its back button.")
    case .disabled where interaction == .dismiss:
      throw failure("the \(search.modalName ?? "sheet") cannot be swiped or tapped away. Tap one of its buttons.")
    case .disabled: throw failure("the element is disabled.")
    case .none where interaction == .back: throw failure("there is no screen to go back to.")
    case .none where interaction == .dismiss: throw failure("nothing is presented.")
    case .none: throw failure("once it is scrolled to, the element does not respond to that.")
    }
  }

  /// Brings the step's element into view, and gives its responders.
  private func reach(_ step: SnapshotStep, for interaction: Interaction?) throws -> [Int] {
    var (element, search) = try find(step, for: interaction)
    for _ in 0..<Self.maximumScrollCount {
      let scrolling = picture.reaction(to: .reveal(element.frame), of: search.outerResponders(of: element))
      guard case .ready(let scroll) = scrolling else { break }
      try picture.update(scroll)
      (element, search) = try find(step, for: interaction)
    }
    guard search.isInReach(element) else {
      throw failure(
        "the element, at \(place(of: element)), is off the screen or clipped, and no scrolling reaches it. "
          + "Put it in a ScrollView, or let the layout shrink.")
    }
    return search.responders(of: element)
  }

  private func find(_ step: SnapshotStep, for interaction: Interaction?) throws -> (AccessibilityNode, ElementSearch) {
    let label = step.label ?? ""
    while true {
      let search = search
      let matches = search.matches(for: label)
      let fitting = matches.lazy.map { fit($0, interaction, in: search) }.first { !$0.isEmpty } ?? []
      if let position = step.position {
        if position >= 1, position <= fitting.count { return (fitting[position - 1], search) }
      } else if fitting.count == 1 {
        return (fitting[0], search)
      } else if fitting.count > 1 {
        throw ambiguity(among: fitting)
      }
      guard try !picture.buildMoreRows() else { continue }
      guard fitting.isEmpty else { throw failure("there are only \(Wording.count(fitting.count, "such element")).") }
      throw absence(of: label, despite: matches.joined().first, in: search)
    }
  }

  /// Those that respond. A control comes before a title or a caption that has the same words.
  private func fit(_ nodes: [AccessibilityNode], _ interaction: Interaction?, in search: ElementSearch)
    -> [AccessibilityNode]
  {
    let responsive = nodes.filter { node in
      guard let interaction, case .none = picture.reaction(to: interaction, of: search.responders(of: node)) else {
        return true
      }
      return false
    }
    let controls = responsive.filter(\.traits.isControl)
    return controls.isEmpty ? responsive : controls
  }

  private func ambiguity(among nodes: [AccessibilityNode]) -> StepFailure {
    let some = nodes.prefix(Self.suggestionCount).map { "\(Wording.quoted($0.utterance)) at \(place(of: $0))" }
    return failure(
      "\(nodes.count) elements match: \(some.joined(separator: "; ")). "
        + "Give one an accessibilityIdentifier, or add .occurrence(_:) to the step.")
  }

  private func absence(of label: String, despite match: AccessibilityNode?, in search: ElementSearch) -> StepFailure {
    let nearest = search.nearestNames(to: label, count: Self.suggestionCount).map { Wording.quoted($0) }
    let hint = nearest.isEmpty ? "VoiceOver finds nothing here." : "The nearest labels: \(Wording.list(nearest))."
    if let match { return failure("\(Wording.quoted(match.utterance)) does not respond to that. \(hint)") }
    if search.isBehindModal(label) {
      return failure("the element is covered by a modal \(search.modalName ?? "view"). Close that first. \(hint)")
    }
    return failure("no element has that label or identifier. \(hint)")
  }

  private func resolve(_ direction: SnapshotStep.Direction) -> Interaction.Direction {
    switch direction {
    case .up: .up
    case .down: .down
    case .leading: .leading
    case .trailing: .trailing
    case .left: isRightToLeft ? .trailing : .leading
    case .right: isRightToLeft ? .leading : .trailing
    }
  }

  private func place(of node: AccessibilityNode) -> String {
    "(\(Wording.number(node.frame.x.rounded())), \(Wording.number(node.frame.y.rounded())))"
  }

  private func failure(_ reason: String) -> StepFailure { StepFailure(description: reason) }
}
