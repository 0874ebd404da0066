import TestBasics
import TestViews
import TintypeUI
import XCTest

/// A random hierarchy, whose views depend on a few numbers by every way that data can reach a view.
private indirect enum Plan {
  case leaf(Int)
  case stack([Plan])
  case choice(Int, Plan, Plan)
  case rows(Int, Plan)
  case wrapped(Int, kind: Int, Plan)

  static let numberCount = 4

  static func random(depth: Int, using random: inout SeededRandom) -> Plan {
    let number = Int.random(in: 0..<numberCount, using: &random)
    switch depth == 0 ? 0 : Int.random(in: 1..<7, using: &random) {
    case 0: return .leaf(number)
    case 1: return .stack((0..<3).map { _ in .random(depth: depth - 1, using: &random) })
    case 2: return .choice(number, .random(depth: depth - 1, using: &random), .random(depth: depth - 1, using: &random))
    case 3: return .rows(number, .random(depth: depth - 1, using: &random))
    default:
      return .wrapped(number, kind: .random(in: 0..<10, using: &random), .random(depth: depth - 1, using: &random))
    }
  }
}

@Observable
private final class Observed {
  var number = 0
}

private final class Announced: ObservableObject {
  @Published var number = 0
}

private enum NumberKey: EnvironmentKey {
  static let defaultValue = 0
}

extension EnvironmentValues {
  fileprivate var number: Int {
    get { self[NumberKey.self] }
    set { self[NumberKey.self] = newValue }
  }
}

private struct Framed: ViewModifier {
  let inset: Int

  func body(content: Content) -> some View { HStack { content }.padding(CGFloat(inset)).border(.red) }
}

private struct Planned: View {
  let plan: Plan
  @Binding var bound: Int
  @Environment(\.number) private var inherited
  @Environment(Observed.self) private var observed
  @EnvironmentObject private var announced: Announced

  private func value(_ number: Int) -> Int {
    switch number {
    case 0: bound
    case 1: inherited
    case 2: observed.number
    default: announced.number
    }
  }

  private func child(_ plan: Plan) -> AnyView { AnyView(Planned(plan: plan, bound: $bound)) }

  var body: some View {
    switch plan {
    case .leaf(let number): Text(verbatim: "\(number):\(value(number))")
    case .stack(let plans): VStack { ForEach(plans.indices, id: \.self) { child(plans[$0]) } }
    case .choice(let number, let first, let second): if value(number) < 2 { child(first) } else { child(second) }
    case .rows(let number, let plan):
      ForEach((0..<value(number) % 3).reversed(), id: \.self) { row in
        Text(verbatim: "row \(row) of \(value(number))")
        child(plan)
      }
    case .wrapped(let number, let kind, let plan): AnyView(wrap(child(plan), kind: kind, number: number))
    }
  }

  private func wrap(_ view: AnyView, kind: Int, number: Int) -> any View {
    switch kind {
    case 0: view.id(value(number))
    case 1: view.modifier(Framed(inset: value(number)))
    case 2: view.environment(\.number, value(number) + 1)
    case 3: GeometryReader { _ in view.padding(CGFloat(value(number))) }.frame(height: 40)
    case 4: ForEach(subviews: view) { $0.opacity(value(number) == 0 ? 0.5 : 1) }
    case 5: List { view }.frame(height: 200)
    case 6: NavigationStack { GeometryReader { _ in VStack { view }.navigationTitle("\(value(number))") } }
    case 7: Button(action: {}, label: { view }).disabled(value(number) == 1)
    case 8:
      ViewThatFits(in: .horizontal) {
        Text("wide").frame(width: 150 * CGFloat(value(number)))
        VStack { view }
      }
    default:
      TabView(selection: .constant(value(number) % 2)) {
        VStack { view }.tabItem { child(.leaf(number)) }.tag(0)
        child(.leaf(number)).tabItem { Text("Other") }.tag(1)
      }
    }
  }
}

private struct Root: View {
  let plan: Plan
  let changes: [(number: Int, value: Int)]
  @State private var bound: Int
  @State private var inherited: Int
  @State private var observed = Observed()
  @StateObject private var announced: Announced

  init(_ plan: Plan, values: [Int], changes: [(number: Int, value: Int)] = []) {
    self.plan = plan
    self.changes = changes
    _bound = State(initialValue: values[0])
    _inherited = State(initialValue: values[1])
    let object = Announced()
    object.number = values[3]
    _announced = StateObject(wrappedValue: object)
    observed.number = values[2]
  }

  var body: some View {
    VStack { Planned(plan: plan, bound: $bound) }.frame(width: 300, height: 600)
      .environment(\.number, inherited).environment(observed).environmentObject(announced)
      .task {
        for change in changes {
          try? await Task.sleep(for: .milliseconds(100))
          switch change.number {
          case 0: bound = change.value
          case 1: inherited = change.value
          case 2: observed.number = change.value
          default: announced.number = change.value
          }
        }
      }
  }
}

@MainActor
final class SettlingTests: XCTestCase {
  func testATreeThatSettlesAfterChangesEqualsOneBuiltInThatState() async throws {
    for seed in 0..<UInt64(80 * mutationFactor) {
      var random = SeededRandom(seed: seed)
      let plan = Plan.random(depth: 4, using: &random)
      let first = (0..<Plan.numberCount).map { _ in Int.random(in: 0..<4, using: &random) }
      let changes = (0..<6).map { _ in
        (number: Int.random(in: 0..<Plan.numberCount, using: &random), value: Int.random(in: 0..<4, using: &random))
      }
      let last = changes.reduce(into: first) { $0[$1.number] = $1.value }
      let changed = try Drawn { Root(plan, values: first, changes: changes) }
      let fresh = try Drawn { Root(plan, values: last) }
      XCTAssertEqual(changed.texts, fresh.texts, "Seed \(seed)")
      XCTAssertTrue(changed.tree == fresh.tree, "Seed \(seed)")
      XCTAssertEqual(changed.diagnostics, fresh.diagnostics, "Seed \(seed)")
    }
  }

  func testEachRowKeepsItsStateForExactlyAsLongAsItStays() async throws {
    for seed in 0..<UInt64(30 * mutationFactor) {
      var random = SeededRandom(seed: seed)
      let lists = (0..<6).map { _ in
        (0..<6).filter { _ in Int.random(in: 0..<4, using: &random) > 0 }.shuffled(using: &random)
      }
      let drawn = try Drawn {
        Stages(count: lists.count) { stage in ForEach(lists[stage], id: \.self) { _ in Remembering(name: "\(stage)") } }
      }
      let arrivals = lists[5].map { row in lists.lastIndex { !$0.contains(row) }.map { $0 + 1 } ?? 0 }
      XCTAssertEqual(drawn.texts, arrivals.map { "5=\($0)" }, "Seed \(seed)")
    }
  }
}
