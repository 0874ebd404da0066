/// A task of any type, kept so that it can be cancelled.
struct TaskHandle {
  /// The bits that say whether a task has returned or thrown.
  private static let statusMask: UInt = 3
  /// In words. A task's first allocation is larger than this.
  private static let longestHeader: Int = 48
  /// Set once, when the hooks are tried.
  private nonisolated(unsafe) static var statusPosition: Int?

  private let task: Task<Void, Never>

  /// A `Task` is only a reference to the runtime's object, and cancelling it does not depend on its result's type.
  init(_ object: UnsafeMutableRawPointer) {
    task = unsafeBitCast(Unmanaged<AnyObject>.fromOpaque(object).takeUnretainedValue(), to: Task<Void, Never>.self)
  }

  static var current: TaskHandle? {
    withUnsafeCurrentTask { $0.map { TaskHandle(unsafeBitCast($0, to: UnsafeMutableRawPointer.self)) } }
  }

  var isCancelled: Bool { task.isCancelled }

  /// False if that cannot be told.
  var isWaiting: Bool { !isCancelled && Self.statusPosition.map { words[$0] & Self.statusMask == 0 } == true }

  /// Learns where tasks keep their status from one with this type of result: it is the word before that type.
  func findStatus(before resultType: Any.Type) {
    let type = unsafeBitCast(resultType, to: UInt.self)
    Self.statusPosition = (0..<Self.longestHeader).first { words[$0 + 1] == type }
  }

  private var words: UnsafePointer<UInt> { unsafeBitCast(task, to: UnsafePointer<UInt>.self) }

  func cancel() { task.cancel() }
}
