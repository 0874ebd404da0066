import Foundation

/// A point in a view, as fractions of its width and height.
public struct UnitPoint: Hashable, Sendable {
  public var x: CGFloat
  public var y: CGFloat

  public init(x: CGFloat = 0, y: CGFloat = 0) {
    self.x = x
    self.y = y
  }

  public static let zero: UnitPoint = UnitPoint(x: 0, y: 0)
  public static let topLeading: UnitPoint = UnitPoint(x: 0, y: 0)
  public static let top: UnitPoint = UnitPoint(x: 0.5, y: 0)
  public static let topTrailing: UnitPoint = UnitPoint(x: 1, y: 0)
  public static let leading: UnitPoint = UnitPoint(x: 0, y: 0.5)
  public static let center: UnitPoint = UnitPoint(x: 0.5, y: 0.5)
  public static let trailing: UnitPoint = UnitPoint(x: 1, y: 0.5)
  public static let bottomLeading: UnitPoint = UnitPoint(x: 0, y: 1)
  public static let bottom: UnitPoint = UnitPoint(x: 0.5, y: 1)
  public static let bottomTrailing: UnitPoint = UnitPoint(x: 1, y: 1)

  var brief: String { "(\(x.brief), \(y.brief))" }

  func mirrored(if condition: Bool) -> UnitPoint { condition ? UnitPoint(x: 1 - x, y: y) : self }
}
