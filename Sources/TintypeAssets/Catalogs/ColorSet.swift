import Foundation
import TintypeScene

/// The variants of one named colour.
package struct ColorSet: Sendable {
  package enum Value: Hashable, Sendable {
    case components(RGBA)
    /// A system colour, by UIKit's name: `labelColor`.
    case reference(String)
  }

  private let entries: [(slot: Slot, value: Value)]

  /// Reads a `.colorset` folder.
  package init(at folder: URL) throws { self = try AssetCatalog.reading(folder, ColorSet.init) }

  init(_ contents: JSON) throws {
    entries = try contents["colors"].elements.compactMap { entry in
      let color = entry["color"]
      if let name = color["reference"].string { return (Slot(entry), .reference(name)) }
      return color.members.isEmpty ? nil : (Slot(entry), .components(try Self.rgba(color)))
    }
  }

  /// The colour for some traits, or nil if the set has none.
  package func value(for traits: AssetTraits) -> Value? { Slot.best(of: entries, for: traits)?.value }

  private static func rgba(_ color: JSON) throws -> RGBA {
    let components = color["components"]
    let names = components.members["white"] == nil ? ["red", "green", "blue"] : ["white", "white", "white"]
    let values = try names.map { try component($0, of: components) }
    let alpha = components.members["alpha"] == nil ? 1 : try component("alpha", of: components)
    let rgb = SIMD3(values)
    switch color["color-space"].keyword ?? "srgb" {
    case "srgb", "extended-srgb", "gray-gamma-22", "extended-gray": return RGBA(clipping: rgb, alpha: alpha)
    case "extended-linear-srgb": return RGBA(linear: rgb, alpha: alpha)
    case "display-p3": return RGBA(unclippedP3: rgb, alpha: alpha)
    case let space: throw Fault("the colour space \"\(space)\" is unknown")
    }
  }

  /// A string without a decimal point counts in 255ths, as in Xcode; a JSON number never does.
  private static func component(_ name: String, of components: JSON) throws -> Double {
    if let number = components[name].number { return number }
    guard let text = components[name].keyword else { throw Fault("a colour has no \(name)") }
    if let level = text.hasPrefix("0x") ? Int(text.dropFirst(2), radix: 16) : Int(text) { return Double(level) / 255 }
    var scanner = ByteScanner(text.replacingOccurrences(of: ",", with: "."))
    guard let number = scanner.number(), scanner.isAtEnd else {
      throw Fault("a colour's \(name) is \"\(text)\", which is not a number")
    }
    return number
  }
}
