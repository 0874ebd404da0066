import Foundation
import TintypeBase
import TintypeScene
import TintypeStore

/// Keeps this process, and the XCTest case that it is running, in its run's ledger, so that a crash anywhere shows.
///
/// A ledger that cannot be written is left for the first assertion to report.
enum TestProcess {
  private struct Entry {
    var ledger: Ledger
    var process: UUID
    var test: UUID?
  }

  /// By the run's folder.
  private static let entries: Locked<[String: Entry]> = Locked([:])

  /// Enters this process in the ledger of a source file's package, or of the working directory's.
  static func begin(sourceFile: String?) {
    let environment = ProcessInfo.processInfo.environment
    guard environment[WorkerJob.variable] == nil,
      let settings = try? StoreSettings(environment: environment, sourceFile: sourceFile)
    else { return }
    entries.withLock { entries in
      guard entries[settings.output] == nil else { return }
      let ledger = Ledger(in: RunFolder(settings.output), runID: settings.runID)
      guard let token = try? ledger.begin(.process) else { return }
      if entries.isEmpty { atexit { TestProcess.end() } }
      let test = XCTestWatcher.shared.running.flatMap { try? ledger.begin(.test, named: $0) }
      entries[settings.output] = Entry(ledger: ledger, process: token, test: test)
    }
  }

  /// Ends the running XCTest case, and begins another if it is named.
  static func moveOn(to test: String?) {
    entries.withLock { entries in
      for (folder, entry) in entries {
        if let token = entry.test { try? entry.ledger.end(token) }
        entries[folder]?.test = test.flatMap { try? entry.ledger.begin(.test, named: $0) }
      }
    }
  }

  private static func end() {
    // A test that calls `exit` has not ended, and nor have those after it.
    guard RunningTest.current == nil else { return }
    for entry in entries.withLock({ $0 }).values { try? entry.ledger.end(entry.process) }
  }
}
