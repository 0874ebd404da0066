/// What a container wants of its content. It holds through groups, bodies and modifiers, down to each built-in view.
///
/// An outline gives each element's identity, traits and route, and no node. A route then leads straight to one element,
/// so that a container can build those that it shows, each in an environment of its own.
@MainActor
final class Selection {
  enum Detail {
    case nodes
    case outline
    /// An outline that ends at each tab's label.
    case tabs
    /// An outline that ends at each tag.
    case pages
    /// What is left of those two below that point: not even a body is run.
    case nothing
  }

  let detail: Detail
  /// The branch to take at each fork, the last first. Where it ends, all are taken.
  let route: ArraySlice<Int>
  let allowance: RowAllowance?

  init(_ detail: Detail = .nodes, route: ArraySlice<Int> = [], allowance: RowAllowance? = nil) {
    self.detail = detail
    self.route = route
    self.allowance = allowance
  }
}

/// How many more rows a lazy container wants, and how many it has gone without.
@MainActor
final class RowAllowance {
  var remaining: Int
  var skipped: Int = 0

  init(_ count: Int) { remaining = count }
}

extension Context {
  var isOutlining: Bool { selection.map { $0.detail != .nodes } ?? false }

  /// Stands for an element in an outline.
  var stub: Node { Node(in: environment) }

  func selecting(_ selection: Selection) -> Context {
    var child = self
    child.selection = selection
    return child
  }

  /// Joins the nodes of a fork's branches, or of the one that is selected. Only a lazy fork stops for an allowance.
  func fork(count: Int, isLazy: Bool = false, _ branch: (Int, Context) -> [Node]) -> [Node] {
    var nodes: [Node] = []
    guard let selection else {
      for index in 0..<count {
        nodes += branch(index, self)
        if host.failure != nil { break }
      }
      return nodes
    }
    var inner = self
    var indices = 0..<count
    if let chosen = selection.route.last {
      inner.selection = Selection(selection.detail, route: selection.route.dropLast())
      indices = (chosen..<chosen + 1).clamped(to: indices)
    }
    let allowance = selection.allowance
    let allowed = allowance?.remaining ?? 0
    for index in indices {
      if let allowance, allowance.skipped > 0 || isLazy && allowance.remaining <= 0 {
        allowance.skipped += min(count - index, RenderError.maximumViewCount)
        break
      }
      let made = branch(index, inner)
      for node in made { node.traits.route.append(index) }
      nodes += made
      allowance?.remaining = allowed - nodes.count
      if host.failure != nil { break }
    }
    return nodes
  }

  /// Expands one branch of a fork, and gives its nodes their identity among their siblings.
  func expand(branch view: some View) -> [Node] {
    let nodes = expand(view)
    for node in nodes where node.traits.place == nil { node.traits.place = place }
    return nodes
  }

  /// The elements of a view, none of them built. Their state is kept here, wherever they are then put.
  func subviews(of view: some View, detail: Selection.Detail = .outline) -> [Subview] {
    subviews(for: selecting(Selection(detail)).expand(view), of: view)
  }

  /// The elements that these nodes were made for. A built-in view that gives several nodes is one element.
  func subviews(for nodes: [Node], of view: some View) -> [Subview] {
    let whole = Cell<any View>(view)
    var subviews: [Subview] = []
    for node in nodes where subviews.last?.traits.route != node.traits.route {
      subviews.append(Subview(of: whole, at: position, place: node.traits.place ?? place, traits: node.traits))
    }
    return subviews
  }
}
