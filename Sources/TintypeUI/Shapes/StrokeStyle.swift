import Foundation
import TintypeScene

/// How an outline is stroked.
public struct StrokeStyle: Equatable, Sendable {
  public var lineWidth: CGFloat
  public var lineCap: CGLineCap
  public var lineJoin: CGLineJoin
  public var miterLimit: CGFloat
  /// Alternating drawn and skipped lengths.
  public var dash: [CGFloat]
  /// How far into the dash pattern the outline starts.
  public var dashPhase: CGFloat

  public init(
    lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter, miterLimit: CGFloat = 10,
    dash: [CGFloat] = [], dashPhase: CGFloat = 0
  ) {
    self.lineWidth = lineWidth
    self.lineCap = lineCap
    self.lineJoin = lineJoin
    self.miterLimit = miterLimit
    self.dash = dash
    self.dashPhase = dashPhase
  }

  var pen: Pen {
    let cap: Pen.Cap =
      switch lineCap {
      case .round: .round
      case .square: .square
      default: .butt
      }
    let join: Pen.Join =
      switch lineJoin {
      case .round: .round
      case .bevel: .bevel
      default: .miter
      }
    return Pen(
      width: lineWidth, cap: cap,
      join: join, miterLimit: miterLimit,
      dash: dash.map(\.native), dashPhase: dashPhase)
  }

  var properties: [ViewRecord.Property] {
    var line = dash.isEmpty ? "solid" : "dashed [\(dash.map(\.brief).joined(separator: ", "))]"
    if dashPhase != 0 { line += ", phase \(dashPhase.brief)" }
    if lineCap != .butt { line += lineCap == .round ? ", round caps" : ", square caps" }
    if lineJoin != .miter { line += lineJoin == .round ? ", round joins" : ", bevel joins" }
    return [.init("border", line), .init("border width", lineWidth.brief)]
  }
}

/// How an outline is filled.
public struct FillStyle: Equatable, Sendable {
  /// Whether overlaps are decided by the even-odd rule, and not by winding.
  public var isEOFilled: Bool
  public var isAntialiased: Bool

  public init(eoFill: Bool = false, antialiased: Bool = true) {
    isEOFilled = eoFill
    isAntialiased = antialiased
  }

  var rule: FillRule { isEOFilled ? .evenOdd : .nonZero }
}
