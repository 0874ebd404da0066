import TintypeScene

/// Where in the hierarchy a view is being turned into nodes.
@MainActor
struct Context {
  /// The nearest element, and the steps from it to here.
  struct Position {
    let anchor: Element
    var slots: Slots = Slots()
  }

  let host: Host
  var environment: EnvironmentValues
  var position: Position
  /// Set while a container wants only some of its content, or less than the nodes.
  var selection: Selection?
  private(set) var depth: Int32 = 0
  /// The direction of the enclosing stack, which spacers and dividers follow.
  var axis: Axis?
  /// Holds from the root of a screen down to the first container.
  private(set) var emptyViewTakesSpace: Bool = false

  init(host: Host, environment: EnvironmentValues) {
    self.host = host
    self.environment = environment
    position = Position(anchor: host.root)
  }

  // MARK: Identity

  var place: Place { Place(serial: position.anchor.serial, slots: position.slots) }

  func child(_ slot: Int) -> Context {
    guard let slots = position.slots.appending(slot) else { return child(marked: .slot(slot)) }
    var child = self
    child.position.slots = slots
    return child
  }

  func child(marked mark: Element.Mark) -> Context {
    var child = self
    child.position = Position(anchor: position.anchor.child(Element.Key(slots: position.slots, mark: mark), in: host))
    return child
  }

  /// The object of this type that is kept here for as long as each pass asks for it.
  func remembered<T: AnyObject>(_ make: () -> T) -> T {
    (position.slots == Slots() ? self : child(marked: .none)).position.anchor.remembered(make)
  }

  /// A built-in view's own state. The binding is the same in every pass.
  func state<Value>(_ initial: Value) -> Binding<Value> {
    let storage = remembered { StateStorage(initial, changes: host.changes) }
    return remembered { Cell(Binding(get: { storage.value }, set: { storage.value = $0 })) }.value
  }

  /// What the last layout found. Its `correct` lays out again if this layout finds something else.
  func guess<Value: Equatable>(_ initial: Value) -> (value: Value, correct: @MainActor (Value) -> Void) {
    let last = remembered { Cell(initial) }
    let correct: @MainActor (Value) -> Void = { [host] found in
      if found != last.value { host.requestLayout() }
      last.value = found
    }
    return (last.value, correct)
  }

  /// Gives each node a context for what is put around it, which follows the node wherever its siblings move it.
  func mapAround<T>(_ nodes: [Node], _ transform: (Node, Context) -> T) -> [T] {
    var around = self
    around.selection = nil
    var previous: Place?
    var ordinal = -1
    return nodes.map { node in
      let place = node.traits.place
      ordinal = place == previous ? ordinal + 1 : 0
      previous = place
      let beside = place.map { around.child(marked: .beside($0)) } ?? around.child(-1)
      return transform(node, beside.child(ordinal))
    }
  }

  // MARK: Surroundings

  func changing(_ change: (inout EnvironmentValues) -> Void) -> Context {
    var child = self
    change(&child.environment)
    return child
  }

  /// The context inside a container.
  func along(_ axis: Axis?) -> Context {
    var child = self
    child.axis = axis
    child.emptyViewTakesSpace = false
    child.selection = nil
    return child
  }

  // MARK: Expansion

  /// The view's nodes: tuples, groups and custom bodies splice into their parent.
  func expand<V: View>(_ view: V) -> [Node] {
    guard host.admitsView(at: Int(depth)) else { return [] }
    var inner = self
    inner.depth += 1
    if V.self == Modified.self { return unsafeBitCast(view, to: Modified.self).expand(inner) }
    if V.self == Primitive.self { return inner.expand(primitive: unsafeBitCast(view, to: Primitive.self)) }
    if V.Body.self == Splice.self { return unsafeBitCast(view.body, to: Splice.self).expand(inner) }
    if V.Body.self == Primitive.self { return inner.expand(primitive: unsafeBitCast(view.body, to: Primitive.self)) }
    return inner.expand(custom: view)
  }

  private func expand(primitive: Primitive) -> [Node] {
    guard let selection else { return primitive.expand(self) }
    guard selection.detail == .nodes else { return [stub] }
    var inner = self
    inner.selection = nil
    let nodes = primitive.expand(inner)
    for node in nodes { node.traits.route = [] }
    return nodes
  }

  @inline(never)
  private func expand<V: View>(custom view: V) -> [Node] {
    let name = TypeDescription.of(view).name
    guard V.Body.self != Never.self else { return [PlaceholderNode(unmodelled: name, in: self)] }
    guard selection?.detail != .nothing else { return [stub] }
    let inner = child(marked: .type(ObjectIdentifier(V.self)))
    inner.position.anchor.viewName = name
    return inner.expand(resultOf: inner.evaluate(view, given: ()) { $0.body }).map { $0.named(name) }
  }

  /// Expands the body of a modifier or a style, with its property wrappers connected as a view's are.
  func expand<Owner>(bodyOf owner: Owner, given input: some Any, _ body: (Owner) -> some View) -> [Node] {
    let inner = child(marked: .type(ObjectIdentifier(Owner.self)))
    return inner.expand(resultOf: inner.evaluate(owner, given: input, body))
  }

  /// A body that lacked an object was not run. An outline goes on without it, since the object may be added later.
  private func expand(resultOf body: (some View)?) -> [Node] {
    guard let body else { return isOutlining ? [stub] : [] }
    return expand(body)
  }

  /// The view as a single node. Several elements go into a stack along `axis`, or on top of each other.
  func node(_ view: some View, stacking axis: Axis? = .vertical, alignment: Alignment = .center) -> Node {
    let nodes = along(axis).expand(view)
    if nodes.count == 1 {
      nodes[0].traits.place = nil
      return nodes[0]
    }
    guard let axis else { return LayeredNode(nodes, alignment: alignment, in: environment) }
    return StackNode(nodes, rule: StackRule(axis: axis, alignment: alignment.key(across: axis)), in: environment)
  }

  /// The root of a screen. There alone iOS lays out an `EmptyView`, so that an overlay on it fills the screen.
  func screen(_ view: some View) -> Node {
    let root = node(view)
    guard root.isEmptyStack else { return root }
    let nodes = expandFilling(view)
    return nodes.count == 1 ? nodes[0] : root
  }

  /// The nodes that the view would have if empty views took space.
  func expandFilling(_ view: some View) -> [Node] {
    var filling = self
    filling.emptyViewTakesSpace = true
    return filling.expand(view)
  }
}

extension Node {
  var isEmptyStack: Bool { self is StackNode && children.isEmpty }
}
