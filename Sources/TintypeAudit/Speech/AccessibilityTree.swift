import TintypeScene

/// What VoiceOver finds in a view tree, in the order in which it reads it.
package struct AccessibilityTree: Sendable {
  package let nodes: [AccessibilityNode]

  package var elements: [AccessibilityNode] { nodes.flatMap(\.elements) }

  /// `seesBehindModals` keeps what VoiceOver cannot reach until a modal view has gone.
  package init(_ root: ViewRecord, isRightToLeft: Bool, seesBehindModals: Bool = false) {
    var builder = Builder(order: ReadingOrder(isRightToLeft: isRightToLeft), seesCovered: seesBehindModals)
    let all = Self.audible(builder.order.sorted(builder.nodes(of: root).shown))
    let modal = Self.modal(in: all)
    nodes = modal.isEmpty || seesBehindModals ? all : modal
  }

  /// VoiceOver passes over an element with nothing to say, and a container with nothing in it.
  private static func audible(_ nodes: [AccessibilityNode]) -> [AccessibilityNode] {
    nodes.flatMap { node -> [AccessibilityNode] in
      var node = node
      node.children = audible(node.children)
      if node.role == .group { return node.children }
      let speaks =
        !node.name.isEmpty || node.value != nil || node.hint != nil || node.traits.isControl
        || node.traits.contains(.image)
      let isKept = node.role == .element ? speaks : !node.children.isEmpty
      return isKept ? [node] : []
    }
  }

  private static func modal(in nodes: [AccessibilityNode]) -> [AccessibilityNode] {
    nodes.flatMap { $0.traits.contains(.modal) ? [$0] : modal(in: $0.children) }
  }
}

private struct Builder {
  let order: ReadingOrder
  let seesCovered: Bool
  private var count: Int = 0
  /// The view whose representation is being read.
  private var represented: Int?

  init(order: ReadingOrder, seesCovered: Bool) {
    self.order = order
    self.seesCovered = seesCovered
  }

  /// `hidesAny` tells a view whose content is hidden from one that never had any, such as a shape.
  mutating func nodes(of record: ViewRecord) -> (shown: [AccessibilityNode], hidesAny: Bool) {
    let index = represented ?? count
    if represented == nil { count += 1 }
    var shown = [AccessibilityNode]()
    var hidesAny = false
    var isHidden = false
    for child in record.children {
      let inner = nodes(of: child)
      shown += inner.shown
      hidesAny = hidesAny || inner.hidesAny
    }
    func node(_ role: AccessibilityNode.Role, holding children: [AccessibilityNode] = []) -> AccessibilityNode {
      AccessibilityNode(role: role, frame: record.frame, children: children, kind: record.kind, viewIndex: index)
    }
    if record.facts.isScrollView || record.facts.isSystemPart, !shown.isEmpty {
      shown = [node(.group, holding: order.sorted(shown))]
    }
    for semantics in record.semantics {
      switch semantics {
      case .hidden(let hides): isHidden = hides
      case .element(let behavior):
        let inner = isHidden ? [] : order.sorted(shown)
        var made = behavior == .contain ? node(.container, holding: inner) : node(.element)
        if behavior == .combine { made.combine(inner.flatMap(\.elements)) }
        shown = [made]
        isHidden = false
      case .representation(let records):
        let outer = represented
        represented = index
        shown = records.flatMap { nodes(of: $0).shown }
        isHidden = false
        represented = outer
        if shown.count == 1 { shown[0].frame = record.frame }
      default:
        if shown.isEmpty, !hidesAny, semantics.makesElement { shown = [node(.element)] }
        for place in shown.indices { shown[place].apply(semantics) }
      }
    }
    return isHidden || record.facts.isCovered && !seesCovered ? ([], true) : (shown, hidesAny)
  }
}

extension Semantics {
  fileprivate var makesElement: Bool {
    switch self {
    case .label, .value, .hint, .addTraits, .identifier, .inputLabels, .sortPriority: true
    default: false
    }
  }
}
