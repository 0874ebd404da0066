/// A text size, as UIKit spells it.
public struct UIContentSizeCategory: RawRepresentable, Hashable, Comparable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }
  private init(named name: String) { rawValue = "UICTContentSizeCategory" + name }

  public init(_ size: DynamicTypeSize?) { self = size.map { Self.ordered[$0.step] } ?? .unspecified }

  public init(_ category: ContentSizeCategory?) {
    self = category.flatMap(ContentSizeCategory.allCases.firstIndex).map { Self.ordered[$0] } ?? .unspecified
  }

  public static let unspecified: Self = Self(named: "Unspecified")
  public static let extraSmall: Self = Self(named: "XS")
  public static let small: Self = Self(named: "S")
  public static let medium: Self = Self(named: "M")
  public static let large: Self = Self(named: "L")
  public static let extraLarge: Self = Self(named: "XL")
  public static let extraExtraLarge: Self = Self(named: "XXL")
  public static let extraExtraExtraLarge: Self = Self(named: "XXXL")
  public static let accessibilityMedium: Self = Self(named: "AccessibilityM")
  public static let accessibilityLarge: Self = Self(named: "AccessibilityL")
  public static let accessibilityExtraLarge: Self = Self(named: "AccessibilityXL")
  public static let accessibilityExtraExtraLarge: Self = Self(named: "AccessibilityXXL")
  public static let accessibilityExtraExtraExtraLarge: Self = Self(named: "AccessibilityXXXL")
  public static let didChangeNotification: Notification.Name = .init("UIContentSizeCategoryDidChange")

  private static let ordered: [Self] = [
    extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge, accessibilityMedium,
    accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge, accessibilityExtraExtraExtraLarge,
  ]

  public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }

  public static func < (lhs: Self, rhs: Self) -> Bool {
    ordered.firstIndex(of: lhs) ?? -1 < ordered.firstIndex(of: rhs) ?? -1
  }
}

extension DynamicTypeSize {
  public init?(_ category: UIContentSizeCategory) {
    guard let size = Self.allCases.first(where: { UIContentSizeCategory($0) == category }) else { return nil }
    self = size
  }
}

extension ContentSizeCategory {
  public init?(_ category: UIContentSizeCategory) {
    guard let size = DynamicTypeSize(category) else { return nil }
    self = Self.allCases[size.step]
  }
}
