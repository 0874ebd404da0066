import Foundation
import TintypeScene

/// Views whose glass flows together where it is nearer than the spacing.
///
/// Only circles, capsules and rounded rectangles of the same glass are joined.
public struct GlassEffectContainer<Content: View>: View {
  private let spacing: Double
  private let content: Content

  public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    self.spacing = spacing?.native ?? 0
    self.content = content()
  }

  public var body: some View {
    Primitive { context in
      let joined = context.child(-2).guess([Place: Outline]())
      let node = context.child(0).changing { $0[JoinedGlass.self] = joined.value }.node(content)
      return [
        node.amended { output, _ in
          joined.correct(GlassPiece.join(output.preferences[GlassPiece.self], spacing: spacing))
          output.preferences[GlassPiece.self] = []
        }
      ]
    }
  }
}

/// In a container, the outlines that replace the pieces' own. A group's first piece draws it all, and the rest nothing.
enum JoinedGlass: EnvironmentKey {
  static var defaultValue: [Place: Outline]? { nil }
}

/// One view's glass, as it tells its container.
struct GlassPiece: PreferenceKey {
  let identity: Place
  let glass: Glass
  let outline: Outline
  var union: AnyHashable?

  static var defaultValue: [GlassPiece] { [] }

  static func reduce(value: inout [GlassPiece], nextValue: () -> [GlassPiece]) { value += nextValue() }

  fileprivate static func join(_ pieces: [GlassPiece], spacing: Double) -> [Place: Outline] {
    let rounded = pieces.compactMap { piece in RoundedBox(piece.outline).map { (piece: piece, box: $0) } }
    let unions = clusters(of: rounded) {
      $0.piece.union != nil && $0.piece.union == $1.piece.union && $0.piece.glass == $1.piece.glass
    }
    let bodies = unions.map { (pieces: $0.map(\.piece), box: RoundedBox(around: $0.map(\.box))) }
    let groups = clusters(of: bodies) { $0.pieces[0].glass == $1.pieces[0].glass && $0.box.gap(to: $1.box) < spacing }
    var outlines: [Place: Outline] = [:]
    for group in groups where group.count > 1 || group[0].pieces.count > 1 {
      for piece in group.flatMap(\.pieces) { outlines[piece.identity] = Outline() }
      outlines[group[0].pieces[0].identity] = Outline(blending: group.map(\.box), within: spacing)
    }
    return outlines
  }

  /// The items that are linked, directly or through others. Each cluster starts with its earliest item.
  private static func clusters<Item>(of items: [Item], linked: (Item, Item) -> Bool) -> [[Item]] {
    var clusters: [[Item]] = []
    for item in items {
      let near = clusters.indices.filter { clusters[$0].contains { linked($0, item) } }
      let merged = near.flatMap { clusters[$0] } + [item]
      for index in near.reversed() { clusters.remove(at: index) }
      clusters.insert(merged, at: near.first ?? clusters.count)
    }
    return clusters
  }
}

extension View {
  /// Changes nothing in a still picture: it names glass for a transition.
  public func glassEffectID(_ id: (some Hashable)?, in namespace: Namespace.ID) -> some View { self }

  /// Makes one shape of all the glass in a container that has this identifier.
  public func glassEffectUnion(id: (some Hashable)?, namespace: Namespace.ID) -> some View {
    transformPreference(GlassPiece.self) { pieces in
      for index in pieces.indices { pieces[index].union = pieces[index].union ?? id.map { AnyHashable($0) } }
    }
  }
}
