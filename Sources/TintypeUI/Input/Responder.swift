import TintypeScene

/// Something that a person does to a view.
package enum Interaction: Equatable, Sendable {
  /// The way that a finger moves, in the direction of layout.
  package enum Direction: Sendable { case up, down, leading, trailing }

  case tap(count: Int)
  case longPress
  case swipe(Direction)
  case type(String)
  case clear
  case submit
  case adjust(by: Int)
  /// Scrolls a frame into view.
  case reveal(Rect)
  case back
  case dismiss
}

/// A placed view's answer to interactions. Its record has its number.
@MainActor
struct Responder {
  typealias Action = @MainActor () -> Void

  enum Priority { case normal, high, simultaneous }

  var priority: Priority = .normal
  var isEnabled: Bool = true
  /// Gives nil for an interaction that the view does not take.
  let action: @MainActor (Interaction) -> Action?
}

/// What some views would do about an interaction.
package enum Reaction {
  case none
  case disabled
  case ready(@MainActor () -> Void)
}

@MainActor
extension [Responder] {
  /// The responders are in the order in which they are asked, the innermost first.
  func reaction(to interaction: Interaction) -> Reaction {
    var chosen: Responder.Action?
    var others: [Responder.Action] = []
    var isAnyDisabled = false
    for responder in self {
      guard let action = responder.action(interaction) else { continue }
      if !responder.isEnabled {
        isAnyDisabled = true
      } else if responder.priority == .simultaneous {
        others.append(action)
      } else if responder.priority == .high || chosen == nil && !isAnyDisabled {
        chosen = action
      }
    }
    if let chosen { others.append(chosen) }
    if others.isEmpty || chosen == nil && isAnyDisabled { return isAnyDisabled ? .disabled : .none }
    return .ready { [others] in
      for action in others { action() }
    }
  }
}

extension Node {
  /// Lets steps reach the node. A picture without steps keeps no responders.
  func responding(
    in context: Context, priority: Responder.Priority = .normal,
    _ action: @escaping @MainActor (Interaction, Rect) -> Responder.Action?
  ) -> Node {
    guard context.host.isInteractive else { return self }
    return amended { [host = context.host, isEnabled = context.environment.isEnabled] output, placement in
      let frame = placement.frame
      host.add(Responder(priority: priority, isEnabled: isEnabled) { action($0, frame) }, to: &output.record)
    }
  }

  func responding(to wanted: Interaction = .tap(count: 1), in context: Context, with action: @escaping Responder.Action)
    -> Node
  {
    responding(in: context) { interaction, _ in interaction == wanted ? action : nil }
  }

  func adjustable(in context: Context, with adjust: @escaping @MainActor (Int) -> Void) -> Node {
    responding(in: context) { interaction, _ in
      guard case .adjust(let count) = interaction else { return nil }
      return { adjust(count) }
    }
  }
}

extension View {
  func responding(to interaction: Interaction = .tap(count: 1), with action: @escaping Responder.Action) -> Modified {
    wrapping { node, context in node.responding(to: interaction, in: context, with: action) }
  }

  /// Sets whether steps can reach the views inside.
  public func allowsHitTesting(_ enabled: Bool) -> some View {
    wrapping { node, context in
      enabled || !context.host.isInteractive ? node : node.amended { output, _ in output.record.removeResponders() }
    }
  }
}

extension ViewRecord {
  fileprivate mutating func removeResponders() {
    facts.responders = []
    for index in children.indices { children[index].removeResponders() }
  }
}
