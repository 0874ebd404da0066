import TintypeHooks

/// Counts the changes to all that a picture's views read. Only the picture's thread can make one.
final class Changes: @unchecked Sendable {
  private(set) var count: Int = 0
  /// What the running body has read so far.
  var readings: [Reading]?

  func note() { count += 1 }
}

/// Something that a body can read, and that says when it changes: a state, an object or a stored default.
class Source: @unchecked Sendable {
  private let changes: Changes
  fileprivate var version: Int = 0

  init(changes: Changes) { self.changes = changes }

  var reading: Reading { Reading(source: self, version: version) }

  func noteRead() {
    guard World.current != nil, changes.readings?.last?.source !== self else { return }
    changes.readings?.append(reading)
  }

  func noteChange() {
    guard World.current != nil else { return }
    version += 1
    changes.note()
  }
}

/// A source as it was when a body read it.
struct Reading {
  fileprivate let source: Source
  fileprivate let version: Int

  var isCurrent: Bool { source.version == version }
}

/// A value that an element keeps. Setting it to what it already is changes nothing.
final class StateStorage<Value>: Source, @unchecked Sendable {
  private var stored: Value

  init(_ value: Value, changes: Changes) {
    stored = value
    super.init(changes: changes)
  }

  var value: Value {
    get {
      noteRead()
      return stored
    }
    set {
      let isChange = Sameness.isPlainlyDifferent(stored, newValue) || !Sameness.holds(stored, newValue)
      stored = newValue
      if isChange { noteChange() }
    }
  }
}

extension Changes {
  /// Runs work, and gives a reading for the observable properties that it touched, if there were any.
  func observing<T>(_ work: () -> T) -> (result: T, reading: Reading?) {
    var reading: Reading?
    func makeSignal() -> @Sendable () -> Void {
      let source = Source(changes: self)
      reading = source.reading
      return { source.noteChange() }
    }
    let result = withObservationTracking(work, onChange: makeSignal())
    return (result, reading)
  }
}
