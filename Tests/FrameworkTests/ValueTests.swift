import CoreLocation
import CryptoKit
import Security
import SwiftUI
import TestViews
import XCTest

final class ValueTests: XCTestCase {
  private func hex(_ bytes: some Sequence<UInt8>) -> String { bytes.map { String(format: "%02x", $0) }.joined() }

  func testDigestsAreThoseOfCoreutilsAtEveryBoundaryOfABlock() throws {
    let functions: [(String, any HashFunction.Type)] = [
      ("md5sum", Insecure.MD5.self), ("sha1sum", Insecure.SHA1.self), ("sha256sum", SHA256.self),
      ("sha384sum", SHA384.self), ("sha512sum", SHA512.self),
    ]
    let lengths = [0, 3, 55, 56, 64, 111, 112, 128, 300]
    for (tool, function) in functions {
      let script = "for n in \(lengths.map(String.init).joined(separator: " ")); do yes ab | head -c $n | \(tool); done"
      let stream = try XCTUnwrap(popen(script, "r"))
      let printed = FileHandle(fileDescriptor: fileno(stream)).readDataToEndOfFile()
      pclose(stream)
      let expected = String(decoding: printed, as: UTF8.self).split(separator: "  -\n").map(String.init)
      let text = Array(String(repeating: "ab\n", count: 100).utf8)
      XCTAssertEqual(lengths.map { hex(function._digest(Array(text.prefix($0)))) }, expected, tool)
    }
  }

  func testAnAuthenticationCodeIsThatOfRFC4231() {
    var code = HMAC<SHA256>(key: SymmetricKey(data: Data("Jefe".utf8)))
    code.update(data: Data("what do ya want ".utf8))
    code.update(data: Data("for nothing?".utf8))
    XCTAssertEqual(hex(code.finalize()), "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843")
  }

  func testDistancesAreThoseOfTheEllipsoid() {
    let origin = CLLocation(latitude: 0, longitude: 0)
    XCTAssertEqual(origin.distance(from: CLLocation(latitude: 0, longitude: 1)), 111_319.49, accuracy: 0.1)
    XCTAssertEqual(origin.distance(from: CLLocation(latitude: 1, longitude: 0)), 110_574.39, accuracy: 1)
    XCTAssertEqual(origin.distance(from: CLLocation(latitude: 90, longitude: 0)), 10_001_965.7, accuracy: 10)
    XCTAssertEqual(origin.distance(from: origin), 0)
  }

  @MainActor
  func testEachPictureHasAnEmptyKeychain() async throws {
    func use() -> String {
      let item: [String: Any] = [kSecClass as String: kSecClassGenericPassword, kSecAttrAccount as String: "kim"]
      let full = item.merging([kSecValueData: Data("old".utf8)]) { $1 } as CFDictionary
      var results = [SecItemCopyMatching(item as CFDictionary, nil), SecItemAdd(full, nil), SecItemAdd(full, nil)]
      results.append(SecItemUpdate(item as CFDictionary, [kSecValueData: Data("new".utf8)] as CFDictionary))
      results.append(SecItemDelete([kSecAttrAccount: "lee"] as CFDictionary))
      var found: AnyObject?
      SecItemCopyMatching(item.merging([kSecReturnData: kCFBooleanTrue as Any]) { $1 } as CFDictionary, &found)
      return "\(results) \(String(decoding: found as? Data ?? Data(), as: UTF8.self))"
    }
    struct Lazily: View {
      let text: () -> String
      var body: some View { Text(text()) }
    }
    for _ in 0..<2 { XCTAssertEqual(try Drawn { Lazily(text: use) }.texts, ["[-25300, 0, -25299, 0, -25300] new"]) }
  }
}
