import Foundation
import TestBasics
import XCTest

/// A file of the Unicode Character Database.
enum UnicodeFile {
  /// The fields of its headings, which start with @, and of one in `step` of its other lines. A long run takes all.
  static func rows(of name: String, step: Int = 1) throws -> [[String]] {
    guard let file = fopen("/usr/share/unicode/\(name)", "r") else {
      throw XCTSkip("needs Debian's unicode-data, which is absent")
    }
    defer { fclose(file) }
    let line = UnsafeMutablePointer<CChar>.allocate(capacity: 4096)
    defer { line.deallocate() }
    var rows: [[String]] = []
    var count = 0
    while fgets(line, 4096, file) != nil {
      line[Int(strcspn(line, "#\n"))] = 0
      count += 1
      guard line[0] != 0, line[0] == 64 || count % step == 0 || mutationFactor > 1 else { continue }
      rows.append(
        String(cString: line).replacing("\t", with: " ").components(separatedBy: ";").map {
          $0.trimmingCharacters(in: .whitespaces)
        })
    }
    return rows
  }

  static func scalars(_ field: String) -> [Unicode.Scalar] {
    field.components(separatedBy: [" ", "."]).compactMap { UInt32($0, radix: 16).flatMap(Unicode.Scalar.init) }
  }
}
