import Foundation

/// A thread that takes the caller's place, for work that may reach a point from which it can neither go on nor return.
///
/// Swift cannot unwind a stack. So the thread is left asleep at that point, and its caller carries on without it.
package final class SpareThread: @unchecked Sendable {
  private static let slot: ThreadSlot = ThreadSlot()
  /// As large as the main thread's, which the limit on the depth of views is set for.
  private static let stackSize: Int = 8 << 20

  private let ended: DispatchSemaphore = DispatchSemaphore(value: 0)
  private var work: (() -> Void)?
  private var didFinish: Bool = false

  /// Runs work in a world while the caller waits. The result is false if the work was abandoned.
  package static func run(in world: World, _ work: @escaping () -> Void) -> Bool {
    let spare = SpareThread()
    spare.work = { world.enter(work) }
    World.stepOutside {
      let thread = Thread {
        slot.holding(spare) { spare.work.take()?() }
        spare.didFinish = true
        spare.ended.signal()
      }
      thread.stackSize = stackSize
      thread.start()
      spare.ended.wait()
    }
    return spare.didFinish
  }

  /// Never returns if this is a spare thread.
  package static func abandon() {
    guard let spare = slot.object as? SpareThread else { return }
    spare.ended.signal()
    while true { pause() }
  }
}
