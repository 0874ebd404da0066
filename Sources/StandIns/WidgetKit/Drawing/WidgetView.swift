import Synchronization

/// A widget that shows one entry.
struct WidgetView: View {
  private let settings: _WidgetSettings
  private let family: WidgetFamily
  private let entry: any TimelineEntry

  init(_ settings: _WidgetSettings, family: WidgetFamily, entry: any TimelineEntry) {
    self.settings = settings
    self.family = family
    self.entry = entry
  }

  static var withoutEntries: some View { PlaceholderView("Widget", because: "has no entries. Give it at least one.") }

  static func mismatch(_ input: Any) -> some View {
    PlaceholderView("Widget", because: "cannot show a \(type(of: input)). Give its preview the type that it takes.")
  }

  var body: some View {
    let content = settings.content(entry) ?? AnyView(Self.mismatch(entry))
    (family == .accessoryInline ? AnyLayout(HStackLayout()) : AnyLayout(VStackLayout())) { content }
      .modifier(WidgetFrame(family: family, settings: settings))
  }
}

/// What a provider gave. It has no further use for them.
struct ProvidedEntries: @unchecked Sendable {
  let all: [any TimelineEntry]

  /// A completion for a timeline of any entries. Only its first call counts.
  static func completion(resuming continuation: CheckedContinuation<ProvidedEntries, Never>)
    -> @Sendable (any AnyTimeline) -> Void
  {
    let waiting = Mutex<CheckedContinuation<ProvidedEntries, Never>?>(continuation)
    return { timeline in waiting.withLock { $0.take() }?.resume(returning: ProvidedEntries(all: timeline.anyEntries)) }
  }
}

protocol AnyTimeline {
  var anyEntries: [any TimelineEntry] { get }
}

extension Timeline: AnyTimeline {
  var anyEntries: [any TimelineEntry] { entries }
}

/// A widget that shows its provider's first entry, and its redacted placeholder until that has come.
struct ProvidedWidgetView: View {
  let settings: _WidgetSettings
  let family: WidgetFamily
  let placeholder: (TimelineProviderContext) -> any TimelineEntry
  let load: @MainActor (TimelineProviderContext) async -> ProvidedEntries

  @Environment(\.screenSize) private var screen: CGSize
  @State private var entries: ProvidedEntries?

  init(
    settings: _WidgetSettings, family: WidgetFamily,
    placeholder: @escaping (TimelineProviderContext) -> any TimelineEntry,
    load: @escaping @MainActor (TimelineProviderContext) async -> ProvidedEntries
  ) {
    self.settings = settings
    self.family = family
    self.placeholder = placeholder
    self.load = load
  }

  var body: some View {
    let context = TimelineProviderContext(family: family, displaySize: family.size(onScreen: screen))
    if let first = entries?.all.first {
      WidgetView(settings, family: family, entry: first)
    } else if entries != nil {
      WidgetView.withoutEntries
    } else {
      WidgetView(settings, family: family, entry: placeholder(context)).redacted(reason: .placeholder)
        .task { entries = await load(context) }
    }
  }
}
