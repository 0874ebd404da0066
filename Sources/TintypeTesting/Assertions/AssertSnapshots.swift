import TintypeUI

@_exported import struct TintypeDiff.Tolerance
@_exported import enum TintypeStore.RecordMode

/// Draws a view in every variant of a matrix, and fails if a picture differs from its stored snapshot.
///
/// Call it from XCTest or Swift Testing, on any thread. The view is built on the main actor, once for each variant.
///
/// ```swift
/// func testForm() {
///   assertSnapshots { SignUpForm() }
/// }
/// ```
///
/// - Parameters:
///   - name: Tells several assertions in one test apart.
///   - matrix: The text sizes, appearances, devices and other settings to draw in.
///   - layout: The canvas.
///   - steps: What a person does first, in each variant.
///   - tolerance: How much a picture may differ. By default, not at all.
///   - strict: Whether a diagnostic, about something approximated or not drawn, is a failure. Setting
///     `TINTYPE_STRICT=1` turns this on everywhere.
///   - record: Overrides the record mode while you work, unless that is `never`. The assertion then always fails, so
///     that the argument cannot stay in source.
///   - fileID: Leave this and the next three to the compiler, or pass them on from a helper of your own.
///   - filePath: The caller's file.
///   - function: The caller, which names the snapshots.
///   - line: The caller's line.
///   - view: Builds the view.
public func assertSnapshots(
  named name: String? = nil, matrix: SnapshotMatrix = .standard, layout: SnapshotLayout = .component,
  steps: [SnapshotStep] = [],
  tolerance: Tolerance = .exact, strict: Bool = false, record: RecordMode? = nil, fileID: StaticString = #fileID,
  filePath: StaticString = #filePath, function: String = #function, line: UInt = #line,
  @ViewBuilder view: @MainActor () -> some View
) {
  let caller = Caller(fileID: fileID, filePath: filePath, function: function, line: line)
  let assertion = PictureAssertion(
    matrix: matrix, layout: layout, steps: steps, tolerance: tolerance, isStrict: strict, record: record)
  caller.report(assertion.run(caller.snapshotID(named: name), view: view))
}
