/// A mark's width, height or radius.
public struct MarkDimension: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, Sendable {
  private enum Rule { case automatic, fixed(Double), ratio(Double), inset(Double) }

  private let rule: Rule

  private init(_ rule: Rule) { self.rule = rule }
  public init(floatLiteral value: Double) { rule = .fixed(value) }
  public init(integerLiteral value: Int) { rule = .fixed(Double(value)) }

  public static var automatic: MarkDimension { Self(.automatic) }
  public static func fixed(_ value: CGFloat) -> MarkDimension { Self(.fixed(value)) }
  public static func ratio(_ value: CGFloat) -> MarkDimension { Self(.ratio(value)) }
  public static func inset(_ value: CGFloat) -> MarkDimension { Self(.inset(value)) }

  /// The length within some room, from which an inset is taken at one side or two.
  func length(in room: Double, automatic: Double, sides: Double = 2) -> Double {
    switch rule {
    case .automatic: automatic
    case .fixed(let length): max(0, length)
    case .ratio(let ratio): max(0, room * ratio)
    case .inset(let inset): max(0, room - sides * inset)
    }
  }
}

/// How bars or areas at the same position are piled up.
@nonexhaustive public enum MarkStackingMethod: Hashable, Sendable { case standard, normalized, center, unstacked }

/// How a line or an area goes from one point to the next.
public struct InterpolationMethod: Sendable {
  enum Curve { case linear, monotone, cardinal(tension: Double), catmullRom(alpha: Double), step(at: Double) }

  let curve: Curve

  public static var linear: Self { Self(curve: .linear) }
  public static var monotone: Self { Self(curve: .monotone) }
  public static var cardinal: Self { cardinal(tension: 0) }
  public static var catmullRom: Self { catmullRom(alpha: 0.5) }
  public static var stepStart: Self { Self(curve: .step(at: 0)) }
  public static var stepCenter: Self { Self(curve: .step(at: 0.5)) }
  public static var stepEnd: Self { Self(curve: .step(at: 1)) }
  public static func cardinal(tension: CGFloat) -> Self { Self(curve: .cardinal(tension: tension)) }
  public static func catmullRom(alpha: CGFloat) -> Self { Self(curve: .catmullRom(alpha: alpha)) }

  var name: String {
    switch curve {
    case .linear: "linear"
    case .monotone: "monotone"
    case .cardinal(let tension): "cardinal \(tension.brief)"
    case .catmullRom(let alpha): "Catmull-Rom \(alpha.brief)"
    case .step(let share): "step at \(share.brief)"
    }
  }
}
