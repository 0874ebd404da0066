import TintypeStore
import TintypeUI

/// Takes a view through some steps, and checks a picture of it at the start and after each.
///
/// The report shows the pictures in order. The arguments are those of `assertSnapshots`.
///
/// ```swift
/// assertFlow(steps: [.type("Robin", into: "Recipient"), .tap("Send")]) { Order() }
/// ```
public func assertFlow(
  named name: String? = nil, matrix: SnapshotMatrix = .standard, layout: SnapshotLayout = .screen,
  steps: [SnapshotStep], tolerance: Tolerance = .exact, strict: Bool = false, record: RecordMode? = nil,
  fileID: StaticString = #fileID, filePath: StaticString = #filePath, function: String = #function, line: UInt = #line,
  @ViewBuilder view: @MainActor () -> some View
) {
  let caller = Caller(fileID: fileID, filePath: filePath, function: function, line: line)
  let assertion = PictureAssertion(
    matrix: matrix, layout: layout, steps: steps, tolerance: tolerance, isStrict: strict, record: record)
  caller.report(assertion.runFlow(caller.snapshotID(named: name), view: view))
}

extension PictureAssertion {
  /// Returns the failure's message, or nil when every picture passed. Each variant is played once, for all its steps.
  package func runFlow(_ id: SnapshotID, view: @MainActor () -> some View) -> String? {
    guard Worker.current == nil else { return nil }
    var checks: [SnapshotCheck] = []
    do {
      for moment in moments {
        var own = id
        own.moment = moment
        checks.append(try SnapshotCheck(own, environment: environment, record: record))
      }
    } catch {
      for check in checks { _ = check.finish() }
      return "\(error)"
    }
    let threads = JobThreads(jobCount: matrix.conditions.count * checks.count)
    var cuts = Cuts()
    for conditions in matrix.conditions {
      let owned = checks.indices.filter { checks[$0].owns(conditions.variant) }
      guard !owned.isEmpty else { continue }
      let (renderings, failure) = conditions.renderEach(view, layout: layout, steps: steps)
      let mayRecord = owned.contains { checks[$0].mayRecord(conditions.variant) }
      let repeats = mayRecord ? conditions.renderEach(view, layout: layout, steps: steps).0 : []
      for index in owned {
        if index < renderings.count {
          do {
            if index < repeats.count {
              try renderings[index].checkStable(against: repeats[index], tolerance: tolerance)
            }
            submit(cuts.adding(to: renderings[index]), of: conditions, to: checks[index], on: threads)
          } catch {
            checks[index].couldNotDraw(conditions.variant, because: "\(error)")
          }
        } else {
          let isFirst = !owned.contains { (renderings.count..<index).contains($0) }
          let reason = isFirst ? failure.map { "\($0)" } : nil
          checks[index].couldNotDraw(conditions.variant, because: reason ?? "The flow did not get this far.")
        }
      }
    }
    threads.finish()
    let failures = checks.compactMap { $0.finish() }
    return failures.isEmpty ? nil : failures.joined(separator: "\n\n")
  }

  /// Numbers have leading zeros, so that folders sort in the order of the steps.
  private var moments: [SnapshotID.Moment] {
    let width = max(2, String(steps.count).count)
    let names = ["start"] + steps.map { step in step.label.map { "\(step.verb) \($0)" } ?? step.verb }
    let titles = ["Start"] + steps.map(\.description)
    return names.indices.map { index in
      let number = String(repeating: "0", count: width - String(index).count) + String(index)
      return SnapshotID.Moment(name: "\(number) \(names[index])", title: titles[index])
    }
  }
}
