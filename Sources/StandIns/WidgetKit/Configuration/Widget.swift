@_exported import SwiftUI

/// A widget or a Live Activity, which a preview can draw.
@MainActor @preconcurrency
public protocol Widget {
  associatedtype Body: WidgetConfiguration

  @MainActor @preconcurrency init()
  @MainActor @preconcurrency var body: Body { get }
}

/// The widgets of one extension. It compiles, and is never run.
@MainActor @preconcurrency
public protocol WidgetBundle {
  associatedtype Body: Widget

  @MainActor @preconcurrency init()
  @WidgetBundleBuilder @MainActor @preconcurrency var body: Body { get }
}

/// Builds a bundle from the statements of a closure.
@resultBuilder
public struct WidgetBundleBuilder {
  public static func buildBlock(_ widgets: any Widget...) -> _Widgets { _Widgets() }
  public static func buildOptional(_ widget: _Widgets?) -> _Widgets { _Widgets() }
  public static func buildLimitedAvailability(_ widget: _Widgets) -> _Widgets { widget }
}

/// What a bundle's builder gives.
public struct _Widgets: Widget {
  public nonisolated init() {}

  public var body: some WidgetConfiguration { EmptyWidgetConfiguration() }
}

/// What a widget shows, and how.
@MainActor @preconcurrency
public protocol WidgetConfiguration {
  associatedtype Body: WidgetConfiguration

  @MainActor @preconcurrency var body: Body { get }
}

/// The configuration that all others come down to.
public struct _WidgetSettings: WidgetConfiguration {
  /// The view for an entry, or for an activity's context. Nil if that is of another type than the widget's.
  var content: (Any) -> AnyView? = { _ in nil }
  var families: [WidgetFamily]?
  var hasMargins: Bool = true
  var isBackgroundRemovable: Bool = true

  public var body: _WidgetSettings { self }
}

extension _WidgetSettings {
  init<Input>(content: @escaping (Input) -> some View) {
    self.content = { ($0 as? Input).map { AnyView(content($0)) } }
  }
}

/// A configuration that shows nothing.
public struct EmptyWidgetConfiguration: WidgetConfiguration {
  public init() {}

  public var body: some WidgetConfiguration { _WidgetSettings() }
}

/// Each takes WidgetKit's arguments and means the same. Names and descriptions show only in iOS's widget gallery.
extension WidgetConfiguration {
  var settings: _WidgetSettings { self as? _WidgetSettings ?? body.settings }

  private func changing(_ change: (inout _WidgetSettings) -> Void) -> _WidgetSettings {
    var changed = settings
    change(&changed)
    return changed
  }

  public func supportedFamilies(_ families: [WidgetFamily]) -> some WidgetConfiguration {
    changing { $0.families = families }
  }

  public func contentMarginsDisabled() -> some WidgetConfiguration { changing { $0.hasMargins = false } }

  public func containerBackgroundRemovable(_ isRemovable: Bool = true) -> some WidgetConfiguration {
    changing { $0.isBackgroundRemovable = isRemovable }
  }

  public func configurationDisplayName(_ name: Text) -> some WidgetConfiguration { self }
  public func configurationDisplayName(_ nameKey: LocalizedStringKey) -> some WidgetConfiguration { self }
  @_disfavoredOverload
  public func configurationDisplayName(_ name: some StringProtocol) -> some WidgetConfiguration { self }

  public func description(_ description: Text) -> some WidgetConfiguration { self }
  public func description(_ descriptionKey: LocalizedStringKey) -> some WidgetConfiguration { self }
  @_disfavoredOverload
  public func description(_ description: some StringProtocol) -> some WidgetConfiguration { self }

  public func promptsForUserConfiguration() -> some WidgetConfiguration { self }

  public func disfavoredLocations(_ locations: [WidgetLocation], for families: [WidgetFamily])
    -> some WidgetConfiguration
  { self }
}

/// A place where a widget can be.
@nonexhaustive public enum WidgetLocation: Sendable {
  case homeScreen, lockScreen, standBy, iPhoneWidgetsOnMac, carPlay
}
