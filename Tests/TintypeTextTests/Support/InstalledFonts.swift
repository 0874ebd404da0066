import Foundation
import XCTest

@testable import TintypeText

/// Fonts from Debian's packages, as examples of what teams register.
enum InstalledFonts {
  static func inter(_ style: String) throws -> URL { try url("opentype/inter/Inter-\(style).otf", from: "fonts-inter") }
  static func dejaVu(_ name: String) throws -> URL {
    try url("truetype/dejavu/DejaVu\(name).ttf", from: "fonts-dejavu-core")
  }

  static func noto(_ name: String) throws -> URL { try url("truetype/noto/Noto\(name).ttf", from: "fonts-noto-core") }
  static func emoji() throws -> URL { try url("truetype/noto/NotoColorEmoji.ttf", from: "fonts-noto-color-emoji") }
  static func han() throws -> URL { try url("opentype/noto/NotoSansCJK-Regular.ttc", from: "fonts-noto-cjk") }
  static func variable() throws -> URL { try url("truetype/inter-vf/Inter.var.ttf", from: "fonts-inter-variable") }

  /// A file's first font. It is not registered, which would make it every other test's fallback.
  static func load(_ url: URL) throws -> OpenTypeFont {
    try OpenTypeFont(TableDirectory.all(in: [UInt8](Data(contentsOf: url)))[0])
  }

  private static func url(_ path: String, from package: String) throws -> URL {
    let url = URL(fileURLWithPath: "/usr/share/fonts/\(path)")
    try XCTSkipUnless(FileManager.default.fileExists(atPath: url.path), "needs Debian's \(package), which is absent")
    return url
  }
}
