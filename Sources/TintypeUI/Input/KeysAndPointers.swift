/// A press of a key. None is ever sent.
public struct KeyPress: Sendable {
  /// Whether a handler dealt with the press.
  public enum Result: Sendable { case handled, ignored }

  /// The parts of a press.
  public struct Phases: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let down: Self = Self(rawValue: 1)
    public static let `repeat`: Self = Self(rawValue: 2)
    public static let up: Self = Self(rawValue: 4)
    public static let all: Self = Self(rawValue: 7)
  }

  public let phase: Phases
  public let key: KeyEquivalent
  public let characters: String
  public let modifiers: EventModifiers
}

/// Where a pointer is.
public enum HoverPhase: Equatable, Sendable {
  case active(CGPoint)
  case ended
}

/// These change nothing in a still picture.
extension View {
  public func onKeyPress(_ key: KeyEquivalent, action: @escaping () -> KeyPress.Result) -> some View { self }
  public func onKeyPress(_ key: KeyEquivalent, phases: KeyPress.Phases, action: @escaping (KeyPress) -> KeyPress.Result)
    -> some View
  { self }
  public func onKeyPress(
    keys: Set<KeyEquivalent> = [], phases: KeyPress.Phases = [.down, .repeat],
    action: @escaping (KeyPress) -> KeyPress.Result
  ) -> some View { self }

  public func onContinuousHover(
    coordinateSpace: CoordinateSpace = .local, perform action: @escaping (HoverPhase) -> Void
  ) -> some View { self }

  public func hoverEffectDisabled(_ disabled: Bool = true) -> some View { self }
  public static func _printChanges() {}
}
