/// One cell of a matrix: a value on each axis, in the order that they take in a file name.
package struct Variant: Hashable, Sendable, Codable {
  package struct Axis: Hashable, Sendable, Codable {
    package var name: String
    /// A word that is clear without the axis's name: `landscape`, `boldText`.
    package var value: String

    package init(_ name: String, _ value: String) {
      self.name = name
      self.value = value
    }
  }

  package var axes: [Axis]

  package init(axes: [Axis]) { self.axes = axes }

  /// Leave an optional axis out of `more` while it has its usual value, so that adding the axis renames no file.
  package init(device: String, textSize: String, appearance: String, more: [Axis] = []) {
    axes = [Axis("device", device), Axis("textSize", textSize), Axis("appearance", appearance)] + more
  }

  package subscript(axis: String) -> String? { axes.first { $0.name == axis }?.value }

  /// How far it is from what people picture first: a phone, at the default text size, in light mode.
  package var unusualness: Int {
    let device = self["device"]?.hasPrefix("iPad") ?? false ? 8 : 0
    let textSize: Int =
      if self["textSize"] ?? "large" == "large" { 0 } else if self["textSize"]?.hasPrefix("accessibility") == true {
        4
      } else { 2 }
    return max(axes.count - 3, 0) * 16 + device + textSize + (self["appearance"] == "dark" ? 1 : 0)
  }

  /// `iPhone16.large.dark`.
  package var name: String {
    axes.isEmpty ? "default" : axes.map { PortableName.make($0.value) }.joined(separator: ".")
  }

  var transcriptName: String { name + ".voiceover" }
}
