#if os(Linux)
  import Foundation

  /// A picture has one thread, so while it waits for other work, it does that work itself.
  enum WaitHooks: HookFamily {
    private typealias Wait = @convention(c) (Pointer, UInt64) -> Int
    private typealias Condition = UnsafeMutablePointer<pthread_cond_t>
    private typealias Mutex = UnsafeMutablePointer<pthread_mutex_t>

    static let subject: String = "waits and sleeps"

    /// How long a wait without a deadline gives threads outside the picture, in real seconds.
    private static let patience: Int = 5
    /// A repeating timer always gives a wait something more to do.
    private static let jobLimit: Int = 100_000

    private static let semaphore: Import<Wait> = Import("dispatch_semaphore_wait")
    private static let group: Import<Wait> = Import("dispatch_group_wait")
    private static let workItem: Import<Wait> = Import("dispatch_block_wait")
    private static let condition: Import<@convention(c) (Condition, Mutex) -> Int32> = Import("pthread_cond_wait")
    private static let nanosleep: Import<@convention(c) (UnsafePointer<timespec>, Pointer?) -> Int32> = Import(
      "nanosleep")
    private static let microsleep: Import<@convention(c) (UInt32) -> Int32> = Import("usleep")
    private static let sleep: Import<@convention(c) (UInt32) -> UInt32> = Import("sleep")

    static func prepare() -> [Replacement?] {
      [
        semaphore.replaced { WaitHooks.wait(for: $0, until: $1, with: WaitHooks.semaphore.original) },
        group.replaced { WaitHooks.wait(for: $0, until: $1, with: WaitHooks.group.original) },
        workItem.replaced { item, deadline in
          if let clock = World.current?.clock {
            _ = (0..<WaitHooks.jobLimit).first { _ in !clock.runOtherThreadsWork(before: clock.now) }
          }
          return WaitHooks.wait(for: item, until: deadline, with: WaitHooks.workItem.original)
        },
        condition.replaced(in: "libFoundation.so") { condition, mutex in
          guard let clock = World.current?.clock, clock.hasOtherThreadsWork else {
            return pthread_cond_wait(condition, mutex)
          }
          // The caller must check its condition again after any wake-up.
          pthread_mutex_unlock(mutex)
          _ = clock.runOtherThreadsWork(before: .max)
          return pthread_mutex_lock(mutex)
        },
        nanosleep.replaced { length, rest in
          let seconds = Double(length.pointee.tv_sec) + Double(length.pointee.tv_nsec) / 1e9
          return WaitHooks.pass(seconds) ? 0 : WaitHooks.nanosleep.original(length, rest)
        },
        microsleep.replaced { WaitHooks.pass(Double($0) / 1e6) ? 0 : WaitHooks.microsleep.original($0) },
        sleep.replaced { WaitHooks.pass(Double($0)) ? 0 : WaitHooks.sleep.original($0) },
      ]
    }

    static func works(in world: World) -> Bool {
      usleep(1)
      guard world.clock.now == 1_000 else { return false }
      let semaphore = DispatchSemaphore(value: 0)
      DispatchQueue.global().async { semaphore.signal() }
      return semaphore.wait(timeout: .now() + 1) == .success
    }

    static func isEmpty(_ group: Pointer) -> Bool { Self.group.original(group, 0) == 0 }

    private static func pass(_ seconds: Double) -> Bool {
      guard let clock = World.current?.clock else { return false }
      // Foundation sleeps again for whatever rounding leaves over, so every sleep must move the clock.
      clock.advance(to: clock.now + max(1_000, VirtualClock.time(seconds: seconds)))
      return true
    }

    private static func wait(for object: Pointer, until time: UInt64, with original: Wait) -> Int {
      guard let world = World.current else { return original(object, time) }
      let deadline = ClockHooks.time(ofDispatchTime: time)
      for _ in 0..<jobLimit {
        if original(object, 0) == 0 { return 0 }
        guard world.clock.runOtherThreadsWork(before: deadline ?? .max) else { break }
      }
      if let deadline {
        world.clock.advance(to: deadline)
        return original(object, 0)
      }
      let limit = World.stepOutside { DispatchTime.now() + .seconds(patience) }
      if original(object, limit.rawValue) != 0 {
        world.note("A semaphore or a dispatch group", "waited for work that never came, so the wait was cut short.")
      }
      return 0
    }
  }
#endif
