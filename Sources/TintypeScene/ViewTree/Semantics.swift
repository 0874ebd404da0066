/// One thing that a view, or a modifier on it, tells assistive technologies.
package enum Semantics: Equatable, Sendable {
  package enum ChildBehavior: Hashable, Sendable { case ignore, combine, contain }

  package struct CustomContent: Equatable, Sendable {
    package var label: String
    package var value: String
    package var isImportant: Bool

    package init(label: String, value: String, isImportant: Bool) {
      self.label = label
      self.value = value
      self.isImportant = isImportant
    }
  }

  package struct Traits: OptionSet, Hashable, Sendable {
    package let rawValue: Int

    package init(rawValue: Int) { self.rawValue = rawValue }

    package static let button: Traits = Traits(rawValue: 1 << 0)
    package static let header: Traits = Traits(rawValue: 1 << 1)
    package static let selected: Traits = Traits(rawValue: 1 << 2)
    package static let link: Traits = Traits(rawValue: 1 << 3)
    package static let searchField: Traits = Traits(rawValue: 1 << 4)
    package static let image: Traits = Traits(rawValue: 1 << 5)
    package static let staticText: Traits = Traits(rawValue: 1 << 6)
    package static let toggle: Traits = Traits(rawValue: 1 << 7)
    package static let textField: Traits = Traits(rawValue: 1 << 8)
    package static let adjustable: Traits = Traits(rawValue: 1 << 9)
    package static let disabled: Traits = Traits(rawValue: 1 << 10)
    package static let modal: Traits = Traits(rawValue: 1 << 11)
    package static let updatesFrequently: Traits = Traits(rawValue: 1 << 12)
    package static let tabBar: Traits = Traits(rawValue: 1 << 13)
    package static let summary: Traits = Traits(rawValue: 1 << 14)
    package static let keyboardKey: Traits = Traits(rawValue: 1 << 15)
    package static let playsSound: Traits = Traits(rawValue: 1 << 16)
    package static let startsMediaSession: Traits = Traits(rawValue: 1 << 17)
    package static let allowsDirectInteraction: Traits = Traits(rawValue: 1 << 18)
    package static let causesPageTurn: Traits = Traits(rawValue: 1 << 19)

    package var isControl: Bool { !isDisjoint(with: [.button, .link, .toggle, .textField, .searchField, .adjustable]) }
  }

  /// Makes the view an element, or a container, in place of what is inside it.
  case element(ChildBehavior)
  case label(String)
  /// A name to read when nothing gives a label: an image's resource name, a field's placeholder.
  case fallbackLabel(String)
  case value(String)
  case hint(String)
  case addTraits(Traits)
  case removeTraits(Traits)
  case inputLabels([String])
  case actions([String])
  case content(CustomContent)
  case identifier(String)
  case hidden(Bool)
  case sortPriority(Double)
  /// Stands in for the view's own semantics. The records are laid out in the view's frame, and never drawn.
  case representation([ViewRecord])
}
