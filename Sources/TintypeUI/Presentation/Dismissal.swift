/// An action that keeps its identity from pass to pass, so that a body which reads it need not run again.
final class LastingAction: @unchecked Sendable {
  private var action: @MainActor () -> Void = {}
  fileprivate lazy var mode: Binding<PresentationMode> = .constant(PresentationMode(dismissal: DismissAction(self)))

  @MainActor static func make(in context: Context, _ action: @escaping @MainActor () -> Void) -> LastingAction {
    let keeper = context.remembered(Keeper.init)
    keeper.lasting.action = action
    return keeper.lasting
  }

  func run() { MainActor.assumeIsolated { action() } }

  /// A team's model may hold on to the action, which must not then hold on to the picture.
  private final class Keeper {
    let lasting: LastingAction = LastingAction()

    deinit {
      lasting.action = {}
      lasting.mode = PresentationMode.unpresented
    }
  }
}

/// Closes the enclosing presentation, or pops the enclosing screen.
public struct DismissAction: Sendable {
  fileprivate let action: LastingAction?

  init(_ action: LastingAction?) { self.action = action }

  public func callAsFunction() { action?.run() }
}

/// The older way to close a presentation.
public struct PresentationMode: Sendable {
  fileprivate static let unpresented: Binding<PresentationMode> = .constant(Self(dismissal: DismissAction(nil)))

  fileprivate let dismissal: DismissAction

  public var isPresented: Bool { dismissal.action != nil }

  public mutating func dismiss() { dismissal() }
}

enum Dismissal: EnvironmentKey {
  static var defaultValue: LastingAction? { nil }
}

extension EnvironmentValues {
  public var dismiss: DismissAction { DismissAction(self[Dismissal.self]) }
  public var presentationMode: Binding<PresentationMode> { self[Dismissal.self]?.mode ?? PresentationMode.unpresented }
  public var isPresented: Bool { self[Dismissal.self] != nil }
}
