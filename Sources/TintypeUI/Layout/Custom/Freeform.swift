import Foundation
import TintypeScene

/// A container for a framework's stand-in, which makes its children as it measures and places them.
package struct Freeform: View {
  private let kind: String
  private let plan: @MainActor (FreeformParts) -> any FreeformPlan

  package init(_ kind: String, plan: @escaping @MainActor (FreeformParts) -> any FreeformPlan) {
    self.kind = kind
    self.plan = plan
  }

  package var body: some View {
    Primitive { context in
      let parts = FreeformParts(context: context.along(nil).child(0))
      // Evaluating it as a body notes what it reads. The new cell makes it run on every pass.
      let made = context.child(1).evaluate((), given: Cell(())) { plan(parts) }
      return made.map { [FreeformNode(kind, plan: $0, in: context.environment)] } ?? []
    }
  }
}

/// How a freeform container is laid out in one pass.
@MainActor
package protocol FreeformPlan {
  func size(for proposal: ProposedViewSize) -> CGSize
  func draw(on sheet: FreeformSheet)
}

/// Makes the children of a freeform container.
@MainActor
package struct FreeformParts {
  fileprivate let context: Context

  package var environment: EnvironmentValues { context.environment }

  /// A child, whose state is kept under a name that no other child may have in the same pass.
  package func make(_ name: String, @ViewBuilder view: () -> some View) -> FreeformPart {
    let inner = context.child(marked: .id(name))
    let made = inner.child(0).evaluate((), given: Cell(()), view)
    return FreeformPart(node: inner.child(1).node(made, stacking: nil))
  }

  /// Reads from something that is not a view, with its property wrappers connected as a view's are.
  package func read<Owner, Value>(_ owner: Owner, named name: @autoclosure () -> String, _ read: (Owner) -> Value)
    -> Value?
  {
    guard !TypeDescription.of(type: Owner.self).dynamicProperties.isEmpty else { return read(owner) }
    return context.child(marked: .id(name())).evaluate(owner, given: Cell(()), read)
  }
}

/// A child of a freeform container. It is placed once at most.
@MainActor
package struct FreeformPart {
  fileprivate let node: Node

  package func size(for proposal: ProposedViewSize = .unspecified) -> CGSize { node.size(Proposal(proposal)).cgSize }
}

/// Where a freeform container places its children, from its top leading corner.
@MainActor
package final class FreeformSheet {
  private let owner: Node
  private let placement: Placement
  fileprivate var output: Output

  fileprivate init(_ kind: String, of owner: Node, at placement: Placement) {
    self.owner = owner
    self.placement = placement
    output = Output(record: placement.record(kind))
  }

  package var size: CGSize { placement.frame.size.cgSize }

  /// Another sheet's bounds, in this one's coordinates.
  package func bounds(of other: FreeformSheet) -> CGRect {
    var frame = other.placement.frame.offset(by: .zero - placement.frame.origin)
    if owner.environment.isRightToLeft { frame.x = placement.frame.width - frame.maxX }
    return frame.cgRect
  }

  /// An anchor that a geometry reader over this sheet resolves to the same rectangle.
  package func anchor(for rect: CGRect) -> Anchor<CGRect> {
    Anchor(.bounds, frame: Rect(rect).offset(by: placement.frame.origin))
  }

  package func place(_ part: FreeformPart, at origin: CGPoint, proposal: ProposedViewSize, isBehind: Bool = false) {
    let slot = Node.Slot(origin: Point(origin), proposal: Proposal(proposal))
    var placed = owner.place(part.node, in: slot, of: placement)
    if isBehind {
      output.commands.insert(contentsOf: placed.commands, at: 0)
      placed.commands = []
    }
    output.adopt(placed)
  }

  package func setPreference<Key: PreferenceKey>(_ key: Key.Type, to value: Key.Value) {
    output.preferences[key] = value
  }
}

private final class FreeformNode: Node {
  private let kind: String
  private let plan: any FreeformPlan

  init(_ kind: String, plan: any FreeformPlan, in environment: EnvironmentValues) {
    self.kind = kind
    self.plan = plan
    super.init(in: environment)
  }

  override func measure(_ proposal: Proposal) -> Size { Size(plan.size(for: ProposedViewSize(proposal))) }

  override func draw(_ placement: Placement) -> Output {
    let sheet = FreeformSheet(kind, of: self, at: placement)
    plan.draw(on: sheet)
    return sheet.output
  }
}

extension View {
  /// Gives the view's record another kind and title, and settings that come before its own.
  package func recorded(as kind: String, title: String = "", settings: [(name: String, value: String)] = [])
    -> some View
  {
    amending { output, _ in
      output.record.kind = kind
      output.record.title = title
      output.record.properties.insert(contentsOf: settings.map { .init($0.name, $0.value) }, at: 0)
    }
  }
}

extension ForEach {
  /// Creates a loop over content that is not a view.
  package init(over data: Data, id: @escaping (Data.Element) -> ID, content: @escaping (Data.Element) -> Content) {
    self.init(data: data, content: content, identify: id)
  }
}

extension Text {
  package func plainString(in environment: EnvironmentValues) -> String { string(in: environment) }
}

extension EnvironmentValues {
  package var hasForegroundStyle: Bool { common.foreground != nil }
}
