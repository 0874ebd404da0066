import CConformances
import TintypeStore
import XCTest

/// Runs before `main`, since an observer that is added during a test is not told which test that is.
@section(".init_array") @used
private let atProcessStart: @convention(c) () -> Void = {
  XCTestObservationCenter.shared.addTestObserver(XCTestWatcher.shared)
  if getenv(WorkerJob.variable) != nil { tintype_end_with_parent() }
  if RunIdentity.isChildOfSwiftPM { TestProcess.begin(sourceFile: nil) }
}
