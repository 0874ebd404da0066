import Foundation
import XCTest

@testable import TintypeCLI

final class LoopbackTests: XCTestCase {
  private static var network: String? {
    try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/thread-self/ns/net")
  }

  /// A network belongs to a thread, so the other tests keep theirs.
  private func inSealedThread(_ check: @escaping @Sendable () -> Void) throws {
    let done = expectation(description: "The thread has ended")
    nonisolated(unsafe) var isSealed = false
    Thread.detachNewThread {
      isSealed = Loopback.unshare(Loopback.newNetwork)
      if isSealed { check() }
      done.fulfill()
    }
    wait(for: [done], timeout: 60)
    try XCTSkipUnless(isSealed, "needs the right to make a network namespace")
  }

  func testASealedCommandGetsALoopbackOfItsOwn() throws {
    try inSealedThread {
      let sealed = Self.network
      XCTAssertTrue(Loopback.isDown)
      Loopback.provideIfSealed()
      XCTAssertFalse(Loopback.isDown)
      XCTAssertNotEqual(Self.network, sealed)
    }
  }

  func testANetworkWithAnAddressIsKept() throws {
    try inSealedThread {
      Loopback.provideIfSealed()
      let provided = Self.network
      Loopback.provideIfSealed()
      XCTAssertNotNil(provided)
      XCTAssertEqual(Self.network, provided)
    }
  }
}
