import TintypeUI

/// Snapshots every `#Preview` and `PreviewProvider` in the test program. Finding none is a failure.
///
/// ```swift
/// func testPreviews() { assertPreviews() }
/// func testButtons() { assertPreviews(matrix: SnapshotMatrix()) { $0.name.hasPrefix("Button") } }
/// ```
///
/// Each preview is drawn in a process of its own, so one that traps or loops fails alone. That process runs this test
/// again as far as this call, so set-up takes effect there. A picture may take 60 s, or `TINTYPE_PREVIEW_TIMEOUT`.
///
/// `layout` is the canvas of previews that choose none, and `filter` says which previews to draw. The other
/// arguments are those of `assertSnapshots`.
public func assertPreviews(
  matrix: SnapshotMatrix = .standard, layout: SnapshotLayout = .screen, steps: [SnapshotStep] = [],
  tolerance: Tolerance = .exact,
  strict: Bool = false, record: RecordMode? = nil, fileID: StaticString = #fileID, filePath: StaticString = #filePath,
  function: String = #function, line: UInt = #line, filter: (FoundPreview) -> Bool = { _ in true }
) {
  let caller = Caller(fileID: fileID, filePath: filePath, function: function, line: line)
  let general = PictureAssertion(
    matrix: matrix, layout: layout, steps: steps, tolerance: tolerance, isStrict: strict, record: record)
  for failure in PreviewAssertion(general: general).run(for: caller, filter: filter) { caller.report(failure) }
}
