#if os(Linux)
  import Foundation

  /// Every clock reads the picture's time.
  enum ClockHooks: HookFamily {
    static let subject: String = "the clock"

    /// What the monotonic clocks read when a picture begins. It is small, so that a deadline which reaches the kernel
    /// by some other way has already passed.
    private static let uptime: VirtualClock.Time = VirtualClock.second
    private static let epoch: VirtualClock.Time = Int64(World.start.timeIntervalSince1970) * VirtualClock.second
    /// After this many readings of one instant, code is taken to be spinning until a later one.
    private static let readingLimit: Int = 1_000_000
    private static let spinningStep: VirtualClock.Time = 1_000_000

    // A dispatch time's top two bits name its clock. A wall time is stored negated, which sets both.
    private static let continuousBit: UInt64 = 1 << 63
    private static let wallBit: UInt64 = 1 << 62

    private static let getTime: Import<@convention(c) (clockid_t, UnsafeMutablePointer<timespec>) -> Int32> = Import(
      "clock_gettime")
    private static let getTimeOfDay: Import<@convention(c) (UnsafeMutablePointer<timeval>, Pointer?) -> Int32> = Import(
      "gettimeofday")
    private static let dispatchTime: Import<@convention(c) (UInt64, Int64) -> UInt64> = Import("dispatch_time")
    private static let wallTime: Import<@convention(c) (UnsafePointer<timespec>?, Int64) -> UInt64> = Import(
      "dispatch_walltime")

    static func prepare() -> [Replacement?] {
      [
        getTime.replaced { kind, result in
          guard let world = World.current else { return ClockHooks.getTime.original(kind, result) }
          let isWall = kind == CLOCK_REALTIME || kind == CLOCK_REALTIME_COARSE
          result.pointee = ClockHooks.read(world, from: isWall ? ClockHooks.epoch : ClockHooks.uptime)
          return 0
        },
        getTimeOfDay.replaced { result, zone in
          guard let world = World.current else { return ClockHooks.getTimeOfDay.original(result, zone) }
          let time = ClockHooks.read(world, from: ClockHooks.epoch)
          result.pointee = timeval(tv_sec: time.tv_sec, tv_usec: time.tv_nsec / 1_000)
          return 0
        },
        dispatchTime.replaced { time, offset in
          guard time == 0, let world = World.current else { return ClockHooks.dispatchTime.original(time, offset) }
          return ClockHooks.dispatchTime.original(UInt64(ClockHooks.uptime + world.clock.now), offset)
        },
        wallTime.replaced { time, offset in
          guard time == nil, let world = World.current else { return ClockHooks.wallTime.original(time, offset) }
          var now = ClockHooks.read(world, from: ClockHooks.epoch)
          return ClockHooks.wallTime.original(&now, offset)
        },
      ]
    }

    static func works(in world: World) -> Bool {
      let before = ContinuousClock.now
      world.clock.advance(to: VirtualClock.second)
      return Date() == World.start + 1 && ContinuousClock.now - before == .seconds(1)
        && DispatchTime.now().uptimeNanoseconds == uptime + VirtualClock.second
    }

    /// The picture's time for a dispatch time, or nil if that never comes.
    static func time(ofDispatchTime time: UInt64) -> VirtualClock.Time? {
      guard time != .max else { return nil }
      let isWall = time & continuousBit != 0 && time & wallBit != 0
      return isWall ? -Int64(bitPattern: time) - epoch : Int64(time & ~continuousBit) - uptime
    }

    private static func read(_ world: World, from start: VirtualClock.Time) -> timespec {
      let clock = world.clock
      if world.clockReadings.time != clock.now { world.clockReadings.count = 0 }
      world.clockReadings.count += 1
      if world.clockReadings.count > readingLimit { clock.advance(to: clock.now + spinningStep) }
      world.clockReadings.time = clock.now
      let (seconds, rest) = (start + clock.now).quotientAndRemainder(dividingBy: VirtualClock.second)
      return timespec(tv_sec: Int(seconds), tv_nsec: Int(rest))
    }
  }
#endif
