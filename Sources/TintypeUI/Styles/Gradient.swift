import Foundation
import TintypeScene

/// Colours at places along a ramp. As a style it runs from top to bottom.
public struct Gradient: Hashable, BuiltInStyle {
  /// One colour and its place, from 0 to 1.
  public struct Stop: Hashable, Sendable {
    public var color: Color
    public var location: CGFloat

    public init(color: Color, location: CGFloat) {
      self.color = color
      self.location = location
    }
  }

  /// The space that colours are blended in.
  @nonexhaustive public enum ColorSpace: Hashable, Sendable {
    /// Gamma-encoded sRGB.
    case device
    /// Oklab, which is the default.
    case perceptual
  }

  public var stops: [Stop]
  private var space: ColorSpace = .perceptual

  /// The gradient, blended in another space.
  public func colorSpace(_ space: ColorSpace) -> AnyGradient {
    var gradient = self
    gradient.space = space
    return AnyGradient(gradient)
  }

  public init(stops: [Stop]) { self.stops = stops }

  /// Creates a gradient of evenly spaced colours.
  public init(colors: [Color]) {
    stops = colors.enumerated().map { Stop(color: $1, location: CGFloat($0) / CGFloat(max(1, colors.count - 1))) }
  }

  func ink(in environment: EnvironmentValues, level: Int) -> ResolvedStyle {
    LinearGradient(gradient: self, startPoint: .top, endPoint: .bottom).ink(in: environment, level: level)
  }

  fileprivate func ink(
    _ name: String, in environment: EnvironmentValues, level: Int,
    geometry: @escaping (Rect) -> (GradientPaint.Geometry, Transform)
  ) -> ResolvedStyle {
    let resolved = stops.map { GradientPaint.Stop(color: $0.color.rgba(in: environment), location: $0.location) }
    return
      (resolved.isEmpty
      ? ResolvedStyle(.clear) : ResolvedStyle(stops: resolved, space: space, name: name, geometry: geometry))
      .stepped(to: level)
  }
}

/// The gradient that a colour gives.
public struct AnyGradient: Hashable, BuiltInStyle {
  let gradient: Gradient

  public init(_ gradient: Gradient) { self.gradient = gradient }

  func ink(in environment: EnvironmentValues, level: Int) -> ResolvedStyle {
    gradient.ink(in: environment, level: level)
  }
}

extension Color {
  /// A gentle gradient from a lighter form of the colour down to the colour itself.
  public var gradient: AnyGradient {
    let lighter = Color { environment in
      environment.log.add("Color.gradient", "lightens its top by an estimate; iOS's amount is not published.")
      let base = rgba(in: environment)
      return Color(rgba: base.mixed(with: RGBA.white.faded(by: base.alpha), by: 0.22))
    }
    return AnyGradient(Gradient(colors: [lighter, self]))
  }
}

/// A gradient along a line.
public struct LinearGradient: BuiltInStyle {
  private let gradient: Gradient
  private let start: UnitPoint
  private let end: UnitPoint

  public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
    self.gradient = gradient
    start = startPoint
    end = endPoint
  }

  public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
  }

  public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
  }

  func ink(in environment: EnvironmentValues, level: Int) -> ResolvedStyle {
    gradient.ink("linear \(start.brief) to \(end.brief)", in: environment, level: level) {
      (.linear(start: $0.point(at: start), end: $0.point(at: end)), .identity)
    }
  }
}

/// A gradient outwards from a point.
public struct RadialGradient: BuiltInStyle {
  private let gradient: Gradient
  private let center: UnitPoint
  private let start: Double
  private let end: Double

  public init(gradient: Gradient, center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    self.gradient = gradient
    self.center = center
    start = startRadius.native
    end = endRadius.native
  }

  public init(colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    self.init(gradient: Gradient(colors: colors), center: center, startRadius: startRadius, endRadius: endRadius)
  }

  public init(stops: [Gradient.Stop], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    self.init(gradient: Gradient(stops: stops), center: center, startRadius: startRadius, endRadius: endRadius)
  }

