import TintypeUI

/// The asset that a cut names. SwiftGen, Tuist and R.swift write accessors such as `Asset.logo.swiftUIImage` during a
/// build, so those are absent here, while their catalogs are not.
struct NamedAsset {
  private let mark: Mark
  /// The names in the cut's text, folded.
  private let words: [String]

  /// The result is nil if the text is more than names, dots and brackets.
  init?(_ mark: Mark) {
    let parts = mark.text.split { ".(): ".contains($0) }
    guard parts.allSatisfy({ $0.allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" } }) else { return nil }
    self.mark = mark
    words = parts.map(Self.folded)
  }

  var image: Image? { name(among: Assets.imageNames).map { Image($0) } }
  var color: Color? { name(among: Assets.colorNames).map { Color($0) } }

  /// Where the context wants any view, only the text can tell which kind of asset is meant.
  @MainActor var view: AnyView? {
    if words.contains(where: ["image", "swiftuiimage"].contains) {
      return image.map { AnyView(words.contains("resizable") ? $0.resizable() : $0) }
    }
    return words.contains(where: ["color", "swiftuicolor"].contains) ? color.map { AnyView($0) } : nil
  }

  /// The first word is a type, or a variable, whose members name no asset.
  private func name(among names: [String]) -> String? {
    guard mark.text.first?.isLowercase == false else { return nil }
    let sorted = names.sorted()
    for word in words.dropFirst(mark.text.hasPrefix(".") ? 0 : 1).reversed() {
      guard let name = sorted.first(where: { Self.folded($0.split(separator: "/").last ?? "") == word }) else {
        continue
      }
      mark.report(asset: name)
      return name
    }
    return nil
  }

  private static func folded(_ name: Substring) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }
}
