import TintypeBase
import TintypeUI

@_exported import enum TintypeAudit.ColorVision

/// The settings to draw a view in. There is a variant for every combination of one value from each axis.
///
/// An axis's default value is left out of file names, so adding values to an axis renames no snapshot.
public struct SnapshotMatrix: Sendable {
  /// Three text sizes, light and dark, on the smallest phone, a current one and a large iPad: 18 variants.
  public static let standard: SnapshotMatrix = SnapshotMatrix(
    textSizes: [.large, .xxxLarge, .accessibility5], appearances: [.light, .dark],
    devices: [.iPhoneSE1, .iPhone16, .iPadPro12_9])

  /// Large, xxxLarge with Bold Text, and accessibility5, light and dark, on the smallest phone: 6 variants.
  public static let audit: SnapshotMatrix = {
    var matrix = SnapshotMatrix(
      textSizes: [.large, .xxxLarge, .accessibility5], appearances: [.light, .dark], devices: [.iPhoneSE1])
    matrix.boldTextSizes = [.xxxLarge]
    return matrix
  }()

  /// The Dynamic Type sizes.
  public var textSizes: [DynamicTypeSize]
  /// Light, dark or both.
  public var appearances: [ColorScheme]
  /// The screens.
  public var devices: [Device]
  /// The ways that the devices are held.
  public var orientations: [Orientation]
  /// Bold Text off, on or both.
  public var legibilityWeights: [LegibilityWeight]
  /// Increase Contrast off, on or both.
  public var contrasts: [ColorSchemeContrast]
  /// The directions of layout. Until they are given, each variant has that of its locale.
  public var layoutDirections: [LayoutDirection] {
    get { givenDirections ?? [.leftToRight] }
    set { givenDirections = newValue }
  }
  /// The generations of iOS.
  public var looks: [SystemLook]
  /// The locales, for strings, numbers and dates.
  public var locales: [Locale]
  /// The ways of seeing colour to simulate.
  public var colorVisions: [ColorVision]
  /// The text sizes that always have Bold Text on.
  private var boldTextSizes: [DynamicTypeSize] = []
  private var givenDirections: [LayoutDirection]?

  /// Creates a matrix. With no arguments it has one variant: large text, light, on an iPhone 16.
  public init(
    textSizes: [DynamicTypeSize] = [.large], appearances: [ColorScheme] = [.light], devices: [Device] = [.iPhone16],
    orientations: [Orientation] = [.portrait], legibilityWeights: [LegibilityWeight] = [.regular],
    contrasts: [ColorSchemeContrast] = [.standard], layoutDirections: [LayoutDirection]? = nil,
    looks: [SystemLook] = [.iOS26], locales: [Locale] = [Locale(identifier: "en_US")],
    colorVisions: [ColorVision] = [.typical]
  ) {
    self.textSizes = textSizes
    self.appearances = appearances
    self.devices = devices
    self.orientations = orientations
    self.legibilityWeights = legibilityWeights
    self.contrasts = contrasts
    givenDirections = layoutDirections
    self.looks = looks
    self.locales = locales
    self.colorVisions = colorVisions
  }

  /// Every combination, once.
  var conditions: [Conditions] {
    var all = devices.map { Conditions(device: $0) }
    func cross<Value>(_ keyPath: WritableKeyPath<Conditions, Value>, _ values: [Value]) {
      all = all.flatMap { partial in
        values.map { value in
          var next = partial
          next[keyPath: keyPath] = value
          return next
        }
      }
    }
    cross(\.textSize, textSizes)
    cross(\.appearance, appearances)
    cross(\.orientation, orientations)
    cross(\.legibilityWeight, legibilityWeights)
    cross(\.contrast, contrasts)
    cross(\.layoutDirection, layoutDirections)
    cross(\.look, looks)
    cross(\.locale, locales)
    cross(\.colorVision, colorVisions)
    for index in all.indices where boldTextSizes.contains(all[index].textSize) { all[index].legibilityWeight = .bold }
    for index in all.indices where givenDirections == nil && Self.runsRightToLeft(all[index].locale) {
      all[index].layoutDirection = .rightToLeft
    }
    var seen: [String: Conditions] = [:]
    return all.filter { seen.updateValue($0, forKey: $0.variant.name) != $0 }
  }

  /// Foundation takes as long to say as a small view takes to lay out.
  private static let rightToLeftLocales: Locked<[String: Bool]> = Locked([:])

  private static func runsRightToLeft(_ locale: Locale) -> Bool {
    rightToLeftLocales.entry(for: locale.identifier) { locale.language.characterDirection == .rightToLeft }
  }
}
