import Foundation
import TintypeHooks

/// The picture that a thread is drawing, for API that is given no environment, such as `UIScreen`.
final class Surroundings {
  /// What lasts for the whole picture, whichever environment is current.
  final class Life {
    /// Why the picture's thread was left behind, if it was.
    var abandonment: RenderError?
    let log: DiagnosticLog = DiagnosticLog()

    private let changes: Changes
    private var defaults: [String: Source] = [:]

    init(world: World, changes: Changes) {
      self.changes = changes
      world.onDefaultsChange = { [weak self] key in self?.defaults[key]?.noteChange() }
    }

    func noteRead(ofDefault key: String) {
      let source = defaults[key] ?? Source(changes: changes)
      defaults[key] = source
      source.noteRead()
    }
  }

  private static let slot: ThreadSlot = ThreadSlot()

  let life: Life?
  /// Its log is always the picture's own, which outlasts a pass.
  var environment: EnvironmentValues {
    didSet { if let life, environment.log !== life.log { environment.log = life.log } }
  }

  init(_ environment: EnvironmentValues, life: Life?) {
    self.life = life
    self.environment = environment
    if let life { self.environment.log = life.log }
  }

  static var current: Surroundings? { slot.object.map { unsafeDowncast($0, to: Surroundings.self) } }

  func enter<T, Failure>(_ work: () throws(Failure) -> T) throws(Failure) -> T { try Self.slot.holding(self, work) }
}

extension EnvironmentValues {
  /// The environment at the root of the picture that this thread is drawing.
  package static var current: EnvironmentValues { Surroundings.current?.environment ?? EnvironmentValues() }

  package static var isDrawing: Bool { Surroundings.current != nil }

  /// Adds a diagnostic to the picture that this thread is drawing, at any point in its life. Elsewhere it does nothing.
  package static func report(_ subject: String, _ message: String) {
    Surroundings.current?.environment.log.add(subject, message)
  }

  package static func whileCurrent<T>(_ values: EnvironmentValues, _ work: () throws -> T) rethrows -> T {
    try Surroundings(values, life: Surroundings.current?.life).enter(work)
  }
}
