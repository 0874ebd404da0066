import Foundation
import TintypeScene

/// A colour or a pattern to paint with.
public protocol ShapeStyle: Sendable {
  associatedtype Resolved: ShapeStyle = Never

  /// The style to use in an environment.
  func resolve(in environment: EnvironmentValues) -> Resolved
}

extension Never: ShapeStyle {}

extension ShapeStyle where Resolved == Never {
  public func resolve(in environment: EnvironmentValues) -> Never {
    fatalError("\(Self.self) is built in, and resolves to no other style")
  }
}

protocol BuiltInStyle: ShapeStyle {
  /// `level` is the step down the hierarchy: 0 is primary, 1 secondary.
  func ink(in environment: EnvironmentValues, level: Int) -> ResolvedStyle
}

extension ShapeStyle {
  func resolvedInk(in environment: EnvironmentValues, level: Int = 0) -> ResolvedStyle {
    if Self.self == Color.self { return unsafeBitCast(self, to: Color.self).ink(in: environment, level: level) }
    if let builtIn = self as? any BuiltInStyle { return builtIn.ink(in: environment, level: level) }
    guard Resolved.self != Never.self else {
      environment.log.add("\(Self.self)", "has no resolve(in:), so the primary colour is drawn.")
      return Color.primary.ink(in: environment, level: level)
    }
    return resolve(in: environment).resolvedInk(in: environment, level: level)
  }

  /// The style with its opacity multiplied.
  public func opacity(_ opacity: Double) -> some ShapeStyle {
    AnyShapeStyle { resolvedInk(in: $0, level: $1).faded(by: opacity) }
  }

  /// The style with a shadow.
  public func shadow(_ style: ShadowStyle) -> some ShapeStyle {
    AnyShapeStyle { environment, level in
      var ink = resolvedInk(in: environment, level: level)
      ink.shadows.append((DropShadow(style.color.rgba(in: environment), style.radius, style.offset), style.isInner))
      return ink
    }
  }

  /// The current foreground style, with a shadow.
  public static func shadow(_ style: ShadowStyle) -> some ShapeStyle where Self == AnyShapeStyle {
    HierarchicalShapeStyle.primary.shadow(style)
  }

  /// The style, combined in another way with what is behind it.
  public func blendMode(_ mode: BlendMode) -> some ShapeStyle {
    AnyShapeStyle { environment, level in
      var ink = resolvedInk(in: environment, level: level)
      ink.blendMode = mode
      return ink
    }
  }

  /// The current foreground style, combined in another way with what is behind it.
  public static func blendMode(_ mode: BlendMode) -> some ShapeStyle where Self == AnyShapeStyle {
    HierarchicalShapeStyle.primary.blendMode(mode)
  }

  /// The second level of this style.
  public var secondary: some ShapeStyle { AnyShapeStyle { resolvedInk(in: $0, level: $1 + 1) } }
  /// The third level of this style.
  public var tertiary: some ShapeStyle { AnyShapeStyle { resolvedInk(in: $0, level: $1 + 2) } }
  /// The fourth level of this style.
  public var quaternary: some ShapeStyle { AnyShapeStyle { resolvedInk(in: $0, level: $1 + 3) } }
}

extension ShapeStyle where Self: View {
  /// The colour or gradient with a blend mode. It too is both a style and a view.
  public func blendMode(_ mode: BlendMode) -> _BlendedStyle<Self> { _BlendedStyle(base: self, mode: mode) }
}

/// A colour or a gradient with a blend mode.
public struct _BlendedStyle<Base: ShapeStyle & View>: BuiltInStyle {
  fileprivate let base: Base
  fileprivate let mode: BlendMode

  func ink(in environment: EnvironmentValues, level: Int) -> ResolvedStyle {
    var ink = base.resolvedInk(in: environment, level: level)
    ink.blendMode = mode
    return ink
  }
}

extension _BlendedStyle: View {
  public var body: some View { Splice { $0.expand(Self.blending(base, mode)) } }

  @MainActor private static func blending(_ view: some View, _ mode: BlendMode) -> some View { view.blendMode(mode) }
}

/// A style whose type is hidden.
public struct AnyShapeStyle: BuiltInStyle {
  private let make: @Sendable (EnvironmentValues, Int) -> ResolvedStyle

  public init(_ style: some ShapeStyle) { make = { style.resolvedInk(in: $0, level: $1) } }
  init(making make: @escaping @Sendable (EnvironmentValues, Int) -> ResolvedStyle) { self.make = make }

  func ink(in environment: EnvironmentValues, level: Int) -> ResolvedStyle { make(environment, level) }
}

/// A shadow that a style paints with a shape.
public struct ShadowStyle: Equatable, Sendable {
  let color: Color
  let radius: Double
  let offset: Point
  let isInner: Bool

  /// A shadow behind the shape.
  public static func drop(color: Color = .black.opacity(0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0) -> Self
  {
    Self(color: color, radius: radius, offset: Point(x: x, y: y), isInner: false)
  }

  /// A shadow inside the shape's edge.
  public static func inner(color: Color = .black.opacity(0.55), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0) -> Self
  {
    Self(color: color, radius: radius, offset: Point(x: x, y: y), isInner: true)
  }
}

extension Color {
  /// Creates a colour from a style that resolves to one.
  @_disfavoredOverload
  public init<T: Hashable & ShapeStyle>(_ color: T) where T.Resolved == Color.Resolved {
    self = color as? Color ?? Color { Color(color.resolve(in: $0)) }
  }
}
