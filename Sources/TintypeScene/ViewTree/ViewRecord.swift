/// One laid-out view: what it is, where it ended up and how it was set up.
///
/// Modifiers are not views of their own here. They become properties of the view they were applied to.
package struct ViewRecord: Equatable, Sendable {
  /// One setting that can change a picture, worded for people: `colour` is `#8E8E93`, `border` is `dashed [10]`.
  package struct Property: Hashable, Sendable {
    package var name: String
    package var value: String
    /// Whether layout worked the value out, as it does a text's `lines`. A change in it is an effect, not a cause.
    package var isOutcome: Bool

    package init(_ name: String, _ value: String, isOutcome: Bool = false) {
      self.name = name
      self.value = value
      self.isOutcome = isOutcome
    }
  }

  /// A label for people, and the type's name without generic arguments: `Text`, `VStack`, or a team's own `SignUpForm`.
  package var kind: String
  /// What tells it from its siblings: a text's string, an image's name, a control's label. It may be empty.
  package var title: String
  /// In points from the picture's top left corner.
  package var frame: Rect
  /// From the innermost modifier outwards. A name may repeat, as `padding` does when applied twice.
  package var properties: [Property]
  /// Whether comparison ignores the pixels inside the frame.
  package var isMasked: Bool = false
  package var children: [ViewRecord]

  /// Accessibility information, from the innermost modifier outwards. Snapshot files do not keep it.
  package var semantics: [Semantics] = []
  /// What rules ask in place of `kind`. Snapshot files do not keep it.
  package var origin: ViewOrigin = .other
  /// What an audit needs to know. Snapshot files do not keep it.
  package var facts: ViewFacts = ViewFacts()

  package init(kind: String, title: String = "", frame: Rect, properties: [Property] = [], children: [ViewRecord] = [])
  {
    self.kind = kind
    self.title = title
    self.frame = frame
    self.properties = properties
    self.children = children
  }
}
