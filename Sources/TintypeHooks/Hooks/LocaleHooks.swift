#if os(Linux)
  import Foundation

  /// The current locale, calendar and time zone are the picture's.
  enum LocaleHooks: HookFamily {
    private struct GetLocale { let call: () -> Locale }
    private struct GetLanguages { let call: () -> [String] }
    private struct GetCalendar { let call: () -> Calendar }
    private struct MakeCalendar { let call: (Calendar.Identifier) -> Calendar }
    private struct GetZone { let call: () -> TimeZone }
    private struct GetDefaultZone { let call: () -> TimeZone? }
    private typealias CopyZone = @convention(c) () -> Pointer?

    static let subject: String = "the locale and the time zone"

    private static let module: String = "$s20FoundationEssentials"
    private static let locale: Import<GetLocale> = Import(module + "6LocaleV7currentACvgZ")
    private static let liveLocale: Import<GetLocale> = Import(module + "6LocaleV19autoupdatingCurrentACvgZ")
    private static let languages: Import<GetLanguages> = Import(module + "6LocaleV18preferredLanguagesSaySSGvgZ")
    private static let calendar: Import<GetCalendar> = Import(module + "8CalendarV7currentACvgZ")
    private static let liveCalendar: Import<GetCalendar> = Import(module + "8CalendarV19autoupdatingCurrentACvgZ")
    private static let newCalendar: Import<MakeCalendar> = Import(
      module + "8CalendarV10identifierA2C10IdentifierOh_tcfC")
    private static let zone: Import<GetZone> = Import(module + "8TimeZoneV7currentACvgZ")
    private static let liveZone: Import<GetZone> = Import(module + "8TimeZoneV19autoupdatingCurrentACvgZ")
    private static let defaultZone: Import<GetDefaultZone> = Import(module + "8TimeZoneV7defaultACSgvgZ")
    private static let coreDefaultZone: Import<CopyZone> = Import("CFTimeZoneCopyDefault")
    private static let coreSystemZone: Import<CopyZone> = Import("CFTimeZoneCopySystem")

    static func prepare() -> [Replacement?] {
      let zoned = MakeCalendar { identifier in
        var calendar = LocaleHooks.newCalendar.original.call(identifier)
        if let world = World.current { calendar.timeZone = world.timeZone }
        return calendar
      }
      let spoken = GetLanguages {
        World.current.map { [$0.locale.identifier(.bcp47)] } ?? LocaleHooks.languages.original.call()
      }
      return [
        locale.replaced(by: GetLocale { World.current?.locale ?? LocaleHooks.locale.original.call() }),
        liveLocale.replaced(by: GetLocale { World.current?.locale ?? LocaleHooks.liveLocale.original.call() }),
        languages.replaced(by: spoken),
        calendar.replaced(by: GetCalendar { World.current?.calendar ?? LocaleHooks.calendar.original.call() }),
        liveCalendar.replaced(by: GetCalendar { World.current?.calendar ?? LocaleHooks.liveCalendar.original.call() }),
        newCalendar.replaced(by: zoned),
        zone.replaced(by: GetZone { World.current?.timeZone ?? LocaleHooks.zone.original.call() }),
        liveZone.replaced(by: GetZone { World.current?.timeZone ?? LocaleHooks.liveZone.original.call() }),
        defaultZone.replaced(by: GetDefaultZone { World.current?.timeZone ?? LocaleHooks.defaultZone.original.call() }),
        coreDefaultZone.replaced { World.current?.copyOfZone() ?? LocaleHooks.coreDefaultZone.original() },
        coreSystemZone.replaced { World.current?.copyOfZone() ?? LocaleHooks.coreSystemZone.original() },
      ]
    }

    static func works(in world: World) -> Bool {
      Locale.current == world.locale && Locale.autoupdatingCurrent == world.locale
        && TimeZone.autoupdatingCurrent == world.timeZone && Calendar.current.locale == world.locale
    }
  }

  extension World {
    private static let makeZone: Import<@convention(c) (Pointer?, Pointer, Bool) -> Pointer?> = Import(
      "CFTimeZoneCreateWithName")

    fileprivate var calendar: Calendar {
      if let madeCalendar { return madeCalendar }
      var calendar = Calendar(identifier: .gregorian)
      calendar.locale = locale
      calendar.timeZone = timeZone
      madeCalendar = calendar
      return calendar
    }

    /// The zone as Core Foundation has it, which is where the older formatters look.
    fileprivate func copyOfZone() -> Pointer? {
      let name = NSString(string: timeZone.identifier)
      return withExtendedLifetime(name) { Self.makeZone.original(nil, Unmanaged.passUnretained(name).toOpaque(), true) }
    }
  }
#endif
