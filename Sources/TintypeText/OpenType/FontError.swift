/// Why a font file cannot be used.
package struct FontError: Error, Equatable, CustomStringConvertible {
  package enum Cause: Error, Equatable, Sendable {
    case unreadable(String)
    case tooLarge
    case notAFont
    case webFont
    case lfsPointer
    case missingTable(String)
    case damaged(table: String)
    case noOutlines
    case noUnicodeMap
    case nameTaken(String, byFile: String)
  }

  package let file: String
  package let cause: Cause

  package var description: String { "Cannot load the font \(file): \(explanation)" }

  private var explanation: String {
    switch cause {
    case .unreadable(let reason): "\(reason). Check the path."
    case .tooLarge: "it is larger than \(FontRegistry.fileSizeLimit >> 20) MB. Use a subset of it."
    case .notAFont: "it is not an OpenType font. Use a .ttf, .otf or .ttc file."
    case .webFont: "it is a WOFF web font. Use the .ttf or .otf file that the app ships."
    case .lfsPointer: "it is a Git LFS pointer. Run `git lfs pull`."
    case .missingTable(let tag): "it has no '\(tag)' table. Export it again as a complete OpenType font."
    case .damaged(let table): "its '\(table)' table is damaged or cut short. Copy or export the file again."
    case .noOutlines: "it has neither TrueType nor CFF outlines. Export it with TrueType outlines, and not CFF2."
    case .noUnicodeMap: "it has no Unicode character map of format 4 or 12. Export it again with one."
    case .nameTaken(let name, let other):
      "\(other) holds a different font named \"\(name)\". Register only one of them."
    }
  }
}
