import TintypeScene

/// Something that VoiceOver stops at, or a container of such things.
package struct AccessibilityNode: Sendable {
  package enum Role: Sendable {
    case element, container
    /// A scroll view or a bar, which keeps its content together and is not announced.
    case group
  }

  package var role: Role
  package var frame: Rect
  package var label: String?
  package var fallbackLabel: String?
  package var value: String?
  package var hint: String?
  package var identifier: String?
  package var inputLabels: [String] = []
  var actions: [String] = []
  var customContent: [Semantics.CustomContent] = []
  package var traits: Semantics.Traits = []
  /// In reading order.
  package var children: [AccessibilityNode] = []
  /// The kind of the view that made it, and that view's place in a depth-first walk of the tree.
  var kind: String
  package var viewIndex: Int
  var sortPriority: Double = 0
  /// Whether `fallbackLabel` is the name of an image's file or symbol.
  var fallsBackOnResource: Bool = false

  package var name: String { label ?? fallbackLabel ?? "" }

  /// The elements in and under it, in reading order.
  package var elements: [AccessibilityNode] { role == .element ? [self] : children.flatMap(\.elements) }

  /// Takes on what one modifier says. A group passes it on to what it holds.
  mutating func apply(_ semantics: Semantics) {
    if case .sortPriority(let priority) = semantics { return sortPriority = priority.isNaN ? 0 : priority }
    guard role != .group else { return children.indices.forEach { children[$0].apply(semantics) } }
    switch semantics {
    case .label(let text): label = text
    case .fallbackLabel(let text):
      fallbackLabel = text
      fallsBackOnResource = kind == "Image"

    case .value(let text): value = text.isEmpty ? nil : text
    case .hint(let text): hint = text.isEmpty ? nil : text
    case .identifier(let text): identifier = text
    case .inputLabels(let texts): inputLabels = texts
    case .actions(let names): actions += names
    case .content(let content): customContent.append(content)
    case .addTraits(let added): traits.formUnion(added)
    case .removeTraits(let removed): traits.subtract(removed)
    case .element, .hidden, .sortPriority, .representation: break
    }
  }

  /// Speaks for all the parts at once. Their labels replace any placeholder or resource name among them.
  mutating func combine(_ parts: [AccessibilityNode]) {
    func joined(_ texts: [String?]) -> String? {
      let spoken = texts.compactMap { $0 }.filter { !$0.isEmpty }
      return spoken.isEmpty ? nil : spoken.joined(separator: ", ")
    }
    let controls = parts.filter(\.traits.isControl)
    let captions = parts.filter { !$0.traits.isControl }.map(\.label)
    label = joined(parts.filter { !$0.traits.isControl || !captions.contains($0.label) }.map(\.label))
    let named = parts.filter { $0.fallbackLabel != nil && !$0.fallsBackOnResource }
    fallbackLabel = joined((named.isEmpty ? parts : named).map(\.fallbackLabel))
    fallsBackOnResource = named.isEmpty
    value = joined(parts.map(\.value))
    hint = joined(parts.map(\.hint))
    identifier = joined(parts.map(\.identifier))
    inputLabels = parts.flatMap(\.inputLabels)
    actions = parts.flatMap(\.actions)
    customContent = parts.flatMap(\.customContent)
    traits = parts.reduce([]) { $0.union($1.traits) }
    if !parts.allSatisfy({ $0.traits.contains(.image) }) { traits.remove(.image) }
    if !controls.isEmpty { traits.remove(.staticText) }
    if controls.contains(where: { !$0.traits.contains(.disabled) }) { traits.remove(.disabled) }
  }
}
