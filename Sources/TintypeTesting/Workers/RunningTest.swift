import Foundation
import Testing
import TintypeBase
import TintypeScene
import XCTest

/// A test, as the arguments that make the test program run it alone.
struct RunningTest: Hashable, Sendable {
  let arguments: [String]

  /// The test that the caller is in. A detached task under Swift Testing is in none, nor are a test's arguments.
  static var current: RunningTest? {
    guard let test = Test.current else { return XCTestWatcher.shared.running.map { RunningTest(arguments: [$0]) } }
    guard Test.Case.current != nil else { return nil }
    let pattern = "^\(NSRegularExpression.escapedPattern(for: "\(test.id)"))$"
    return RunningTest(arguments: ["--testing-library", "swift-testing", "--no-parallel", "--filter", pattern])
  }
}

/// XCTest tells only its observers which test is running.
final class XCTestWatcher: XCTestObservation, Sendable {
  static let shared: XCTestWatcher = XCTestWatcher()

  private let name: Locked<String?> = Locked(nil)

  /// `Module.Class/testName`.
  var running: String? { name.withLock { $0 } }

  func testCaseWillStart(_ testCase: XCTestCase) {
    let method = testCase.name.split(separator: ".").last ?? ""
    name.withLock { $0 = "\(String(reflecting: type(of: testCase)))/\(method)" }
    TestProcess.moveOn(to: running)
  }

  func testCaseDidFinish(_ testCase: XCTestCase) {
    name.withLock { $0 = nil }
    TestProcess.moveOn(to: nil)
  }
}
