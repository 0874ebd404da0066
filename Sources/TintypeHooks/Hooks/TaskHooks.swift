#if os(Linux)
  import Foundation

  /// Keeps the tasks that a picture makes, so that they end with it. Their jobs come by way of the queues.
  enum TaskHooks: HookFamily {
    private struct Create {
      let call: (_ flags: Int, Pointer?, Pointer?, Pointer?, Pointer?) -> (task: Pointer, context: Pointer)
    }

    private struct AllocateError {
      let call: (Pointer?, Pointer?, Pointer?, Bool) -> (Pointer, Pointer)
    }

    static let subject: String = "tasks"

    private static let create: Import<Create> = Import("swift_task_create")
    private static let allocateError: Import<AllocateError> = Import("swift_allocError")

    /// The runtime's flag for a task that belongs to a group or an `async let`, and so ends with its parent.
    private static let isChild: Int = 1 << 8

    static func prepare() -> [Replacement?] {
      let keeping = Create { flags, options, type, function, context in
        let made = TaskHooks.create.original.call(flags, options, type, function, context)
        if flags & TaskHooks.isChild == 0 { World.current?.tasks.append(TaskHandle(made.task)) }
        return made
      }
      let counting = AllocateError {
        if let world = World.current, let count = world.cancellationErrorCount {
          world.cancellationErrorCount = count + 1
          if count > World.windingDownLimit { SpareThread.abandon() }
        }
        return TaskHooks.allocateError.original.call($0, $1, $2, $3)
      }
      return [create.replaced(by: keeping), allocateError.replaced(in: "libswift_Concurrency.so", by: counting)]
    }

    static func works(in world: World) -> Bool {
      let witness = Witness()
      Task { @MainActor in
        try await Task.sleep(for: .seconds(1))
        witness.see()
        return witness
      }
      world.tasks.first?.findStatus(before: Witness.self)
      return world.waitingTaskCount == 1 && witness.sees(at: VirtualClock.second, in: world)
        && world.waitingTaskCount == 0
    }
  }
#endif
