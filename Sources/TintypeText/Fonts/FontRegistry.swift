import Foundation
import TintypeBase
import TintypeScene

/// The fonts that a team has brought. No other font on the machine is ever used.
package enum FontRegistry {
  private struct Entry {
    var font: OpenTypeFont
    var file: String
    var data: [UInt8]
  }

  /// A font, at the place among its variations that a name stands for.
  private struct Instance {
    var font: OpenTypeFont
    var values: [String: Double]
  }

  static let fileSizeLimit: Int = 256 << 20

  /// By PostScript name in lower case.
  private static let entries: Locked<[String: Entry]> = Locked([:])
  /// Every font under each of its names in lower case.
  private static let fontsByName: Locked<[String: [OpenTypeFont]]> = Locked([:])

  /// The named instances of variable fonts, under each of their names in lower case.
  private static let instancesByName: Locked<[String: [Instance]]> = Locked([:])
  /// The families of the package's list of fonts, in its order.
  private static let listedFamilies: Locked<[String]> = Locked([])

  /// Registers the fonts of a TrueType, OpenType or collection file, and returns their PostScript names.
  @discardableResult
  package static func register(contentsOf url: URL) throws -> [String] {
    try register(data: bytes(at: url), named: url.path)
  }

  static func bytes(at url: URL) throws(FontError) -> [UInt8] {
    func failure(_ cause: FontError.Cause) -> FontError { FontError(file: url.path, cause: cause) }
    guard url.isFileURL,
      let facts = try? FileManager.default.attributesOfItem(atPath: url.resolvingSymlinksInPath().path)
    else { throw failure(.unreadable("there is no such file")) }
    guard facts[.type] as? FileAttributeType == .typeRegular else { throw failure(.unreadable("it is not a file")) }
    guard (facts[.size] as? NSNumber)?.intValue ?? 0 <= fileSizeLimit else { throw failure(.tooLarge) }
    guard let data = try? Data(contentsOf: url) else { throw failure(.unreadable("it cannot be read")) }
    return [UInt8](data)
  }

  /// Registering the same bytes again changes nothing. Other bytes under a PostScript name that is taken are an error.
  @discardableResult
  package static func register(data: [UInt8], named file: String) throws -> [String] {
    let fonts = try fonts(in: data, named: file)
    do {
      try entries.withLock { entries in
        for name in fonts.map(\.names.postScript) {
          if let other = entries[name.lowercased()], other.data != data {
            throw FontError.Cause.nameTaken(name, byFile: other.file)
          }
        }
        for font in fonts where entries[font.names.postScript.lowercased()] == nil {
          entries[font.names.postScript.lowercased()] = Entry(font: font, file: file, data: data)
          fontsByName.withLock { index in
            for name in Set(font.names.all.map { $0.lowercased() }) { index[name, default: []].append(font) }
          }
          instancesByName.withLock { index in
            for (names, values) in font.namedInstances {
              for name in names { index[name.lowercased(), default: []].append(Instance(font: font, values: values)) }
            }
          }
        }
      }
      return fonts.map(\.names.postScript)
    } catch let cause as FontError.Cause {
      throw FontError(file: file, cause: cause)
    }
  }

  static func fonts(in data: [UInt8], named file: String) throws -> [OpenTypeFont] {
    do {
      guard data.count <= fileSizeLimit else { throw FontError.Cause.tooLarge }
      return try TableDirectory.all(in: data).map { try OpenTypeFont($0) }
    } catch let cause as FontError.Cause {
      throw FontError(file: file, cause: cause)
    }
  }

  /// The names of every registered font, in no order.
  package static var faces: [(postScript: String, family: String)] {
    entries.withLock { $0.values.map { ($0.font.names.postScript, $0.font.names.family) } }
  }

  /// Grows with each change to which font draws what.
  static var edition: Int { entries.withLock { $0.count } + listedFamilies.withLock { $0.count } }

  /// Whether a registered font has this PostScript, full or family name, in any case.
  package static func contains(_ name: String) -> Bool { !fonts(named: name).isEmpty || instance(named: name) != nil }

  /// The named face, or the member of its family that is nearest to the weight and slant asked for.
  static func font(named name: String, for request: FontRequest) -> OpenTypeFont? {
    let key = name.lowercased()
    let named = fonts(named: name)
    let family = named.filter { $0.names.family.lowercased() == key }
    let exact = named.filter { $0.names.postScript.lowercased() == key || $0.names.full.lowercased() == key }
    let isFamily = !family.isEmpty
    let found = nearest(in: [family, exact].first { !$0.isEmpty } ?? named, weight: 400, isItalic: false, width: 5)
    let instance = isFamily || !exact.isEmpty ? nil : instance(named: name)
    guard let start = instance?.font ?? found else { return nil }
    // A family's name asks for its regular weight, which need not be a variable font's default.
    var values = instance?.values ?? (isFamily ? ["wght": 400] : [:])
    guard request.weight != nil || request.isItalic else { return start.varied(to: values) }
    let weight = request.weight?.weightClass ?? values["wght"].map { Int($0) } ?? start.weightClass
    values["wght"] = Double(weight)
    if request.isItalic { values.merge(["ital": 1, "slnt": -90]) { $1 } }
    return nearest(
      in: fonts(named: start.names.family).filter { $0.names.family == start.names.family }, weight: weight,
      isItalic: request.isItalic || start.isItalic, width: start.widthClass
    )?.varied(to: values)
  }

  /// A font of every family, for characters that the fonts asked for lack. Those that suit the language and the design
  /// come first, and those in colour last. Ties go by the package's list and then by name, never by registration.
  static func lastResorts(for request: FontRequest, language: TextLanguage) -> [OpenTypeFont] {
    let listed = listedFamilies.withLock { $0 }
    func rank(_ font: OpenTypeFont) -> (Int, Int, Int, Int, String) {
      let words = font.names.family.words
      let isOfOtherRegion = words.contains { TextLanguage.hanRegions.contains($0) && $0 != language.hanRegion }
      let misfits = [
        words.contains("Mono") != (request.design == .monospaced),
        words.contains("Serif") != (request.design == .serif),
      ]
      return (
        font.colors == nil ? 0 : 1, isOfOtherRegion ? 1 : 0, misfits.count { $0 },
        listed.firstIndex(of: font.names.family) ?? .max, font.names.family
      )
    }
    let fonts = Set(faces.map(\.family)).compactMap { font(named: $0, for: request) }
    return fonts.map { (rank: rank($0), font: $0) }.sorted { $0.rank < $1.rank }.map(\.font)
  }

  /// Puts the families of these fonts next among the last resorts.
  static func prefer(_ postScriptNames: [String]) {
    let families = entries.withLock { entries in
      postScriptNames.compactMap { entries[$0.lowercased()]?.font.names.family }
    }
    listedFamilies.withLock { $0 += families }
  }

  static func complaint(aboutUnknown name: String) -> String {
    let known = entries.withLock { $0.values.flatMap { [$0.font.names.postScript, $0.font.names.family] } }
    let nearest = Wording.nearest(to: name, among: known.sorted())
    return "No registered font is named \"\(name)\", so the next font in line is used. "
      + (nearest.map { "Did you mean \"\($0)\"?" } ?? "Register its file before drawing.")
  }

  private static func fonts(named name: String) -> [OpenTypeFont] {
    fontsByName.withLock { $0[name.lowercased()] ?? [] }
  }

  private static func instance(named name: String) -> Instance? {
    instancesByName.withLock { $0[name.lowercased()] }?.min { $0.font.names.postScript < $1.font.names.postScript }
  }

  /// Ties go to the heavier face above medium and to the lighter one otherwise, and last to the first name.
  private static func nearest(in fonts: [OpenTypeFont], weight: Int, isItalic: Bool, width: Int) -> OpenTypeFont? {
    func rank(_ font: OpenTypeFont) -> (Int, Int, Int, Int, String) {
      (
        abs(font.widthClass - width), font.isItalic == isItalic ? 0 : 1, font.distance(toWeight: weight),
        weight > 500 ? -font.weightClass : font.weightClass, font.names.postScript
      )
    }
    return fonts.min { rank($0) < rank($1) }
  }
}

extension FontWeight {
  /// On OpenType's scale.
  var weightClass: Int { 100 * (rawValue + 1) }
}

extension FontNames {
  fileprivate var all: [String] { [postScript, full, family, legacyFamily] }
}
