import Foundation
import TintypeAudit
import TintypeBase
import TintypeDiff
import TintypeRaster
import TintypeScene
import TintypeStore
import TintypeUI

/// Takes a view through a matrix: layout on the main actor, and the rest in parallel.
package struct PictureAssertion: Sendable {
  package var matrix: SnapshotMatrix
  package var layout: SnapshotLayout
  package var tolerance: Tolerance
  package var isStrict: Bool
  package var record: RecordMode?
  package var environment: [String: String]

  package init(
    matrix: SnapshotMatrix, layout: SnapshotLayout = .component, tolerance: Tolerance = .exact, isStrict: Bool = false,
    record: RecordMode? = nil, environment: [String: String] = ProcessInfo.processInfo.environment
  ) {
    self.matrix = matrix
    self.layout = layout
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
    var cuts: [Diagnostic] = []
    for conditions in variants {
      let variant = conditions.variant
      willDraw(variant)
      do {
        var rendering = try conditions.render(view, layout: layout)
        // A cut in a static's initial value runs once, but is part of every later picture too.
        rendering.diagnostics += cuts.filter { !rendering.diagnostics.contains($0) }
        cuts = rendering.diagnostics.filter { $0.subject == Diagnostic.cutSubject }
        DiagnosticPrinter.print(rendering.diagnostics, at: check.id)
        guard !isStrict || rendering.diagnostics.isEmpty else {
          let list = rendering.diagnostics.map { Wording.printable($0.description) }.joined(separator: " ")
          check.couldNotDraw(variant, because: "Strict mode allows no diagnostics. \(list)")
          continue
        }
        threads.add { [tolerance, rendering] in
          Canvases.draw(rendering.displayList) { bitmap in
            let drawing = DrawnVariant(
              bitmap: conditions.colorVision.seeing(bitmap), scale: rendering.scale, tree: rendering.tree,
              renderer: String(Rasterizer.revision),
              diagnostics: rendering.diagnostics,
              maskedPixels: rendering.tree.holdsMask ? rendering.displayList.pixelsShowingMasks : nil)
            check.picture(drawing, for: variant, tolerance: tolerance)
          }
        }
      } catch {
        check.couldNotDraw(variant, because: "\(error)")
      }
    }
    threads.finish()
  }
}
