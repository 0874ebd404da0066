import Foundation
import TintypeBase
import TintypeImage

/// Turns any text into a file name that every file system, shell and URL takes as it is.
enum PortableName {
  private static let longest: Int = 80
  private static let reservedOnWindows: Set<String> = Set(
    ["con", "prn", "aux", "nul"] + (1...9).flatMap { ["com\($0)", "lpt\($0)"] })

  /// Spaces become hyphens. When anything else must go, a digest of the whole text keeps the name distinct.
  static func make(_ text: String) -> String {
    let spelled = text.utf8.map { $0 == 0x20 ? hyphen : $0 }
    let name = String(decoding: spelled, as: UTF8.self)
    let stem = name.prefix { $0 != "." }.lowercased()
    if spelled.allSatisfy({ isPlain($0) || $0 == dot || $0 == hyphen }), (1...longest).contains(spelled.count),
      spelled.first != dot, spelled.first != hyphen, spelled.last != dot, !name.contains(".."),
      !reservedOnWindows.contains(stem)
    {
      return name
    }
    // Decomposing gives one name however the source was normalised, and leaves an accented letter's base.
    let normal = text.decomposedStringWithCanonicalMapping
    let letters = normal.unicodeScalars.filter { !(0x300...0x36F).contains($0.value) }
    let words = Array(String(String.UnicodeScalarView(letters)).utf8.split { !isPlain($0) }.joined(separator: [hyphen]))
    let readable = String(decoding: words.prefix(longest - 9), as: UTF8.self)
    return (readable.isEmpty ? "" : readable + "-") + Digest(of: normal).description.prefix(8)
  }

  private static let dot: UInt8 = UInt8(ascii: ".")
  private static let hyphen: UInt8 = UInt8(ascii: "-")

  private static func isPlain(_ byte: UInt8) -> Bool {
    (0x61...0x7A).contains(byte | 0x20) || (0x30...0x39).contains(byte) || byte == 0x5F || byte == 0x2B
  }
}
