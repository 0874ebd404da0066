import Foundation

/// The hooks that seal a picture's world. They act only on a thread that has entered one.
package enum Hooks {
  /// Sets the hooks when first read, and tries each. It holds the names of those that did not take.
  package static let failures: [String] = {
    #if os(Linux)
      let families: [any HookFamily.Type] = [
        QueueHooks.self, WaitHooks.self, TimerHooks.self, TaskHooks.self, ClockHooks.self, LocaleHooks.self,
        ChanceHooks.self, HashingHooks.self, DefaultsHooks.self, PreviewHooks.self, NetworkHooks.self,
      ]
      // Every hook reads the slot, so it must not be made inside one.
      _ = World.current
      let replacements = families.flatMap { $0.prepare() }.compactMap { $0 }
      for image in LoadedImage.swiftImages { image.apply(replacements) }
      return families.filter { family in
        let world = World(locale: Locale(identifier: "fr_CA"), timeZone: .gmt)
        return !world.enter { family.works(in: world) }
      }.map { $0.subject }
    #else
      return ["the process"]
    #endif
  }()

  /// Whether the main actor's work may run on a spare thread.
  package static var allowSpareThreads: Bool { failures.allSatisfy { $0 != "dispatch queues" && $0 != "the process" } }
}

#if os(Linux)
  /// The hooks for one side of the world.
  protocol HookFamily {
    /// What it controls, in the words of a diagnostic.
    static var subject: String { get }

    static func prepare() -> [Replacement?]
    /// Uses what the family controls, as an app would, in a new world that has been entered.
    static func works(in world: World) -> Bool
  }

  /// Tells a trial whether its work ran. If a hook did not take, that happens later and on another thread.
  final class Witness: Sendable {
    private let semaphore: DispatchSemaphore = DispatchSemaphore(value: 0)

    func see() { semaphore.signal() }

    /// Whether the work ran just when the world's clock reached a time, and not before.
    func sees(at time: VirtualClock.Time, in world: World) -> Bool {
      let limit = 100
      if time > 0 { world.clock.runReadyWork(limit: limit) }
      guard time > 0 ? world.clock.nextAlarm?.due == time : world.clock.hasReadyWork else { return false }
      world.clock.advance(to: time)
      world.clock.runReadyWork(limit: limit)
      return World.stepOutside { semaphore.wait(timeout: .now()) == .success }
    }
  }

  /// A C block, kept until it is no longer needed.
  final class Block {
    private static let copy: Import<@convention(c) (Pointer) -> Pointer> = Import("_Block_copy")
    private static let release: Import<@convention(c) (Pointer) -> Void> = Import("_Block_release")
    /// A block holds its class, its flags and then its function.
    private static let functionOffset: Int = 16

    let pointer: Pointer

    init(_ block: Pointer) { pointer = Self.copy.original(block) }
    deinit { Self.release.original(pointer) }

    static func call(_ block: Pointer) {
      block.load(fromByteOffset: functionOffset, as: (@convention(c) (Pointer) -> Void).self)(block)
    }

    var function: UInt { pointer.load(fromByteOffset: Self.functionOffset, as: UInt.self) }

    func call() { Self.call(pointer) }
  }
#endif
