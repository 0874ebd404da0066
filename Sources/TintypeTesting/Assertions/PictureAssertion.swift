import Foundation
import TintypeBase
import TintypeDiff
import TintypeScene
import TintypeStore
import TintypeUI

/// Takes a view through a matrix: layout on the main actor, and the rest in parallel.
package struct PictureAssertion: Sendable {
  package var matrix: SnapshotMatrix
  package var layout: SnapshotLayout
  package var steps: [SnapshotStep]
  package var tolerance: Tolerance
  package var isStrict: Bool
  package var record: RecordMode?
  package var environment: [String: String]

  package init(
    matrix: SnapshotMatrix, layout: SnapshotLayout = .component, steps: [SnapshotStep] = [],
    tolerance: Tolerance = .exact, isStrict: Bool = false,
    record: RecordMode? = nil, environment: [String: String] = ProcessInfo.processInfo.environment
  ) {
    self.matrix = matrix
    self.layout = layout
    self.steps = steps
    self.tolerance = tolerance
    self.record = record
    self.environment = environment
    self.isStrict =
      isStrict || !["", "0", "false", "no"].contains(environment["TINTYPE_STRICT", default: ""].lowercased())
  }

  /// Returns the failure's message, or nil when every variant passed.
  package func run(_ id: SnapshotID, view: @MainActor () -> some View) -> String? {
    guard Worker.current == nil else { return nil }
    let check: SnapshotCheck
    do {
      check = try SnapshotCheck(id, environment: environment, record: record)
    } catch {
      return "\(error)"
    }
    draw(matrix.conditions.filter { check.owns($0.variant) }, into: check, view: view)
    return check.finish()
  }

  /// Hands the check a picture of each variant, or the reason why there is none.
  func draw(
    _ variants: [Conditions], into check: SnapshotCheck, threadLimit: Int = .max,
    willDraw: (Variant) -> Void = { _ in },
    view: @MainActor () -> some View
  ) {
    let threads = JobThreads(jobCount: min(variants.count, threadLimit))
    var cuts = Cuts()
    for conditions in variants {
      let variant = conditions.variant
      willDraw(variant)
      do {
        let rendering = try conditions.render(view, layout: layout, steps: steps)
        if check.mayRecord(variant) {
          let again = try conditions.render(view, layout: layout, steps: steps)
          try rendering.checkStable(against: again, tolerance: tolerance)
        }
        submit(cuts.adding(to: rendering), of: conditions, to: check, on: threads)
      } catch {
        check.couldNotDraw(variant, because: "\(error)")
      }
    }
    threads.finish()
  }

  func submit(_ rendering: Rendering, of conditions: Conditions, to check: SnapshotCheck, on threads: JobThreads) {
    let variant = conditions.variant
    DiagnosticPrinter.print(rendering.diagnostics, at: check.id)
    guard !isStrict || rendering.diagnostics.isEmpty else {
      let list = rendering.diagnostics.map { Wording.printable($0.description) }.joined(separator: " ")
      check.couldNotDraw(variant, because: "Strict mode allows no diagnostics. \(list)")
      return
    }
    threads.add { [tolerance] in rendering.check(in: check, as: conditions, tolerance: tolerance) }
  }

  /// A cut in a static's initial value runs once, but is part of every later picture too.
  struct Cuts {
    private var known: [Diagnostic] = []

    mutating func adding(to rendering: Rendering) -> Rendering {
      var rendering = rendering
      rendering.diagnostics += known.filter { !rendering.diagnostics.contains($0) }
      known = rendering.diagnostics.filter { $0.subject == Diagnostic.cutSubject }
      return rendering
    }
  }
}
