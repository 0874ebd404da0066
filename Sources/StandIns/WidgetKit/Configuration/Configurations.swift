import ActivityKit
import AppIntents

/// A widget without settings.
public struct StaticConfiguration<Content: View>: WidgetConfiguration {
  public let body: _WidgetSettings

  public init<Provider: TimelineProvider>(
    kind: String, provider: Provider, @ViewBuilder content: @escaping (Provider.Entry) -> Content
  ) {
    body = _WidgetSettings(content: content)
  }
}

/// A widget whose settings are an intent.
public struct AppIntentConfiguration<Intent: WidgetConfigurationIntent, Content: View>: WidgetConfiguration {
  public let body: _WidgetSettings

  public init<Provider: AppIntentTimelineProvider>(
    kind: String, intent: Intent.Type = Intent.self, provider: Provider,
    @ViewBuilder content: @escaping (Provider.Entry) -> Content
  ) where Provider.Intent == Intent {
    body = _WidgetSettings(content: content)
  }
}

/// A Live Activity.
public struct ActivityConfiguration<Attributes: ActivityAttributes>: WidgetConfiguration {
  public let body: _WidgetSettings

  public init(
    for attributesType: Attributes.Type = Attributes.self,
    @ViewBuilder content: @escaping (ActivityViewContext<Attributes>) -> some View,
    dynamicIsland: @escaping (ActivityViewContext<Attributes>) -> DynamicIsland
  ) {
    body = _WidgetSettings(content: content)
  }
}

/// What a Live Activity's views are made from.
public struct ActivityViewContext<Attributes: ActivityAttributes> {
  public let attributes: Attributes
  public let state: Attributes.ContentState
  public let isStale: Bool = false
  public let activityID: String = "preview"
}
