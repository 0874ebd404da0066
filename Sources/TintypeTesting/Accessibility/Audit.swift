import TintypeAudit
import TintypeBase
import TintypeScene
import TintypeStore
import TintypeUI

/// Takes a view through a matrix, and gathers each fault's variants into one finding.
struct Audit {
  struct Entry {
    var finding: AccessibilityFinding
    /// In the worst variant.
    var fault: Fault
    var screen: Screen
  }

  struct Failure: Error, CustomStringConvertible {
    var description: String
    var isOfStep: Bool = false
  }

  private struct Sighting {
    var fault: Fault
    var variant: Int
  }

  /// A long list repeats one fault in every row, and its first pictures say all there is to say.
  private static let picturesPerRule: Int = 20

  var matrix: SnapshotMatrix = .audit
  var layout: SnapshotLayout = .component
  var steps: [SnapshotStep] = []
  var minimumTargetSize: CGFloat = 24
  var waivers: [AccessibilityRule: String] = [:]

  /// Notes the findings in the run's results. Returns the failure's message, or nil when there is no error.
  func assert(_ id: SnapshotID, environment: [String: String], view: @MainActor () -> some View) -> String? {
    guard Worker.current == nil else { return nil }
    do {
      let check = try SnapshotCheck(id, environment: environment)
      guard check.ownsAudit else { return check.finish() }
      do {
        let entries = try run(id, view: view)
        var counts: [AccessibilityRule: Int] = [:]
        check.audit(entries.map(\.finding.stored)) { index in
          let entry = entries[index]
          counts[entry.fault.rule, default: 0] += 1
          return counts[entry.fault.rule, default: 0] > Self.picturesPerRule
            ? nil : entry.screen.picture(of: entry.fault)
        }
      } catch {
        check.couldNotAudit(because: "\(error)")
      }
      return check.finish()
    } catch {
      return "\(error)"
    }
  }

  /// The findings, failures first.
  func run(_ id: SnapshotID, view: @MainActor () -> some View) throws(Failure) -> [Entry] {
    let all = matrix.conditions
    try validate(variantCount: all.count)
    var renderings: [String: Rendering] = [:]
    func render(_ conditions: Conditions) throws(Failure) -> Rendering {
      let name = conditions.variant.name
      if let known = renderings[name] { return known }
      do {
        let rendering = try conditions.render(view, layout: layout, steps: steps, isAudited: true)
        DiagnosticPrinter.print(rendering.diagnostics, at: id)
        renderings[name] = rendering
        return rendering
      } catch {
        throw Failure(description: "Cannot audit \(name). \(error)", isOfStep: error is StepFailure)
      }
    }
    let results = Locked<[Int: [Fault]]>([:])
    let workers = JobThreads(jobCount: all.count)
    var screens: [Screen] = []
    do {
      defer { workers.finish() }
      for (index, conditions) in all.enumerated() {
        let rendering = try render(conditions)
        let screen = Screen(
          tree: rendering.tree, list: rendering.displayList, scale: rendering.scale, settings: settings(for: conditions)
        )
        var otherSize: (tree: ViewRecord, isLarger: Bool)?
        if let other = companion(of: conditions) {
          do throws(Failure) {
            otherSize = (try render(other).tree, other.textSize > .large)
          } catch {
            // A step need only work in the sizes that were asked for.
            guard error.isOfStep else { throw error }
          }
        }
        screens.append(screen)
        workers.add { [otherSize] in
          let faults = screen.faults(comparedWith: otherSize)
          results.withLock { $0[index] = faults }
        }
      }
    }
    return gather(results.withLock { $0 }, screens: screens, names: all.map(\.variant.name))
  }

  private func validate(variantCount: Int) throws(Failure) {
    if variantCount == 0 {
      throw Failure(description: "Nothing was audited: the matrix is empty. Give each axis at least one value.")
    }
    if !(minimumTargetSize > 0 && minimumTargetSize.isFinite) {
      throw Failure(
        description: "minimumTargetSize is \(minimumTargetSize). Give a length in points, such as 24 or 44.")
    }
    for rule in AccessibilityRule.allCases where waivers[rule]?.allSatisfy(\.isWhitespace) == true {
      throw Failure(description: "The waiver of \(rule.rawValue) has no reason. Say why, for the report to show.")
    }
  }

  /// The variant that shows what grows: the default text size, or the largest if the matrix has none above it.
  private func companion(of conditions: Conditions) -> Conditions? {
    guard conditions.textSize > .large || !matrix.textSizes.contains(where: { $0 > .large }) else { return nil }
    var other = conditions
    other.textSize = conditions.textSize > .large ? .large : .accessibility5
    other.legibilityWeight = .regular
    return other
  }

  private func settings(for conditions: Conditions) -> Screen.Settings {
    var settings = Screen.Settings(width: conditions.device.screen(conditions.orientation).size.width)
    settings.isRightToLeft = conditions.layoutDirection == .rightToLeft
    settings.vision = conditions.colorVision
    settings.minimumTargetSize = minimumTargetSize
    settings.stockColors = StockColors(in: conditions.stage(for: layout).environment)
    return settings
  }

  private func gather(_ faults: [Int: [Fault]], screens: [Screen], names: [String]) -> [Entry] {
    var places = [Fault.Identity: Int]()
    var groups = [[Sighting]]()
    for variant in screens.indices {
      for fault in faults[variant] ?? [] {
        let place = places[fault.identity] ?? groups.count
        if place == groups.count { groups.append([]) }
        places[fault.identity] = place
        if groups[place].last?.variant != variant { groups[place].append(Sighting(fault: fault, variant: variant)) }
      }
    }
    let entries = groups.map { group in
      let worst = group.reduce(group[0]) { $1.fault.extent > $0.fault.extent ? $1 : $0 }
      let fault = worst.fault
      let others = group.map(\.variant).filter { $0 != worst.variant }
      let finding = AccessibilityFinding(
        rule: fault.rule, severity: fault.isWarning ? .warning : .error, view: fault.view,
        frame: CGRect(x: fault.frame.x, y: fault.frame.y, width: fault.frame.width, height: fault.frame.height),
        variants: ([worst.variant] + others).map { names[$0] }, measured: fault.measured, criterion: fault.criterion,
        remedy: fault.remedy, waiver: fault.waiver ?? waivers[fault.rule])
      return Entry(finding: finding, fault: fault, screen: screens[worst.variant])
    }
    let ordered = AccessibilityRule.allCases.flatMap { rule in entries.filter { $0.fault.rule == rule } }
    return ordered.filter(\.finding.isFailure) + ordered.filter { !$0.finding.isFailure }
  }
}
