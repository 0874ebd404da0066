#if os(Linux)
  import Foundation

  /// `UserDefaults` reads what the test has stored, under what the picture has written, which ends with it.
  enum DefaultsHooks: HookFamily {
    private typealias CopyAll = @convention(c) (Pointer?, Pointer, Pointer?, Pointer?) -> Pointer?

    static let subject: String = "UserDefaults"

    private static let write: Import<@convention(c) (Pointer, Pointer?, Pointer) -> Void> = Import(
      "CFPreferencesSetAppValue")
    private static let copy: Import<@convention(c) (Pointer, Pointer) -> Pointer?> = Import("CFPreferencesCopyAppValue")
    private static let copyAll: Import<CopyAll> = Import("CFPreferencesCopyMultiple")
    private static let save: Import<@convention(c) (Pointer) -> Bool> = Import("CFPreferencesAppSynchronize")

    static func prepare() -> [Replacement?] {
      [
        write.replaced { name, value, suite in
          // A global that seeds a store does so once, for all the pictures that use it.
          guard let world = World.current, !world.isInitializingGlobal else {
            return DefaultsHooks.write.original(name, value, suite)
          }
          let object = value.map { Unmanaged<AnyObject>.fromOpaque($0).takeUnretainedValue() }
          let key = DefaultsHooks.key(name, in: suite)
          let old = world.defaults.updateValue(object, forKey: key)
          if old.map({ $0 as? NSObject != object as? NSObject }) ?? true { world.onDefaultsChange(key.name) }
        },
        copy.replaced { name, suite in
          guard let written = World.current?.defaults[DefaultsHooks.key(name, in: suite)] else {
            return DefaultsHooks.copy.original(name, suite)
          }
          return written.map { Unmanaged.passRetained($0).toOpaque() }
        },
        copyAll.replaced { names, suite, user, host in
          let stored = DefaultsHooks.copyAll.original(names, suite, user, host)
          guard names == nil, let world = World.current else { return stored }
          return DefaultsHooks.merge(world, into: stored, suite: DefaultsHooks.string(suite))
        },
        save.replaced { World.current != nil || DefaultsHooks.save.original($0) },
      ]
    }

    static func works(in world: World) -> Bool {
      guard let store = UserDefaults(suiteName: "Tintype") else { return false }
      store.set("written", forKey: "trial")
      return world.defaults.count == 1 && store.string(forKey: "trial") == "written"
    }

    private static func merge(_ world: World, into stored: Pointer?, suite: String) -> Pointer {
      var merged: [String: Any] = [:]
      let known = stored.map { Unmanaged<NSDictionary>.fromOpaque($0).takeRetainedValue() }
      known?.enumerateKeysAndObjects { name, value, _ in
        merged[name as? String ?? ""] = value
      }
      for (key, value) in world.defaults where key.suite == suite { merged[key.name] = value }
      return Unmanaged.passRetained(NSDictionary(dictionary: merged)).toOpaque()
    }

    private static func key(_ name: Pointer, in suite: Pointer) -> World.DefaultsKey {
      World.DefaultsKey(suite: string(suite), name: string(name))
    }

    private static func string(_ text: Pointer) -> String {
      Unmanaged<NSString>.fromOpaque(text).takeUnretainedValue().substring(from: 0)
    }
  }
#endif