  func ink(in environment: EnvironmentValues, level: Int) -> ResolvedStyle {
    gradient.ink("radial \(center.brief) \(start.brief) to \(end.brief)", in: environment, level: level) {
      let middle = $0.point(at: center)
      return (.radial(startCenter: middle, startRadius: start, endCenter: middle, endRadius: end), .identity)
    }
  }
}

/// A gradient outwards from a point, stretched to the frame's proportions.
public struct EllipticalGradient: BuiltInStyle {
  private let gradient: Gradient
  private let center: UnitPoint
  private let start: Double
  private let end: Double

  public init(
    gradient: Gradient, center: UnitPoint = .center, startRadiusFraction: CGFloat = 0, endRadiusFraction: CGFloat = 0.5
  ) {
    self.gradient = gradient
    self.center = center
    start = startRadiusFraction.native
    end = endRadiusFraction.native
  }

  public init(
    colors: [Color], center: UnitPoint = .center, startRadiusFraction: CGFloat = 0, endRadiusFraction: CGFloat = 0.5
  ) {
    gradient = Gradient(colors: colors)
    self.center = center
    start = startRadiusFraction.native
    end = endRadiusFraction.native
  }

  func ink(in environment: EnvironmentValues, level: Int) -> ResolvedStyle {
    gradient.ink("elliptical \(center.brief) \(start.brief) to \(end.brief)", in: environment, level: level) {
      let middle = Point(x: center.x, y: center.y)
      return (
        .radial(startCenter: middle, startRadius: start, endCenter: middle, endRadius: end),
        Transform(a: $0.width, d: $0.height, tx: $0.x, ty: $0.y)
      )
    }
  }
}

/// A gradient round a point. Equal angles mean a full turn.
public struct AngularGradient: BuiltInStyle {
  private let gradient: Gradient
  private let center: UnitPoint
  private let start: Angle
  private let end: Angle

  public init(gradient: Gradient, center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .zero) {
    self.gradient = gradient
    self.center = center
    start = startAngle
    end = endAngle == startAngle ? startAngle + .degrees(360) : endAngle
  }

  public init(colors: [Color], center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .zero) {
    self.init(gradient: Gradient(colors: colors), center: center, startAngle: startAngle, endAngle: endAngle)
  }

  public init(stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .zero) {
    self.init(gradient: Gradient(stops: stops), center: center, startAngle: startAngle, endAngle: endAngle)
  }

  public init(gradient: Gradient, center: UnitPoint, angle: Angle) {
    self.init(gradient: gradient, center: center, startAngle: angle, endAngle: angle)
  }

  public init(colors: [Color], center: UnitPoint, angle: Angle) {
    self.init(gradient: Gradient(colors: colors), center: center, angle: angle)
  }

  public init(stops: [Gradient.Stop], center: UnitPoint, angle: Angle) {
    self.init(gradient: Gradient(stops: stops), center: center, angle: angle)
  }

  func ink(in environment: EnvironmentValues, level: Int) -> ResolvedStyle {
    let name = "angular \(center.brief) \(start.degrees.brief)° to \(end.degrees.brief)°"
    return gradient.ink(name, in: environment, level: level) {
      (.angular(center: $0.point(at: center), startAngle: start.radians, endAngle: end.radians), .identity)
    }
  }
}

extension LinearGradient: View {
  public var body: some View { filling("LinearGradient") }
}

extension RadialGradient: View {
  public var body: some View { filling("RadialGradient") }
}

extension EllipticalGradient: View {
  public var body: some View { filling("EllipticalGradient") }
}

extension AngularGradient: View {
  public var body: some View { filling("AngularGradient") }
}

extension ShapeStyle {
  /// The body of a style that is also a view.
  @MainActor func filling(_ kind: String) -> Primitive {
    Primitive { [ShapeNode(Rectangle(), kind: kind, painting: .fill(FillStyle()), with: self, in: $0.environment)] }
  }
}
