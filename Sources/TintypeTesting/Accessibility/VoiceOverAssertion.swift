import Foundation
import TintypeAudit
import TintypeStore
import TintypeUI

/// Takes a view through a matrix, and checks each variant's reading order.
struct VoiceOverAssertion {
  var matrix: SnapshotMatrix = SnapshotMatrix()
  var layout: SnapshotLayout = .component
  var steps: [SnapshotStep] = []
  var record: RecordMode?
  var environment: [String: String] = ProcessInfo.processInfo.environment

  /// Returns the failure's message, or nil when every variant passed.
  func run(_ id: SnapshotID, view: @MainActor () -> some View) -> String? {
    guard Worker.current == nil else { return nil }
    let check: SnapshotCheck
    do {
      check = try SnapshotCheck(id, environment: environment, record: record)
    } catch {
      return "\(error)"
    }
    for conditions in matrix.conditions where check.owns(conditions.variant) {
      do {
        let rendering = try conditions.render(view, layout: layout, steps: steps)
        DiagnosticPrinter.print(rendering.diagnostics, at: id)
        let tree = AccessibilityTree(rendering.tree, isRightToLeft: conditions.layoutDirection == .rightToLeft)
        let markers = tree.elements.map { Marker(label: $0.utterance, frame: $0.frame) }
        Canvases.draw(rendering.displayList) { picture in
          check.voiceOver(
            tree.transcript, for: conditions.variant, picture: picture, scale: rendering.scale, markers: markers)
        }
      } catch {
        check.couldNotTranscribe(conditions.variant, because: "\(error)")
      }
    }
    return check.finish()
  }
}
