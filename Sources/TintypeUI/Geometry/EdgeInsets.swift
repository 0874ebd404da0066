import Foundation
import TintypeScene

/// A distance from each side of a rectangle.
public struct EdgeInsets: Equatable, Sendable {
  public var top: CGFloat
  public var leading: CGFloat
  public var bottom: CGFloat
  public var trailing: CGFloat

  public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  public init() { self.init(top: 0, leading: 0, bottom: 0, trailing: 0) }

  init(uniform length: CGFloat, on edges: Edge.Set) {
    self = EdgeInsets(top: length, leading: length, bottom: length, trailing: length).keeping(edges)
  }

  init(across horizontal: CGFloat, down vertical: CGFloat) {
    self.init(top: vertical, leading: horizontal, bottom: vertical, trailing: horizontal)
  }

  func length(along axis: Axis) -> Double { axis == .horizontal ? leading + trailing : top + bottom }

  func keeping(_ edges: Edge.Set) -> EdgeInsets {
    EdgeInsets(
      top: edges.contains(.top) ? top : 0, leading: edges.contains(.leading) ? leading : 0,
      bottom: edges.contains(.bottom) ? bottom : 0, trailing: edges.contains(.trailing) ? trailing : 0)
  }

  var negated: EdgeInsets { EdgeInsets(top: -top, leading: -leading, bottom: -bottom, trailing: -trailing) }

  /// The sides that are not zero.
  var edges: Edge.Set {
    [top != 0 ? .top : [], leading != 0 ? .leading : [], bottom != 0 ? .bottom : [], trailing != 0 ? .trailing : []]
  }

  /// `16`, `horizontal 16`, or `top 4, leading 8`.
  var brief: String {
    var parts: [(String, CGFloat)] = top == bottom ? [("vertical", top)] : [("top", top), ("bottom", bottom)]
    parts += leading == trailing ? [("horizontal", leading)] : [("leading", leading), ("trailing", trailing)]
    if parts.allSatisfy({ $0.1 == top }) { return top.brief }
    return parts.filter { $0.1 != 0 }.map { "\($0.0) \($0.1.brief)" }.joined(separator: ", ")
  }
}

extension Rect {
  func inset(by insets: EdgeInsets, isRightToLeft: Bool) -> Rect {
    Rect(
      x: x + (isRightToLeft ? insets.trailing : insets.leading), y: y + insets.top,
      width: max(0, width - insets.length(along: .horizontal)), height: max(0, height - insets.length(along: .vertical))
    )
  }
}
