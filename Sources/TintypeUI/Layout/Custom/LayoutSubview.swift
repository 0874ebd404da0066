import Foundation
import TintypeScene

/// The views that a layout arranges.
public struct LayoutSubviews: RandomAccessCollection, Equatable {
  private let items: [LayoutSubview]
  let environment: EnvironmentValues

  /// The direction of layout. Placement is mirrored for you.
  public var layoutDirection: LayoutDirection { environment.layoutDirection }

  init(_ nodes: [Node], in environment: EnvironmentValues) {
    self.init(items: nodes.map { LayoutSubview(node: $0) }, environment: environment)
  }

  private init(items: [LayoutSubview], environment: EnvironmentValues) {
    self.items = items
    self.environment = environment
  }

  public var startIndex: Int { 0 }
  public var endIndex: Int { items.count }

  public subscript(position: Int) -> LayoutSubview { items[position] }

  /// The subviews at some positions.
  @_disfavoredOverload
  public subscript(indices: some Sequence<Int>) -> LayoutSubviews {
    LayoutSubviews(items: indices.map { items[$0] }, environment: environment)
  }

  public static func == (lhs: Self, rhs: Self) -> Bool { lhs.items == rhs.items }
}

/// One view that a layout arranges.
public struct LayoutSubview: Equatable {
  let node: Node
  let slot: Cell<Node.Slot?> = Cell(nil)

  /// The view's layout priority.
  public var priority: Double { withNode { $0.priority } }
  /// The gaps that the view wants around itself.
  public var spacing: ViewSpacing { withNode { $0.spacing } }

  /// The size that the view takes when offered `proposal`.
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { withNode { $0.size(Proposal(proposal)).cgSize } }

  /// The view's size and guides when offered `proposal`.
  public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions {
    withNode { ViewDimensions($0, Proposal(proposal)) }
  }

  /// Puts the view's `anchor` at a position, and offers it `proposal`.
  public func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize) {
    let offset = Rect(size: Size(sizeThatFits(proposal))).point(at: anchor)
    slot.value = Node.Slot(origin: Point(position) - offset, proposal: Proposal(proposal))
  }

  /// The value that the view sets for a key.
  public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
    withNode { $0.traits[LayoutValue<Key>.self].value }
  }

  public static func == (lhs: Self, rhs: Self) -> Bool { lhs.node === rhs.node }

  /// A layout's methods are not isolated, as in SwiftUI, but only ever run on the main actor.
  func withNode<T>(_ work: @MainActor (Node) -> T) -> T {
    nonisolated(unsafe) var result: T?
    MainActor.assumeIsolated { [node] in result = work(node) }
    return result.unsafelyUnwrapped
  }
}

/// A key for a value that a view passes to its layout.
public protocol LayoutValueKey {
  associatedtype Value

  /// The value where the view sets none.
  static var defaultValue: Value { get }
}

private struct LayoutValue<Key: LayoutValueKey>: TraitGroup {
  var value: Key.Value = Key.defaultValue
}

extension View {
  /// Passes a value to the enclosing layout.
  public func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value) -> some View {
    changingTraits { $0[LayoutValue<Key>.self].value = value }
  }
}
