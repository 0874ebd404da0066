import Foundation
import TintypeText

/// The room that a field takes around its text. The rules are fitted to simulator pictures.
struct FieldHeights {
  /// How much higher than its line a field is, unless it is secure.
  private static let lineSpare: Double = 1.65

  /// Of one line of text.
  let line: Double
  let insets: EdgeInsets
  /// Of a field that grows downwards and reserves several lines.
  let least: CGFloat?

  init(grows: Bool, isSecure: Bool, isEmpty: Bool, in environment: EnvironmentValues) {
    let metrics: FontMetrics = environment.fontMetrics
    line = environment.roundedUp(metrics.lineHeight)
    guard grows else {
      let height: Double = Self.singleLine(metrics, isSecure: isSecure, isEmpty: isEmpty, in: environment)
      insets = EdgeInsets(across: 0, down: (height - line) / 2)
      least = nil
      return
    }
    // The last line of its text has the leading after it, where a prompt or a reserved line has none.
    let leading: Double = max(0, metrics.lineHeight + metrics.extraLeading - line)
    insets = EdgeInsets(uniform: isEmpty ? 0 : leading, on: .bottom)
    let further: Double = Double(environment.common.paragraph.reservedLines - 1)
    let gap: Double =
      environment.lineSpacing > 0 ? max(metrics.extraLeading, environment.lineSpacing) : metrics.extraLeading
    let reserved: Double = environment.roundedUp(metrics.lineHeight + further * (metrics.lineHeight + gap))
    least = further > 0 ? CGFloat(reserved) : nil
  }

  private static func singleLine(
    _ metrics: FontMetrics, isSecure: Bool, isEmpty: Bool, in environment: EnvironmentValues
  )
    -> Double
  {
    let look: Look.Controls = environment.look.controls
    var height: Double =
      isSecure ? metrics.lineHeight.rounded(.up) : environment.roundedUp(metrics.lineHeight + lineSpare)
    guard isEmpty else { return height }
    if look.fitsPrompts {
      height = min(height, (metrics.lineHeight + max(0, metrics.extraLeading) - 1e-6).rounded(.up))
    }
    return isSecure ? height : max(height, look.leastEmptyFieldHeight)
  }
}
