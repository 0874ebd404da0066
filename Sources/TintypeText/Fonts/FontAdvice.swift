import Foundation

/// Which of Debian's Noto fonts have a character, and the command that puts them to use.
enum FontAdvice {
  /// An installed command names itself. Its path is used unless a shell would need it quoted.
  static let addCommand: String = {
    let installed = ProcessInfo.processInfo.environment["TINTYPE_COMMAND", default: ""]
    let isPlain = !installed.isEmpty && installed.allSatisfy { $0.isLetter || $0.isNumber || "_+./-".contains($0) }
    return (isPlain ? installed : "swift run tintype") + " fonts add"
  }()

  private static let folder: String = "/usr/share/fonts/truetype/noto/"
  private static let emojiFile: String = folder + "NotoColorEmoji.ttf"
  private static let hanPrefix: String = "/usr/share/fonts/opentype/noto/NotoSansCJK-"
  /// Those whose font is named after the first word of their characters' names, and has a bold.
  private static let scripts: Set<String> = Set(
    """
    Arabic Armenian Bengali Cherokee Devanagari Ethiopic Georgian Gujarati Gurmukhi Hebrew Kannada Khmer Lao Malayalam
    Myanmar Oriya Sinhala Tamil Telugu Thaana Thai
    """.words)

  static func remedy(forMissing characters: [Character]) -> String {
    let files = Set(characters.flatMap(files)).sorted()
    guard !files.isEmpty else { return "Add a font that does: \(addCommand) PATH" }
    let packages = Set(files.compactMap(package)).sorted().joined(separator: " ")
    return "Run: sudo apt-get install \(packages) && \(addCommand) \(files.joined(separator: " "))"
  }

  /// The Debian package that installs a file, if it is one that the advice names.
  static func package(providing path: String) -> String? {
    if path == emojiFile { return "fonts-noto-color-emoji" }
    if path.hasPrefix(hanPrefix) { return "fonts-noto-cjk" }
    return path.hasPrefix(folder + "NotoSans") ? "fonts-noto-core" : nil
  }

  static func files(for character: Character) -> [String] {
    func weights(_ family: String) -> [String] { ["Regular", "Bold"].map { "\(folder)\(family)-\($0).ttf" } }
    let scalar = character.unicodeScalars.first!
    if character.isEmoji || !scalar.isASCII && scalar.properties.isEmoji { return [emojiFile] }
    if character.isWide || (0xFF00...0xFFEF).contains(scalar.value) {
      return [hanPrefix + "Regular.ttc", hanPrefix + "Bold.ttc"]
    }
    let word = (scalar.properties.name ?? "").prefix(while: \.isLetter)
    let script = word.prefix(1) + word.dropFirst().lowercased()
    if scripts.contains(String(script)) { return weights("NotoSans" + script) }
    switch scalar.value {
    case 0x6F0...0x6F9: return weights("NotoSansArabic")
    case ..<0x530, 0x1D00...0x218F: return weights("NotoSans")
    case 0x2190...0x2BFF, 0x1D400...0x1D7FF:
      return ["Math", "Symbols", "Symbols2"].map { "\(folder)NotoSans\($0)-Regular.ttf" }
    default: return []
    }
  }
}
