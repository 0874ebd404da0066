import Foundation

/// The variants of one named image.
package struct ImageSet: Sendable {
  /// The file that suits some traits, and how to show it.
  package struct Choice: Hashable, Sendable {
    package let file: URL
    /// Pixels per point, for a bitmap.
    package let scale: Double
    package let isTemplate: Bool
    package let isMirrored: Bool
    package let slicing: Slicing?
  }

  /// Which part of a picture stretches or tiles, in the file's pixels.
  package struct Slicing: Hashable, Sendable {
    /// Along one axis. What lies between the middle and the far cap is never shown.
    package struct Span: Hashable, Sendable {
      package let before: Double
      package let middle: Double
      package let after: Double
    }

    package let across: Span?
    package let down: Span?
    package let tiles: Bool
  }

  /// How a custom symbol is coloured unless a view says otherwise: `template`, `original` or `hierarchical`.
  package private(set) var symbolIntent: String?
  private var entries: [(slot: Slot, value: (file: URL, slicing: Slicing?))] = []
  private var isTemplate: Bool = false

  /// Reads an `.imageset` or `.symbolset` folder, but none of its pictures.
  package init(at folder: URL) throws {
    self = try AssetCatalog.reading(folder) { ImageSet($0, in: folder) }
  }

  init(_ contents: JSON, in folder: URL) {
    let files = AssetFile.entries(of: folder)
    for entry in contents["images"].elements + contents["symbols"].elements {
      guard let name = entry["filename"].string else { continue }
      // A Mac's disk ignores case, so a set may spell its file differently.
      let matches = files.filter { $0.lastPathComponent.lowercased() == name.lowercased() }
      let file = matches.first { $0.lastPathComponent == name } ?? matches.first
      let url = file ?? folder.appendingPathComponent(name.replacingOccurrences(of: "/", with: ":"))
      entries.append((Slot(entry), (url, Slicing(entry["resizing"]))))
    }
    symbolIntent = contents["properties"]["symbol-rendering-intent"].keyword
    let intent = contents["properties"]["template-rendering-intent"].keyword
    isTemplate = intent.map { $0 == "template" } ?? folder.lastPathComponent.hasSuffix("Template.imageset")
  }

  /// The set that pictures outside a catalog make, such as `logo.png` and `logo@2x.png`.
  package init(looseFiles: [URL]) {
    entries = looseFiles.map { (Slot(scale: Self.parts(ofLooseFile: $0).scale), ($0, nil)) }
  }

  /// The name that a picture outside a catalog is asked for by, and its scale.
  package static func parts(ofLooseFile file: URL) -> (name: String, scale: Double) {
    let stem = file.deletingPathExtension().lastPathComponent
    guard let scale = (1...3).first(where: { stem.hasSuffix("@\($0)x") }) else { return (stem, 1) }
    return (String(stem.dropLast(3)), Double(scale))
  }

  /// The picture for some traits, or nil if the set has none.
  package func choice(for traits: AssetTraits) -> Choice? {
    Slot.best(of: entries, for: traits).map { slot, value in
      Choice(
        file: value.file, scale: slot.scale ?? 1, isTemplate: isTemplate,
        isMirrored: slot.direction == (traits.isRightToLeft ? "left-to-right" : "right-to-left"), slicing: value.slicing
      )
    }
  }
}

extension ImageSet.Slicing {
  fileprivate init?(_ resizing: JSON) {
    guard let mode = resizing["mode"].keyword else { return nil }
    // Xcode has written both spellings.
    let caps = resizing["cap-insets"].members.merging(resizing["capInsets"].members) { first, _ in first }
    func span(_ before: String, _ middle: String, _ after: String) -> Span {
      Span(
        before: max(0, caps[before]?.number ?? 0), middle: max(0, resizing["center"][middle].number ?? .infinity),
        after: max(0, caps[after]?.number ?? 0))
    }
    across = mode == "3-part-vertical" ? nil : span("left", "width", "right")
    down = mode == "3-part-horizontal" ? nil : span("top", "height", "bottom")
    tiles = resizing["center"]["mode"].keyword == "tile"
  }
}
