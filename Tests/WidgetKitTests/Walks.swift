import ActivityKit
import AppIntents
import WidgetKit

struct Walk: TimelineEntry {
  var date = Date.now
  var steps: Int
}

struct WalkProvider: TimelineProvider {
  var answers = true

  func placeholder(in context: Context) -> Walk { Walk(steps: 0) }
  func getSnapshot(in context: Context, completion: @escaping (Walk) -> Void) { completion(Walk(steps: 1)) }

  func getTimeline(in context: Context, completion: @escaping (Timeline<Walk>) -> Void) {
    if answers { completion(Timeline(entries: [Walk(steps: Int(context.displaySize.width))], policy: .atEnd)) }
  }
}

struct WalkView: View {
  let walk: Walk

  @Environment(\.widgetFamily) private var family

  var body: some View {
    content.containerBackground(for: .widget) { Color.green.opacity(0.25) }
  }

  @ViewBuilder private var content: some View {
    switch family {
    case .accessoryInline: Label("\(walk.steps) steps", systemImage: "star.fill")
    case .accessoryCircular:
      ZStack {
        AccessoryWidgetBackground()
        Text("\(walk.steps)").minimumScaleFactor(0.3).padding(8)
      }
    default:
      VStack(alignment: .leading) {
        Text(walk.date, format: .dateTime.year()).font(.caption)
        Text("\(walk.steps)").font(.title.bold())
        if family != .accessoryRectangular { Button("Reset", intent: GoalIntent()) }
      }
      .minimumScaleFactor(0.3).lineLimit(1)
      .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
    }
  }
}

struct WalkWidget: Widget {
  var body: some WidgetConfiguration {
    StaticConfiguration(kind: "Walk", provider: WalkProvider()) { WalkView(walk: $0) }
      .configurationDisplayName("Walk").description("Today's steps")
  }
}

enum Pace: String, AppEnum {
  case slow, fast

  static let typeDisplayRepresentation: TypeDisplayRepresentation = "Pace"
  static let caseDisplayRepresentations: [Pace: DisplayRepresentation] = [.slow: "Slow", .fast: "Fast"]
}

struct GoalIntent: WidgetConfigurationIntent {
  static let title: LocalizedStringResource = "Goal"
  static let description = IntentDescription("Choose a goal.")

  @Parameter(title: "Steps", default: 500) var steps: Int
  @Parameter(title: "Pace") var pace: Pace?

  static var parameterSummary: some ParameterSummary {
    When(\.$pace, .equalTo, .fast) {
      Summary("Walk \(\.$steps)") { \.$pace }
    } otherwise: {
      Summary {
        \.$steps
        \.$pace
      }
    }
  }
}

struct CountIntent: AppIntent {
  static let title: LocalizedStringResource = "Count"

  @Dependency(key: "Count") private var count: Int

  func perform() async throws -> some IntentResult & ReturnsValue<Int> & ProvidesDialog {
    .result(value: count, dialog: "There are \(count).")
  }
}

struct GoalProvider: AppIntentTimelineProvider {
  func placeholder(in context: Context) -> Walk { Walk(steps: 0) }
  func snapshot(for goal: GoalIntent, in context: Context) async -> Walk { Walk(steps: 1) }

  func timeline(for goal: GoalIntent, in context: Context) async -> Timeline<Walk> {
    try? await Task.sleep(for: .seconds(1))
    return Timeline(entries: [Walk(steps: goal.pace == nil ? goal.steps : 0)], policy: .never)
  }
}

struct GoalWidget: Widget {
  var body: some WidgetConfiguration {
    AppIntentConfiguration(kind: "Goal", intent: GoalIntent.self, provider: GoalProvider()) { WalkView(walk: $0) }
      .contentMarginsDisabled().supportedFamilies([.systemSmall])
  }
}

struct Delivery: ActivityAttributes {
  struct ContentState: Codable, Hashable { var minutes: Int }

  var dish: String
}

struct DeliveryActivity: Widget {
  var body: some WidgetConfiguration {
    ActivityConfiguration(for: Delivery.self) { context in
      Text("\(context.attributes.dish) in \(context.state.minutes) min").padding()
        .activityBackgroundTint(.orange)
    } dynamicIsland: { context in
      DynamicIsland {
        DynamicIslandExpandedRegion(.leading) { Text(context.attributes.dish) }
        DynamicIslandExpandedRegion(.trailing) { Text("\(context.state.minutes)") }
      } compactLeading: {
        Text("D")
      } compactTrailing: {
      } minimal: {
      }
      .keylineTint(.orange)
    }
  }
}

struct AllWidgets: WidgetBundle {
  var body: some Widget {
    WalkWidget()
    GoalWidget()
    if #available(iOS 16.1, *) { DeliveryActivity() }
  }
}

#Preview(as: .systemSmall) {
  WalkWidget()
} timeline: {
  Walk(steps: 10)
  Walk(steps: 20)
}

#Preview("Provided", as: .systemMedium) {
  WalkWidget()
} timelineProvider: {
  let provider = WalkProvider()
  return provider
}

#Preview("Goal", as: .systemLarge, using: GoalIntent()) {
  GoalWidget()
} timelineProvider: {
  GoalProvider()
}

#Preview("Delivery", as: .content, using: Delivery(dish: "Soup")) {
  DeliveryActivity()
} contentStates: {
  Delivery.ContentState(minutes: 5)
}

struct Walk_Previews: PreviewProvider {
  static var previews: some View {
    Group {
      WalkView(walk: Walk(steps: 7)).previewDisplayName("Seven")
      WalkView(walk: Walk(steps: 8)).previewDisplayName("Eight")
    }
    .previewContext(WidgetPreviewContext(family: .accessoryRectangular))
  }
}
