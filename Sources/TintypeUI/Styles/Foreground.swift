import TintypeScene

/// The styles that one `foregroundStyle` set, from primary down, and those that it replaced.
final class Foreground {
  private let styles: [any ShapeStyle]
  private let outer: Foreground?
  /// Whether a stock button or a section chose it, so that it gives way to a control's own colour.
  let isStock: Bool
  private let isMuting: Bool

  init(_ styles: [any ShapeStyle], outer: Foreground?, isStock: Bool = false, isMuting: Bool = false) {
    self.isMuting = isMuting
    self.isStock = isStock
    self.styles = styles
    self.outer = outer
  }

  var levelCount: Int { styles.count }

  /// The nearest foreground that is more than a level of the one outside it.
  var base: Foreground? { styles.count == 1 && styles[0] is HierarchicalShapeStyle ? outer?.base : self }

  /// The lowest level that the app has chosen since that one.
  var chosenLevel: Int {
    guard !isMuting, styles.count == 1, let style = styles[0] as? HierarchicalShapeStyle else { return 0 }
    return max(style.level, outer?.chosenLevel ?? 0)
  }

  func ink(in environment: EnvironmentValues, level: Int) -> ResolvedStyle {
    // A style such as `.secondary` refers to the foreground that was there before it.
    var before = environment
    before.common.foreground = outer
    let index = min(level, styles.count - 1)
    return styles[index].resolvedInk(in: before, level: level - index)
  }
}

extension EnvironmentValues {
  func foregroundInk(level: Int = 0) -> ResolvedStyle {
    if let foreground = common.foreground { return foreground.ink(in: self, level: level) }
    // Measured: in a list's row the lower levels are the primary colour, faded, and not the system's greys.
    guard !isInListRow else { return Color.primary.ink(in: self, level: 0).stepped(to: level) }
    return Color.primary.ink(in: self, level: level)
  }

  mutating func setForeground(_ styles: any ShapeStyle...) {
    common.foreground = Foreground(styles, outer: common.foreground)
  }

  /// Sets the second level, as a control does for its value or its subtitle. A view inside can take the first back.
  mutating func muteForeground() {
    common.foreground = Foreground([HierarchicalShapeStyle.secondary], outer: common.foreground, isMuting: true)
  }

  var hasChosenForeground: Bool { common.foreground?.isStock == false }

  /// Sets the foreground, unless the app has.
  mutating func setStockForeground(_ style: any ShapeStyle) {
    if !hasChosenForeground { common.foreground = Foreground([style], outer: nil, isStock: true) }
  }
}

/// A level of the current foreground style.
public struct HierarchicalShapeStyle: BuiltInStyle {
  let level: Int

  func ink(in environment: EnvironmentValues, level: Int) -> ResolvedStyle {
    // Levels do not add up: `.secondary` inside `.secondary` is still the second, and so is `.primary`.
    var base = environment
    base.common.foreground = environment.common.foreground?.base
    return base.foregroundInk(level: max(self.level, environment.common.foreground?.chosenLevel ?? 0) + level)
  }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
  public static var primary: Self { Self(level: 0) }
  public static var secondary: Self { Self(level: 1) }
  public static var tertiary: Self { Self(level: 2) }
  public static var quaternary: Self { Self(level: 3) }
  public static var quinary: Self { Self(level: 4) }
}

/// The current foreground style.
public struct ForegroundStyle: BuiltInStyle {
  public init() {}

  func ink(in environment: EnvironmentValues, level: Int) -> ResolvedStyle { environment.foregroundInk(level: level) }
}

extension ShapeStyle where Self == ForegroundStyle {
  public static var foreground: Self { Self() }
}

extension View {
  /// Sets the style of text, symbols and shapes.
  public func foregroundStyle(_ style: some ShapeStyle) -> some View { changingEnvironment { $0.setForeground(style) } }

  /// Sets the first two levels of the foreground style.
  public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle) -> some View {
    changingEnvironment { $0.setForeground(primary, secondary) }
  }

  /// Sets the first three levels of the foreground style.
  public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle, _ tertiary: some ShapeStyle)
    -> some View
  {
    changingEnvironment { $0.setForeground(primary, secondary, tertiary) }
  }

  /// Sets the colour of text, symbols and shapes. Nil restores the default.
  public func foregroundColor(_ color: Color?) -> some View {
    changingEnvironment { if let color { $0.setForeground(color) } else { $0.common.foreground = nil } }
  }
}
