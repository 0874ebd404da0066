/// A widget's size and shape.
@nonexhaustive public enum WidgetFamily: Int, Sendable, CustomStringConvertible {
  case systemSmall, systemMedium, systemLarge, systemExtraLarge
  case accessoryCircular, accessoryRectangular, accessoryInline

  public var description: String {
    switch self {
    case .systemSmall: "systemSmall"
    case .systemMedium: "systemMedium"
    case .systemLarge: "systemLarge"
    case .systemExtraLarge: "systemExtraLarge"
    case .accessoryCircular: "accessoryCircular"
    case .accessoryRectangular: "accessoryRectangular"
    case .accessoryInline: "accessoryInline"
    }
  }

  /// Whether it is on the Lock Screen.
  var isAccessory: Bool { [.accessoryCircular, .accessoryRectangular, .accessoryInline].contains(self) }

  func size(onScreen screen: CGSize) -> CGSize {
    let all = WidgetSizes.nearest(to: screen, among: WidgetSizes.phones + WidgetSizes.pads)
    let pad = WidgetSizes.nearest(to: screen, among: WidgetSizes.pads)
    return switch self {
    case .systemSmall: CGSize(width: all.small, height: all.small)
    case .systemMedium: CGSize(width: all.large.width, height: all.small)
    case .systemLarge: all.large
    case .systemExtraLarge: CGSize(width: pad.extraLargeWidth, height: pad.large.height)
    case .accessoryCircular: CGSize(width: all.diameter, height: all.diameter)
    case .accessoryRectangular: all.accessory
    case .accessoryInline: CGSize(width: all.inlineWidth, height: WidgetSizes.inlineHeight)
    }
  }
}

/// The sizes of widgets on one screen, in points, from Apple's Human Interface Guidelines.
private struct WidgetSizes {
  let screen: CGSize
  let small: CGFloat
  let large: CGSize
  /// Estimated where the guidelines give none: on iPads, and on the smallest phone.
  var accessory: CGSize = size(153, 68)
  var diameter: CGFloat = 68
  var inlineWidth: CGFloat = 225
  var extraLargeWidth: CGFloat = 0

  static let inlineHeight: CGFloat = 26

  static let phones: [WidgetSizes] = [
    Self(
      screen: size(430, 932), small: 170, large: size(364, 382), accessory: size(172, 76), diameter: 76,
      inlineWidth: 257),
    Self(
      screen: size(414, 896), small: 169, large: size(360, 379), accessory: size(160, 72), diameter: 76,
      inlineWidth: 248),
    Self(
      screen: size(393, 852), small: 158, large: size(338, 354), accessory: size(160, 72), diameter: 72,
      inlineWidth: 234),
    Self(screen: size(375, 812), small: 155, large: size(329, 345), accessory: size(157, 72), diameter: 72),
    Self(screen: size(375, 667), small: 148, large: size(321, 324)),
    Self(screen: size(320, 568), small: 141, large: size(292, 311)),
  ]

  static let pads: [WidgetSizes] = [
    Self(screen: size(744, 1133), small: 141, large: size(305.5, 305.5), extraLargeWidth: 634.5),
    Self(screen: size(768, 1024), small: 141, large: size(305.5, 305.5), extraLargeWidth: 634.5),
    Self(screen: size(810, 1080), small: 146, large: size(320.5, 320.5), extraLargeWidth: 669),
    Self(screen: size(834, 1194), small: 155, large: size(342, 342), extraLargeWidth: 715.5),
    Self(screen: size(1024, 1366), small: 170, large: size(378.5, 378.5), extraLargeWidth: 795),
  ]

  /// The row for the most similar screen, whichever way that is held.
  static func nearest(to screen: CGSize, among rows: [WidgetSizes]) -> WidgetSizes {
    func distance(_ row: WidgetSizes) -> CGFloat {
      abs(row.screen.width - min(screen.width, screen.height))
        + abs(row.screen.height - max(screen.width, screen.height))
    }
    return rows.min { distance($0) < distance($1) } ?? rows[0]
  }

  private static func size(_ width: CGFloat, _ height: CGFloat) -> CGSize { CGSize(width: width, height: height) }
}
