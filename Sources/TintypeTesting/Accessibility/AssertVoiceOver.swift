import TintypeStore
import TintypeUI

/// Fails if what VoiceOver reads in a view, or the order in which it does, differs from a stored text.
///
/// The text is recorded, approved and pruned as pictures are. The report numbers the elements on a picture.
///
/// - Parameters:
///   - name: Tells several assertions in one test apart.
///   - matrix: The variants, each with a text of its own. By default there is one.
///   - layout: The canvas.
///   - steps: What a person does first, in each variant.
///   - record: Overrides the record mode while you work. The assertion then always fails.
///   - fileID: Leave this and the next three to the compiler, or pass them on from a helper of your own.
///   - filePath: The caller's file.
///   - function: The caller, which names the snapshots.
///   - line: The caller's line.
///   - view: Builds the view.
public func assertVoiceOver(
  named name: String? = nil, matrix: SnapshotMatrix = SnapshotMatrix(), layout: SnapshotLayout = .component,
  steps: [SnapshotStep] = [],
  record: RecordMode? = nil, fileID: StaticString = #fileID, filePath: StaticString = #filePath,
  function: String = #function, line: UInt = #line, @ViewBuilder view: @MainActor () -> some View
) {
  let caller = Caller(fileID: fileID, filePath: filePath, function: function, line: line)
  let assertion = VoiceOverAssertion(matrix: matrix, layout: layout, steps: steps, record: record)
  caller.report(assertion.run(caller.snapshotID(named: name), view: view))
}
