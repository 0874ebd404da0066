#if os(Linux)
  import Foundation

  /// Work that is sent to any dispatch queue runs on the picture's thread. Tasks, actors and operations go this way too.
  enum QueueHooks: HookFamily {
    typealias Function = @convention(c) (Pointer?) -> Void
    private typealias Submit = @convention(c) (Pointer, Pointer) -> Void
    private typealias SubmitInGroup = @convention(c) (Pointer, Pointer, Pointer) -> Void
    private typealias Touch = @convention(c) (Pointer) -> Void

    static let subject: String = "dispatch queues"

    private static let mainQueue: Import<Void> = Import("_dispatch_main_q")
    private static let async: Import<Submit> = Import("dispatch_async")
    private static let barrier: Import<Submit> = Import("dispatch_barrier_async")
    private static let sync: Import<Submit> = Import("dispatch_sync")
    private static let barrierSync: Import<Submit> = Import("dispatch_barrier_sync")
    private static let after: Import<@convention(c) (UInt64, Pointer, Pointer) -> Void> = Import("dispatch_after")
    private static let asyncFunction: Import<@convention(c) (Pointer, Pointer?, Function) -> Void> = Import(
      "dispatch_async_f")
    private static let afterFunction: Import<@convention(c) (UInt64, Pointer, Pointer?, Function) -> Void> = Import(
      "dispatch_after_f")
    private static let groupAsync: Import<SubmitInGroup> = Import("dispatch_group_async")
    private static let groupNotify: Import<SubmitInGroup> = Import("dispatch_group_notify")
    private static let groupEnter: Import<Touch> = Import("dispatch_group_enter")
    private static let groupLeave: Import<Touch> = Import("dispatch_group_leave")
    private static let blockNotify: Import<SubmitInGroup> = Import("dispatch_block_notify")
    private static let isCancelled: Import<@convention(c) (Pointer) -> Int> = Import("dispatch_block_testcancel")
    private static let assertOn: Import<Touch> = Import("dispatch_assert_queue")
    private static let assertOff: Import<Touch> = Import("dispatch_assert_queue_not")
    private static let assertBarrier: Import<Touch> = Import("dispatch_assert_queue_barrier")
    private static let startThread: Import<@convention(c) (Pointer?, Pointer?, Pointer?, Pointer?) -> Int32> = Import(
      "pthread_create")

    static func prepare() -> [Replacement?] { submitting() + grouping() + asserting() + escaping() }

    static func works(in world: World) -> Bool {
      let witness = Witness()
      DispatchQueue.global().async { DispatchQueue.main.asyncAfter(deadline: .now() + 1) { witness.see() } }
      return witness.sees(at: VirtualClock.second, in: world)
    }

    private static func job(_ source: String = "DispatchQueue", on queue: Pointer, run: @escaping () -> Void)
      -> VirtualClock.Job
    {
      VirtualClock.Job(source: source, queue: queue, isOnMainQueue: queue == mainQueue.address, run: run)
    }

    private static func submitting() -> [Replacement?] {
      [
        async.replaced { queue, block in
          guard let world = World.current else { return QueueHooks.async.original(queue, block) }
          world.clock.add(QueueHooks.job(on: queue, run: Block(block).call))
        },
        barrier.replaced { queue, block in
          guard let world = World.current else { return QueueHooks.barrier.original(queue, block) }
          world.clock.add(QueueHooks.job(on: queue, run: Block(block).call))
        },
        sync.replaced { QueueHooks.runNow($1, on: $0, otherwise: QueueHooks.sync.original) },
        barrierSync.replaced { QueueHooks.runNow($1, on: $0, otherwise: QueueHooks.barrierSync.original) },
        after.replaced { time, queue, block in
          guard let world = World.current else { return QueueHooks.after.original(time, queue, block) }
          guard let due = ClockHooks.time(ofDispatchTime: time) else { return }
          let kept = Block(block)
          var job = QueueHooks.job("DispatchQueue.asyncAfter", on: queue, run: kept.call)
          if QueueHooks.isWorkItem(kept) { job.isWanted = { QueueHooks.isCancelled.original(kept.pointer) == 0 } }
          world.clock.add(job, due: due)
        },
        asyncFunction.replaced { queue, context, function in
          guard let world = World.current else { return QueueHooks.asyncFunction.original(queue, context, function) }
          world.clock.add(QueueHooks.job("Task", on: queue) { function(context) })
        },
        afterFunction.replaced { time, queue, context, function in
          guard let world = World.current else {
            return QueueHooks.afterFunction.original(time, queue, context, function)
          }
          guard let due = ClockHooks.time(ofDispatchTime: time) else { return }
          var job = QueueHooks.job("Task.sleep", on: queue) { function(context) }
          job.sleeper = .current
          world.clock.add(job, due: due)
        },
      ]
    }

    /// All work items share one function, which libdispatch tells them by.
    private static func isWorkItem(_ block: Block) -> Bool { block.function == workItemFunction }

    private static let workItemFunction: UInt = {
      let create = Import<@convention(c) (UInt, @escaping @convention(block) () -> Void) -> Pointer>(
        "dispatch_block_create")
      return Block(create.original(0) {}).function
    }()

    private static func runNow(_ block: Pointer, on queue: Pointer, otherwise original: Submit) {
      guard let world = World.current else { return original(queue, block) }
      world.clock.drain(queue)
      // Other queues run the block on this thread, and keep out other threads meanwhile.
      if queue == mainQueue.address { Block.call(block) } else { original(queue, block) }
    }

    private static func grouping() -> [Replacement?] {
      [
        groupAsync.replaced { group, queue, block in
          guard let world = World.current else { return QueueHooks.groupAsync.original(group, queue, block) }
          let kept = Block(block)
          QueueHooks.groupEnter.original(group)
          let job = QueueHooks.job(on: queue) {
            kept.call()
            QueueHooks.groupLeave.original(group)
          }
          world.clock.add(job)
        },
        groupNotify.replaced { group, queue, block in
          guard let world = World.current else { return QueueHooks.groupNotify.original(group, queue, block) }
          let kept = DispatchObject(group)
          world.clock.add(QueueHooks.job(on: queue, run: Block(block).call)) { WaitHooks.isEmpty(kept.pointer) }
        },
      ]
    }

    /// The picture's thread plays every queue, so no check of which one it is on can hold.
    private static func asserting() -> [Replacement?] {
      [
        assertOn.replaced { if World.current == nil { QueueHooks.assertOn.original($0) } },
        assertOff.replaced { if World.current == nil { QueueHooks.assertOff.original($0) } },
        assertBarrier.replaced { if World.current == nil { QueueHooks.assertBarrier.original($0) } },
      ]
    }

    private static func escaping() -> [Replacement?] {
      [
        startThread.replaced {
          World.current?.note("Thread", QueueHooks.escaped)
          return QueueHooks.startThread.original($0, $1, $2, $3)
        },
        blockNotify.replaced {
          World.current?.note("DispatchWorkItem.notify", QueueHooks.escaped)
          QueueHooks.blockNotify.original($0, $1, $2)
        },
      ]
    }

    private static let escaped: String =
      "runs work outside the picture's clock, so the picture does not wait for it. Use a task or a dispatch queue."
  }

  /// A group or a source, kept until it is no longer needed.
  final class DispatchObject {
    private static let retain: Import<@convention(c) (Pointer) -> Void> = Import("dispatch_retain")
    private static let release: Import<@convention(c) (Pointer) -> Void> = Import("dispatch_release")

    let pointer: Pointer

    init(_ object: Pointer) {
      pointer = object
      Self.retain.original(object)
    }

    deinit { Self.release.original(pointer) }
  }
#endif
