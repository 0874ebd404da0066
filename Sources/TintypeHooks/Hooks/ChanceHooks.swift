#if os(Linux)
  import Foundation
  @preconcurrency import SwiftShims
  import Synchronization

  /// Every picture draws the same random numbers, and makes the same identifiers.
  enum ChanceHooks: HookFamily {
    private typealias SystemCall = @convention(c) (Int, Int, Int, Int, Int, Int, Int) -> Int
    private typealias Once = @convention(c) (Pointer, Pointer, Pointer?) -> Void

    static let subject: String = "random numbers and UUIDs"

    #if arch(x86_64)
      private static let getRandom: Int = 318
    #else
      private static let getRandom: Int = 278
    #endif

    private static let systemCall: Import<SystemCall> = Import("syscall")
    private static let makeIdentifier: Import<@convention(c) (Pointer) -> Void> = Import(
      "_foundation_uuid_generate_random")
    private static let once: Import<Once> = Import("swift_once")
    /// Globals outlive their picture, so their identifiers must differ from those of all later ones.
    private static let lastingIdentifiers: Mutex<Lots> = Mutex(Lots(seed: 2))

    static func prepare() -> [Replacement?] {
      [
        systemCall.replaced(in: "libswiftCore.so") { number, buffer, count, third, fourth, fifth, sixth in
          guard number == ChanceHooks.getRandom, let world = World.current else {
            return ChanceHooks.systemCall.original(number, buffer, count, third, fourth, fifth, sixth)
          }
          world.lots.fill(UnsafeMutableRawBufferPointer(start: Pointer(bitPattern: buffer), count: count))
          return count
        },
        makeIdentifier.replaced { result in
          guard let world = World.current else { return ChanceHooks.makeIdentifier.original(result) }
          ChanceHooks.identify(UnsafeMutableRawBufferPointer(start: result, count: 16), in: world)
        },
        // A global gets its value in whichever picture reads it first, so it must not use up that picture's lots.
        once.replaced { token, initialize, context in
          // A token is negative once its global has a value. This hook reads globals too, so that comes first.
          if token.load(as: Int32.self) < 0 { return atomicMemoryFence(ordering: .acquiring) }
          guard let world = World.current else { return ChanceHooks.once.original(token, initialize, context) }
          let lots = world.lots
          let wasInitializing = world.isInitializingGlobal
          world.lots = Lots(seed: 3)
          world.isInitializingGlobal = true
          ChanceHooks.once.original(token, initialize, context)
          world.lots = lots
          world.isInitializingGlobal = wasInitializing
        },
      ]
    }

    static func works(in world: World) -> Bool {
      var lots = world.lots
      var identifiers = world.identifiers
      var system = SystemRandomNumberGenerator()
      let made = withUnsafeBytes(of: UUID().uuid) { $0.loadUnaligned(as: UInt32.self) }
      return system.next() == lots.next() && made == UInt32(truncatingIfNeeded: identifiers.next())
    }

    private static func identify(_ bytes: UnsafeMutableRawBufferPointer, in world: World) {
      if world.isInitializingGlobal {
        lastingIdentifiers.withLock { $0.fill(bytes) }
      } else {
        world.identifiers.fill(bytes)
      }
      // The version and the variant of a random UUID, from RFC 9562.
      bytes[6] = bytes[6] & 0x0F | 0x40
      bytes[8] = bytes[8] & 0x3F | 0x80
    }
  }

  /// Sets and dictionaries have the same order in every run, as `SWIFT_DETERMINISTIC_HASHING` would give them.
  ///
  /// This one holds for the whole process: a set that was made under one seed cannot be read under another.
  enum HashingHooks: HookFamily {
    static let subject: String = "the order of sets and dictionaries"

    static func prepare() -> [Replacement?] { [] }
    static func works(in world: World) -> Bool { _swift_stdlib_Hashing_parameters.deterministic }
  }

  #if compiler(>=6.3)
    /// The loader calls this before any other initialiser of the program's, and so before it has made a set.
    @used @section(".init_array.00101")
    private let fixHashing: @convention(c) () -> Void = {
      _swift_stdlib_Hashing_parameters.seed0 = 0
      _swift_stdlib_Hashing_parameters.seed1 = 0
      _swift_stdlib_Hashing_parameters.deterministic = true
    }
  #endif
#endif
