import TintypeUI

/// A value for narrow screens, and one for wide ones.
public struct SizeVariants<Value> {
  /// The value at a compact width, as on a phone.
  public var compact: Value
  /// The value at a regular width, as on a tablet.
  public var regular: Value

  /// Creates the pair.
  public init(compact: Value, regular: Value) {
    self.compact = compact
    self.regular = regular
  }

  /// The value for a screen's horizontal size class. An unknown one counts as compact.
  public func `for`(screen: UserInterfaceSizeClass?) -> Value { screen == .regular ? regular : compact }
}

extension SizeVariants: Equatable where Value: Equatable {}
extension SizeVariants: Sendable where Value: Sendable {}
