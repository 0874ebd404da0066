import ActivityKit
import AppIntents

/// Declares a widget for `assertPreviews` to snapshot once for each entry.
@freestanding(declaration)
public macro Preview<W: Widget>(
  _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> W,
  @PreviewTimelineBuilder timeline: @escaping @MainActor () -> [any TimelineEntry]
) = #externalMacro(module: "TintypeMacros", type: "Preview")

/// Declares a widget for `assertPreviews` to snapshot with its provider's first entry.
@freestanding(declaration)
public macro Preview<W: Widget, Provider: TimelineProvider>(
  _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> W,
  timelineProvider: @escaping @MainActor () -> Provider
) = #externalMacro(module: "TintypeMacros", type: "Preview")

/// Declares a widget for `assertPreviews` to snapshot with its provider's first entry for an intent.
@freestanding(declaration)
public macro Preview<W: Widget, Provider: AppIntentTimelineProvider>(
  _ name: String? = nil, as family: WidgetFamily, using intent: Provider.Intent, widget: @escaping @MainActor () -> W,
  timelineProvider: @escaping @MainActor () -> Provider
) = #externalMacro(module: "TintypeMacros", type: "Preview")

/// Declares a Live Activity for `assertPreviews` to snapshot once for each state.
@freestanding(declaration)
public macro Preview<W: Widget, Attributes: ActivityAttributes>(
  _ name: String? = nil, as viewKind: ActivityPreviewViewKind, using attributes: Attributes,
  widget: @escaping @MainActor () -> W,
  @PreviewActivityBuilder<Attributes> contentStates: @escaping @MainActor () -> [Attributes.ContentState]
) = #externalMacro(module: "TintypeMacros", type: "Preview")

/// Builds a preview's entries from the statements of a closure.
@resultBuilder
public struct PreviewTimelineBuilder {
  public typealias Entries = [any TimelineEntry]

  public static func buildExpression(_ entry: some TimelineEntry) -> Entries { [entry] }
  public static func buildBlock(_ parts: Entries...) -> Entries { parts.flatMap { $0 } }
  public static func buildArray(_ parts: [Entries]) -> Entries { parts.flatMap { $0 } }
}

/// Builds a preview's states from the statements of a closure.
@resultBuilder
public struct PreviewActivityBuilder<Attributes: ActivityAttributes> {
  public typealias States = [Attributes.ContentState]

  public static func buildExpression(_ state: Attributes.ContentState) -> States { [state] }
  public static func buildBlock(_ parts: States...) -> States { parts.flatMap { $0 } }
  public static func buildArray(_ parts: [States]) -> States { parts.flatMap { $0 } }
}

/// Which of a Live Activity's views a preview shows.
public enum ActivityPreviewViewKind: Sendable {
  /// One of the island's presentations.
  public enum DynamicIslandPreviewViewState: Sendable { case compact, minimal, expanded }

  case content
  case dynamicIsland(DynamicIslandPreviewViewState)
}

/// What those macros expand to. A preview without a name takes its family's.
extension Preview {
  public init(
    _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> some Widget,
    @PreviewTimelineBuilder timeline: @escaping @MainActor () -> [any TimelineEntry]
  ) {
    self.init(name ?? family.description, eachOf: timeline) {
      WidgetView(widget().body.settings, family: family, entry: $0)
    }
  }

  public init<Provider: TimelineProvider>(
    _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> some Widget,
    timelineProvider: @escaping @MainActor () -> Provider
  ) {
    self.init(name ?? family.description, traits: .sizeThatFitsLayout) {
      let provider = timelineProvider()
      ProvidedWidgetView(settings: widget().body.settings, family: family, placeholder: provider.placeholder) {
        context in
        await withCheckedContinuation { continuation in
          provider.getTimeline(in: context, completion: ProvidedEntries.completion(resuming: continuation))
        }
      }
    }
  }

  public init<Provider: AppIntentTimelineProvider>(
    _ name: String? = nil, as family: WidgetFamily, using intent: Provider.Intent,
    widget: @escaping @MainActor () -> some Widget, timelineProvider: @escaping @MainActor () -> Provider
  ) {
    self.init(name ?? family.description, traits: .sizeThatFitsLayout) {
      let provider = Unshared(value: timelineProvider())
      ProvidedWidgetView(settings: widget().body.settings, family: family, placeholder: provider.value.placeholder) {
        await provider.entries(for: intent, in: $0)
      }
    }
  }

  /// The attributes are made inside the picture, as its states are, so that their dates are the picture's.
  public init<Attributes: ActivityAttributes>(
    _ name: String? = nil, as viewKind: ActivityPreviewViewKind,
    using attributes: @autoclosure @escaping @MainActor () -> Attributes,
    widget: @escaping @MainActor () -> some Widget,
    @PreviewActivityBuilder<Attributes> contentStates: @escaping @MainActor () -> [Attributes.ContentState]
  ) {
    self.init(name, eachOf: contentStates) { state in
      if case .dynamicIsland(let form) = viewKind {
        PlaceholderView(
          "Dynamic Island", fingerprint: "\(form) \(PlainValues.describe(state))", because: "is not drawn."
        )
        .frame(width: 240, height: 60)
      } else {
        LockScreenActivity(
          settings: widget().body.settings, context: ActivityViewContext(attributes: attributes(), state: state))
      }
    }
  }

  /// The items are made once to be counted, and again inside each picture, whose clock stands still.
  private init<Item>(
    _ name: String?, eachOf items: @escaping @MainActor () -> [Item],
    @ViewBuilder view: @escaping @MainActor (Item) -> some View
  ) {
    func picture(_ number: Int) -> AnyView {
      items().dropFirst(number - 1).first.map { AnyView(view($0)) } ?? AnyView(WidgetView.withoutEntries)
    }
    let count = items().count
    if count > 1 {
      self.init(name, traits: .sizeThatFitsLayout, arguments: Array(1...count)) { picture($0) }
    } else {
      self.init(name, traits: .sizeThatFitsLayout) { picture(1) }
    }
  }
}

/// A provider that only one task uses.
private struct Unshared<Provider: AppIntentTimelineProvider>: @unchecked Sendable {
  let value: Provider

  func entries(for intent: Provider.Intent, in context: TimelineProviderContext) async -> ProvidedEntries {
    ProvidedEntries(all: await value.timeline(for: intent, in: context).entries)
  }
}

/// A setting for the previews of a `PreviewProvider`.
public protocol PreviewContext {}

/// Draws a preview as a widget of some family.
public struct WidgetPreviewContext: PreviewContext {
  fileprivate let family: WidgetFamily

  public init(family: WidgetFamily) { self.family = family }
}

extension View {
  /// Draws this view as a widget.
  public func previewContext(_ context: WidgetPreviewContext) -> some View {
    modifier(WidgetFrame(family: context.family, settings: _WidgetSettings())).previewLayout(.sizeThatFits)
  }
}
