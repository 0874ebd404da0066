#if os(Linux)
  import Foundation

  /// Inside a preview the environment has the variable that Xcode sets, by which apps choose their sample data.
  enum PreviewHooks: HookFamily {
    private typealias Entry = UnsafeMutablePointer<CChar>?

    static let subject: String = "XCODE_RUNNING_FOR_PREVIEWS"

    private nonisolated(unsafe) static let entry: Entry = strdup(subject + "=1")
    private static let readOne: Import<@convention(c) (UnsafePointer<CChar>) -> Entry> = Import("getenv")
    private static let readAll: Import<@convention(c) () -> UnsafeMutablePointer<Entry>?> = Import(
      "_platform_shims_get_environ")

    static func prepare() -> [Replacement?] {
      [
        readOne.replaced { name in
          guard World.current?.isPreview == true, strcmp(name, PreviewHooks.subject) == 0 else {
            return PreviewHooks.readOne.original(name)
          }
          return PreviewHooks.entry.map { $0 + strlen(name) + 1 }
        },
        readAll.replaced {
          let real = PreviewHooks.readAll.original()
          guard let world = World.current, world.isPreview, let real else { return real }
          let entries = [PreviewHooks.entry] + (0...).lazy.map { real[$0] }.prefix { $0 != nil } + [nil]
          let list = UnsafeMutableBufferPointer<Entry>.allocate(capacity: entries.count)
          _ = list.initialize(from: entries)
          world.previewEnvironment?.deallocate()
          world.previewEnvironment = list.baseAddress
          return list.baseAddress
        },
      ]
    }

    static func works(in world: World) -> Bool {
      world.isPreview = true
      return ProcessInfo.processInfo.environment[subject] == "1"
    }
  }
#endif
