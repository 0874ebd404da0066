#if os(Linux)
  import Foundation

  /// Puts the timers of run loops and of dispatch sources on the picture's clock.
  enum TimerHooks: HookFamily {
    private typealias Touch = @convention(c) (Pointer) -> Void
    private typealias Give = @convention(c) (Pointer, Pointer?) -> Void
    private typealias AddToRunLoop = @convention(c) (Pointer?, Pointer, Pointer) -> Void

    private struct MakeTimer {
      let call: (TimeInterval, Bool, __owned @escaping @Sendable (Timer) -> Void) -> Timer
    }

    static let subject: String = "timers"

    /// The shortest time between two firings. Foundation's documentation gives it for a timer.
    private static let shortestInterval: VirtualClock.Time = 100_000

    private static let makeTimer: Import<MakeTimer> = Import(
      "$s10Foundation5TimerC12timeInterval7repeats5blockACSd_SbyACYbctcfC")
    private static let addTimer: Import<AddToRunLoop> = Import("CFRunLoopAddTimer")
    private static let readContext: Import<Give> = Import("CFRunLoopTimerGetContext")
    private static let performBlock: Import<AddToRunLoop> = Import("CFRunLoopPerformBlock")
    private static let timerKind: Import<Void> = Import("_dispatch_source_type_timer")
    private static let create: Import<@convention(c) (Pointer, UInt, UInt, Pointer?) -> Pointer?> = Import(
      "dispatch_source_create")
    private static let setTimer: Import<@convention(c) (Pointer, UInt64, UInt64, UInt64) -> Void> = Import(
      "dispatch_source_set_timer")
    private static let setHandler: Import<Give> = Import("dispatch_source_set_event_handler")
    private static let setFunction: Import<@convention(c) (Pointer, QueueHooks.Function?) -> Void> = Import(
      "dispatch_source_set_event_handler_f")
    private static let setContext: Import<Give> = Import("dispatch_set_context")
    private static let activate: Import<Touch> = Import("dispatch_activate")
    private static let resume: Import<Touch> = Import("dispatch_resume")
    private static let suspend: Import<Touch> = Import("dispatch_suspend")
    private static let cancel: Import<Touch> = Import("dispatch_source_cancel")
    private static let release: Import<Touch> = Import("dispatch_release")

    static func prepare() -> [Replacement?] { runLoops() + describingSources() + startingSources() }

    static func works(in world: World) -> Bool {
      let witness = Witness()
      _ = Timer.scheduledTimer(withTimeInterval: 1, repeats: false) { _ in witness.see() }
      guard witness.sees(at: VirtualClock.second, in: world) else { return false }
      let source = DispatchSource.makeTimerSource()
      source.schedule(deadline: .now() + 1)
      source.setEventHandler { witness.see() }
      source.activate()
      defer { source.cancel() }
      return witness.sees(at: 2 * VirtualClock.second, in: world)
    }

    private static func runLoops() -> [Replacement?] {
      // On Linux such a timer fires at once, where on iOS it first waits for its interval.
      let waiting = MakeTimer { interval, repeats, block in
        Timer(fire: Date() + (World.current == nil ? 0 : interval), interval: interval, repeats: repeats, block: block)
      }
      return [
        makeTimer.replaced(by: waiting),
        addTimer.replaced { loop, core, mode in
          guard let world = World.current, let timer = TimerHooks.timer(around: core) else {
            return TimerHooks.addTimer.original(loop, core, mode)
          }
          TimerHooks.add(timer, to: world)
        },
        performBlock.replaced { loop, mode, block in
          guard let world = World.current else { return TimerHooks.performBlock.original(loop, mode, block) }
          world.clock.add(VirtualClock.Job(source: "RunLoop.perform", run: Block(block).call))
        },
      ]
    }

    /// A run loop timer's context is five words, and Foundation keeps its `Timer` in the second.
    private static func timer(around core: Pointer) -> Timer? {
      var context = [Pointer?](repeating: nil, count: 5)
      context.withUnsafeMutableBytes { readContext.original(core, $0.baseAddress) }
      return context[1].flatMap { Unmanaged<AnyObject>.fromOpaque($0).takeUnretainedValue() as? Timer }
    }

    private static func add(_ timer: Timer, to world: World) {
      // Apps often add a scheduled timer again, for another mode.
      guard !world.timers.contains(where: { $0 === timer }) else { return }
      world.timers.append(timer)
      schedule(timer, at: VirtualClock.time(seconds: timer.fireDate.timeIntervalSince(World.start)), on: world.clock)
    }

    private static func schedule(_ timer: Timer, at due: VirtualClock.Time, on clock: VirtualClock) {
      let job = VirtualClock.Job(source: "Timer", isWanted: { timer.isValid }) {
        timer.fire()
        guard timer.isValid else { return }
        let interval = max(shortestInterval, VirtualClock.time(seconds: timer.timeInterval))
        schedule(timer, at: clock.now + interval, on: clock)
      }
      clock.add(job, due: due)
    }

    private static func describingSources() -> [Replacement?] {
      [
        create.replaced { kind, handle, mask, queue in
          let source = TimerHooks.create.original(kind, handle, mask, queue)
          if let source {
            World.current?.timerSources[source] = kind == TimerHooks.timerKind.address ? TimerSource() : nil
          }
          return source
        },
        setTimer.replaced { source, start, interval, leeway in
          // The real source is never given a time, and so never fires.
          let isOurs = TimerHooks.change(source) { timer in
            timer.due = ClockHooks.time(ofDispatchTime: start)
            timer.interval = interval < Int64.max / 2 ? max(TimerHooks.shortestInterval, Int64(interval)) : nil
          }
          if !isOurs { TimerHooks.setTimer.original(source, start, interval, leeway) }
        },
        setHandler.replaced { source, block in
          TimerHooks.change(source) { $0.handler = block.map { Block($0).call } }
          TimerHooks.setHandler.original(source, block)
        },
        setFunction.replaced { source, function in
          TimerHooks.change(source) { timer in
            timer.sleeper = .current
            timer.handler = { [unowned timer] in function?(timer.context) }
          }
          TimerHooks.setFunction.original(source, function)
        },
        setContext.replaced { source, context in
          TimerHooks.change(source) { $0.context = context }
          TimerHooks.setContext.original(source, context)
        },
      ]
    }

    private static func startingSources() -> [Replacement?] {
      [
        activate.replaced { source in
          TimerHooks.change(source) { $0.isActive = true }
          TimerHooks.activate.original(source)
        },
        resume.replaced { source in
          TimerHooks.change(source) { $0.isActive = true }
          TimerHooks.resume.original(source)
        },
        suspend.replaced { source in
          TimerHooks.change(source) { $0.isActive = false }
          TimerHooks.suspend.original(source)
        },
        cancel.replaced { source in
          TimerHooks.change(source) { $0.due = nil }
          TimerHooks.cancel.original(source)
        },
        release.replaced { source in
          TimerHooks.change(source) { $0.due = nil }
          TimerHooks.release.original(source)
        },
      ]
    }

    /// Changes a timer source of the picture's, and schedules it anew. The result is false for any other object.
    @discardableResult
    private static func change(_ source: Pointer, _ change: (TimerSource) -> Void) -> Bool {
      guard let world = World.current, let timer = world.timerSources[source] else { return false }
      change(timer)
      schedule(timer, on: world.clock)
      return true
    }

    private static func schedule(_ timer: TimerSource, on clock: VirtualClock) {
      timer.edition += 1
      guard timer.isActive, let due = timer.due else { return }
      let job = VirtualClock.Job(
        source: timer.sleeper == nil ? "DispatchSourceTimer" : "Task.sleep", isOnMainQueue: false,
        sleeper: timer.sleeper,
        isWanted: { [edition = timer.edition] in timer.edition == edition },
        run: {
          timer.due = timer.interval.map { clock.now + $0 }
          schedule(timer, on: clock)
          timer.handler?()
        })
      clock.add(job, due: due)
    }
  }
#endif
