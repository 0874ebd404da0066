import TintypeBase

/// A value that threads take turns with.
public struct OSAllocatedUnfairLock<State>: Sendable {
  private let state: Locked<State>

  public init(initialState: State) { state = Locked(initialState) }
  public init(uncheckedState: State) { state = Locked(uncheckedState) }
  public init() where State == Void { state = Locked(()) }

  public func withLock<Result>(_ body: (inout State) throws -> Result) rethrows -> Result { try state.withLock(body) }

  public func withLockUnchecked<Result>(_ body: (inout State) throws -> Result) rethrows -> Result {
    try state.withLock(body)
  }

  public func withLock<Result>(_ body: () throws -> Result) rethrows -> Result where State == Void {
    try state.withLock { _ in try body() }
  }
}
