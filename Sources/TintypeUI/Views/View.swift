@_exported import Foundation
@_exported import Observation

/// A piece of user interface, spelled as in SwiftUI.
@MainActor @preconcurrency
public protocol View {
  associatedtype Body: View

  /// What the view is made of.
  @ViewBuilder @MainActor @preconcurrency var body: Body { get }
}

extension Never: View {
  public var body: Never { fatalError("Never has no values") }
}

/// The body of a built-in view: it makes nodes directly, where a team's view has another view.
struct Primitive: View {
  let expand: @MainActor (Context) -> [Node]

  init(_ expand: @escaping @MainActor (Context) -> [Node]) { self.expand = expand }

  var body: Never { fatalError("Expansion stops at a primitive") }
}

/// The body of a built-in view that only passes on the elements of others, as a group does.
struct Splice: View {
  let expand: @MainActor (Context) -> [Node]

  init(_ expand: @escaping @MainActor (Context) -> [Node]) { self.expand = expand }

  var body: Never { fatalError("Expansion stops at a splice") }
}

/// What a built-in modifier returns. It is not generic, so a long chain of modifiers adds no type metadata.
struct Modified: View {
  let expand: @MainActor (Context) -> [Node]
  /// The type of the view at the bottom of the chain.
  var subject: ObjectIdentifier?

  init(_ expand: @escaping @MainActor (Context) -> [Node]) { self.expand = expand }

  var body: Never { fatalError("Expansion stops at a modifier") }
}

extension View {
  /// What must stay the same for a view whose type is hidden to keep its state.
  var typeIdentity: ObjectIdentifier {
    let subject = Self.self == Modified.self ? unsafeBitCast(self, to: Modified.self).subject : nil
    return subject ?? ObjectIdentifier(Self.self)
  }

  /// This view under a built-in modifier.
  func modified(_ expand: @escaping @MainActor (Context) -> [Node]) -> Modified {
    var modified = Modified(expand)
    modified.subject = typeIdentity
    return modified
  }

  /// Puts a node around each element of this view.
  func wrapping(_ wrap: @escaping @MainActor (Node, Context) -> Node) -> Modified {
    modified { context in
      let nodes = context.child(0).expand(self)
      guard !context.isOutlining else { return nodes }
      return context.mapAround(nodes) { node, around in
        let wrapper = wrap(node, around)
        wrapper.traits.place = node.traits.place
        wrapper.traits.route = node.traits.route
        return wrapper
      }
    }
  }

  func changingEnvironment(_ change: @escaping @MainActor (inout EnvironmentValues) -> Void) -> Modified {
    modified { context in context.changing(change).expand(self) }
  }

  /// Where a container's outline is of the kind named, it ends here.
  func changingTraits(ending outline: Selection.Detail? = nil, _ change: @escaping @MainActor (inout Traits) -> Void)
    -> Modified
  {
    modified { context in
      let ends = outline != nil && context.selection?.detail == outline
      let nodes = (ends ? context.selecting(Selection(.nothing)) : context).expand(self)
      for node in nodes { change(&node.traits) }
      return nodes
    }
  }

  /// Amends what each element of this view gives when it is placed.
  func amending(_ amendment: @escaping Node.Amendment) -> Modified {
    wrapping { node, _ in node.amended(amendment) }
  }

  /// Reports, if the view is drawn, that a modifier's effect is approximated or left out.
  package func diagnosing(_ subject: String, _ message: String, if condition: Bool = true) -> some View {
    wrapping { node, _ in condition ? node.diagnosed(subject, message) : node }
  }
}

/// Builds a built-in view's content from the environment.
@MainActor
func withEnvironment(@ViewBuilder _ content: @escaping @MainActor (EnvironmentValues) -> some View) -> Modified {
  Modified { context in context.expand(content(context.environment)) }
}

/// Builds the body of something that is not a view, with its property wrappers connected as a view's are.
@MainActor
package func withProperties<Owner>(of owner: Owner, @ViewBuilder body: @escaping @MainActor (Owner) -> some View)
  -> some View
{
  let identity = Cell(())
  return Modified { $0.expand(bodyOf: owner, given: identity, body) }
}
