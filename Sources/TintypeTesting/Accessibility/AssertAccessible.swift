import Foundation
import TintypeUI

/// Audits a view in every variant of a matrix, and fails if it finds an error. It needs no references.
///
/// Each finding leaves an annotated picture in the run's folder, and is in the report. Warnings and waived findings
/// are there too, and fail nothing.
///
/// ```swift
/// assertAccessible(layout: .screen, waiving: [.fixedTextSize: "The keypad is drawn at one size"]) { PinScreen() }
/// ```
///
/// - Parameters:
///   - name: Tells several audits in one test apart in the report.
///   - matrix: The text sizes, appearances, devices and other settings to audit in.
///   - layout: The canvas. Only one with a fixed height can show that content runs off the bottom.
///   - steps: What a person does first, in each variant.
///   - minimumTargetSize: In points. Above WCAG's 24, as with Apple's 44, spacing no longer excuses a small control.
///   - waivers: Rules whose findings fail nothing, each with its reason. `auditWaiver` does this for one view.
///   - fileID: Leave this and the next three to the compiler, or pass them on from a helper of your own.
///   - filePath: The caller's file.
///   - function: The caller.
///   - line: The caller's line.
///   - view: Builds the view.
public func assertAccessible(
  named name: String? = nil, matrix: SnapshotMatrix = .audit, layout: SnapshotLayout = .component,
  steps: [SnapshotStep] = [],
  minimumTargetSize: CGFloat = 24, waiving waivers: [AccessibilityRule: String] = [:], fileID: StaticString = #fileID,
  filePath: StaticString = #filePath, function: String = #function, line: UInt = #line,
  @ViewBuilder view: @MainActor () -> some View
) {
  let caller = Caller(fileID: fileID, filePath: filePath, function: function, line: line)
  let audit = Audit(
    matrix: matrix, layout: layout, steps: steps, minimumTargetSize: minimumTargetSize, waivers: waivers)
  caller.report(
    audit.assert(caller.snapshotID(named: name), environment: ProcessInfo.processInfo.environment, view: view))
}

/// Returns all that `assertAccessible` would find, warnings and waived findings included, and writes no files.
///
/// It fails the test only if the view cannot be audited. The parameters are those of `assertAccessible`.
public func auditAccessibility(
  matrix: SnapshotMatrix = .audit, layout: SnapshotLayout = .component, steps: [SnapshotStep] = [],
  minimumTargetSize: CGFloat = 24,
  waiving waivers: [AccessibilityRule: String] = [:], fileID: StaticString = #fileID,
  filePath: StaticString = #filePath, function: String = #function, line: UInt = #line,
  @ViewBuilder view: @MainActor () -> some View
) -> [AccessibilityFinding] {
  let caller = Caller(fileID: fileID, filePath: filePath, function: function, line: line)
  let audit = Audit(
    matrix: matrix, layout: layout, steps: steps, minimumTargetSize: minimumTargetSize, waivers: waivers)
  do {
    return try audit.run(caller.snapshotID(named: nil), view: view).map(\.finding)
  } catch {
    caller.report("\(error)")
    return []
  }
}
