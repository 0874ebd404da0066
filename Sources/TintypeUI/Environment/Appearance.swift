import Foundation

/// The light or the dark appearance.
public enum ColorScheme: CaseIterable, Hashable, Sendable { case light, dark }

/// Whether Increase Contrast is on.
public enum ColorSchemeContrast: CaseIterable, Hashable, Sendable { case standard, increased }

/// Whether Bold Text is on.
public enum LegibilityWeight: Hashable, Sendable { case regular, bold }

/// The direction in which rows of views run.
public enum LayoutDirection: CaseIterable, Hashable, Sendable { case leftToRight, rightToLeft }

/// How much room the window has along one axis.
public enum UserInterfaceSizeClass: Hashable, Sendable { case compact, regular }

/// The generation of iOS whose colours and controls are drawn.
@nonexhaustive public enum SystemLook: CaseIterable, Hashable, Sendable {
  /// iOS 15 to 18.
  case iOS18
  /// The redesign of iOS 26, which is the default.
  case iOS26
}

/// Whether something shows.
public enum Visibility: CaseIterable, Hashable, Sendable { case automatic, visible, hidden }

enum PreferredColorScheme: PreferenceKey {
  static func reduce(value: inout ColorScheme?, nextValue: () -> ColorScheme?) { value = value ?? nextValue() }
}

/// The device and the person's settings, beyond the values that most nodes read.
struct DeviceSettings: EnvironmentGroup {
  var horizontalSizeClass: UserInterfaceSizeClass? = .compact
  var verticalSizeClass: UserInterfaceSizeClass? = .regular
  var screenSize: CGSize = CGSize(width: 393, height: 852)
  var screenSafeArea: EdgeInsets = EdgeInsets()
  var locale: Locale = Locale(identifier: "en_US")
  var timeZone: TimeZone = .gmt
  var calendar: Calendar = Calendar(identifier: .gregorian)
}

extension EnvironmentValues {
  /// Pixels per point.
  public var displayScale: CGFloat {
    get { common.displayScale }
    set { common.displayScale = newValue }
  }

  /// The size of a pixel, in points.
  public var pixelLength: CGFloat { 1 / displayScale }

  /// The light or the dark appearance.
  public var colorScheme: ColorScheme {
    get { common.colorScheme }
    set { common.colorScheme = newValue }
  }

  /// Whether Increase Contrast is on. Unlike SwiftUI's, it can be set.
  public var colorSchemeContrast: ColorSchemeContrast {
    get { common.contrast }
    set { common.contrast = newValue }
  }

  /// The spelling that sets the contrast in SwiftUI's previews.
  public var _colorSchemeContrast: ColorSchemeContrast {
    get { colorSchemeContrast }
    set { colorSchemeContrast = newValue }
  }

  /// The generation of iOS whose colours and controls are drawn. This value is Tintype's own.
  public var systemLook: SystemLook {
    get { common.look }
    set { common.look = newValue }
  }

  /// Whether Bold Text is on.
  public var legibilityWeight: LegibilityWeight? {
    get { common.legibilityWeight }
    set { common.legibilityWeight = newValue }
  }

  /// The direction in which rows of views run.
  public var layoutDirection: LayoutDirection {
    get { common.layoutDirection }
    set { common.layoutDirection = newValue }
  }

  /// Whether controls respond.
  public var isEnabled: Bool {
    get { common.isEnabled }
    set { common.isEnabled = newValue }
  }

  /// How much room the window has across.
  public var horizontalSizeClass: UserInterfaceSizeClass? {
    get { self[DeviceSettings.self].horizontalSizeClass }
    set { self[DeviceSettings.self].horizontalSizeClass = newValue }
  }

  /// How much room the window has from top to bottom.
  public var verticalSizeClass: UserInterfaceSizeClass? {
    get { self[DeviceSettings.self].verticalSizeClass }
    set { self[DeviceSettings.self].verticalSizeClass = newValue }
  }

  /// The locale for strings, numbers and dates. It is `en_US` unless set, never the host's.
  public var locale: Locale {
    get { self[DeviceSettings.self].locale }
    set { self[DeviceSettings.self].locale = newValue }
  }

  /// The time zone for dates. It is GMT unless set, never the host's.
  public var timeZone: TimeZone {
    get { self[DeviceSettings.self].timeZone }
    set { self[DeviceSettings.self].timeZone = newValue }
  }

  /// The calendar for dates. It is the Gregorian one unless set, never the host's.
  public var calendar: Calendar {
    get {
      let settings = self[DeviceSettings.self]
      var calendar = settings.calendar
      calendar.timeZone = settings.timeZone
      calendar.locale = settings.locale
      return calendar
    }
    set { self[DeviceSettings.self].calendar = newValue }
  }

  package var screenSafeArea: EdgeInsets {
    get { self[DeviceSettings.self].screenSafeArea }
    set { self[DeviceSettings.self].screenSafeArea = newValue }
  }

  package var screenSize: CGSize {
    get { self[DeviceSettings.self].screenSize }
    set { self[DeviceSettings.self].screenSize = newValue }
  }
}

extension View {
  /// Sets the appearance of this view and those inside it.
  public func colorScheme(_ colorScheme: ColorScheme) -> some View { environment(\.colorScheme, colorScheme) }

  /// Sets the appearance of the whole picture, while this view shows. Of two siblings, the first decides.
  public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
    transformPreference(PreferredColorScheme.self) { $0 = colorScheme ?? $0 }
  }

  /// Disables the controls inside. A view inside cannot enable them again.
  public func disabled(_ disabled: Bool) -> some View {
    changingEnvironment { $0.isEnabled = $0.isEnabled && !disabled }
  }
}
