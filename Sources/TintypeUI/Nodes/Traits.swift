/// What a view tells its container. Modifiers around the view pass these on.
struct Traits {
  var priority: Double?
  var zIndex: Double = 0
  var tag: AnyHashable?
  /// The view's identity among its siblings, if it has any.
  var place: Place?
  /// The branch that leads to it at each fork, the last fork first. It is recorded only under a selection.
  var route: [Int] = []
  /// The index of its element in the outermost `ForEach` so far.
  var offset: Int?
  private var others: [ObjectIdentifier: Any] = [:]

  subscript<Group: TraitGroup>(group: Group.Type) -> Group {
    get { others.isEmpty ? Group() : others[ObjectIdentifier(group)] as? Group ?? Group() }
    set { others[ObjectIdentifier(group)] = newValue }
  }
}

/// The traits that one kind of container reads.
protocol TraitGroup {
  init()
}
