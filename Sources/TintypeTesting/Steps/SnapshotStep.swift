import TintypeBase
import TintypeUI

/// Something that a person does to a view before its picture is taken.
///
/// A step finds its element by accessibility label or identifier, scrolls to it if it must, runs the view's own action,
/// and lets the picture settle.
public struct SnapshotStep: Sendable, CustomStringConvertible {
  /// The way that a finger moves. `leading` and `trailing` follow the direction of layout.
  @nonexhaustive public enum Direction: Sendable { case up, down, left, right, leading, trailing }

  enum Action: Sendable {
    case interact(Interaction)
    case swipe(Direction)
    case scroll
    case wait(Duration)
  }

  let action: Action
  /// Nil for a step that needs no element.
  let label: String?
  /// Counted from 1.
  private(set) var position: Int?
  /// The first word of its picture's name.
  let verb: String
  /// The step as it is written in source.
  public private(set) var description: String

  private init(_ action: Action, on label: String?, verb: String, arguments: String? = nil) {
    self.action = action
    self.label = label
    self.verb = verb
    let written = arguments ?? label.map { Wording.quoted($0) }
    description = "." + verb + (written.map { "(\($0))" } ?? "")
  }

  /// Taps an element.
  public static func tap(_ label: String) -> Self { Self(.interact(.tap(count: 1)), on: label, verb: "tap") }

  /// Taps an element twice.
  public static func doubleTap(_ label: String) -> Self {
    Self(.interact(.tap(count: 2)), on: label, verb: "doubleTap")
  }

  /// Holds an element, which opens its context menu or runs its gesture.
  public static func longPress(_ label: String) -> Self { Self(.interact(.longPress), on: label, verb: "longPress") }

  /// Focuses a field, and types at the end of its text. A formatted value is replaced.
  public static func type(_ text: String, into label: String) -> Self {
    let arguments = "\(Wording.quoted(text)), into: \(Wording.quoted(label))"
    return Self(.interact(.type(text)), on: label, verb: "type", arguments: arguments)
  }

  /// Focuses a field, and empties it.
  public static func clear(_ label: String) -> Self { Self(.interact(.clear), on: label, verb: "clear") }

  /// Presses Return in a field.
  public static func submit(_ label: String) -> Self { Self(.interact(.submit), on: label, verb: "submit") }

  /// Scrolls as little as shows an element.
  public static func scroll(to label: String) -> Self {
    Self(.scroll, on: label, verb: "scroll", arguments: "to: \(Wording.quoted(label))")
  }

  /// Swipes on an element: to show a row's actions, turn a page, scroll by a screen, move a sheet or run a drag gesture.
  public static func swipe(_ direction: Direction, on label: String) -> Self {
    Self(.swipe(direction), on: label, verb: "swipe", arguments: ".\(direction), on: \(Wording.quoted(label))")
  }

  /// Moves a slider, a stepper or a wheel by some of its steps, which may be negative.
  public static func adjust(_ label: String, by count: Int) -> Self {
    Self(.interact(.adjust(by: count)), on: label, verb: "adjust", arguments: "\(Wording.quoted(label)), by: \(count)")
  }

  /// Lets virtual time pass.
  public static func wait(_ duration: Duration) -> Self {
    Self(.wait(duration), on: nil, verb: "wait", arguments: ".seconds(\(Wording.number(duration / .seconds(1))))")
  }

  /// Lets some seconds of virtual time pass.
  public static func wait(_ seconds: Double) -> Self {
    // `Duration` traps on what it cannot hold. The runner refuses a negative one.
    wait(.seconds(abs(seconds) < 1e9 ? seconds : -1))
  }

  /// Goes back to the screen beneath.
  public static var back: Self { Self(.interact(.back), on: nil, verb: "back") }

  /// Closes the frontmost sheet, popover, menu or confirmation dialog, as a swipe or a tap outside does.
  public static var dismiss: Self { Self(.interact(.dismiss), on: nil, verb: "dismiss") }

  /// Takes one of several elements that have the label, counting from 1 in reading order.
  public func occurrence(_ position: Int) -> Self {
    var step = self
    step.position = position
    step.description += ".occurrence(\(position))"
    return step
  }
}
