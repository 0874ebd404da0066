/// How iOS colours a widget.
public enum WidgetRenderingMode: Hashable, Sendable { case fullColor, accented, vibrant }

/// How an image is coloured in an accented widget.
public enum WidgetAccentedRenderingMode: Hashable, Sendable {
  case accented, accentedDesaturated, desaturated, fullColor
}

/// The widget that a view is in.
struct WidgetSurroundings: EnvironmentKey {
  static var defaultValue: WidgetSurroundings { WidgetSurroundings() }

  var family: WidgetFamily = .systemMedium
  var margins: EdgeInsets = EdgeInsets()
  var renderingMode: WidgetRenderingMode = .fullColor
  var showsBackground: Bool = true
}

extension EnvironmentValues {
  var widget: WidgetSurroundings {
    get { self[WidgetSurroundings.self] }
    set { self[WidgetSurroundings.self] = newValue }
  }

  public var widgetFamily: WidgetFamily { widget.family }
  public var widgetContentMargins: EdgeInsets { widget.margins }
  public var showsWidgetContainerBackground: Bool { widget.showsBackground }
  public var showsWidgetLabel: Bool { false }
  public var isActivityFullscreen: Bool { false }

  public var widgetRenderingMode: WidgetRenderingMode {
    get { widget.renderingMode }
    set { widget.renderingMode = newValue }
  }
}

/// These change nothing in a widget in full colour on an iPhone or an iPad.
extension View {
  public func widgetURL(_ url: URL?) -> some View { self }
  public func widgetAccentable(_ accentable: Bool = true) -> some View { self }
  public func invalidatableContent(_ invalidatable: Bool = true) -> some View { self }
  public func widgetCurvesContent(_ curves: Bool = true) -> some View { self }
  public func widgetLabel(_ titleKey: LocalizedStringKey) -> some View { self }
  @_disfavoredOverload public func widgetLabel(_ title: some StringProtocol) -> some View { self }
  public func widgetLabel(@ViewBuilder label: () -> some View) -> some View { self }
  public func activitySystemActionForegroundColor(_ color: Color?) -> some View { self }
}

extension Image {
  /// Changes nothing, since no widget is drawn accented.
  public func widgetAccentedRenderingMode(_ mode: WidgetAccentedRenderingMode?) -> some View { self }
}

/// The faint plate behind a widget on the Lock Screen.
public struct AccessoryWidgetBackground: View {
  @Environment(\.widgetFamily) private var family: WidgetFamily

  public init() {}

  public var body: some View {
    (family == .accessoryCircular ? AnyShape(Circle()) : AnyShape(Rectangle())).fill(WidgetLook.accessoryPlate)
  }
}
