import TintypeBase
import TintypeDiff
import TintypeScene

/// One accessibility fault, as a run's results keep it.
package struct Finding: Hashable, Sendable, Codable {
  package enum Severity: String, Sendable, Codable { case error, warning }

  package var rule: String
  package var severity: Severity
  package var view: String
  /// x, y, width and height in points, in the first of the variants.
  package var frame: [Double]
  /// The names of the variants that have it.
  package var variants: [String]
  /// What was measured: `2.8:1, under 4.5:1`.
  package var measured: String
  /// `1.4.3 Contrast (Minimum)`.
  package var criterion: String
  package var remedy: String
  /// Why it was waived, if it was.
  package var waiver: String?

  package init(
    rule: String, severity: Severity, view: String, frame: Rect, variants: [String], measured: String,
    criterion: String,
    remedy: String, waiver: String? = nil
  ) {
    self.rule = rule
    self.severity = severity
    self.view = view
    self.frame = frame.finiteNumbers
    self.variants = variants
    self.measured = measured
    self.criterion = criterion
    self.remedy = remedy
    self.waiver = waiver
  }

  package var isFailure: Bool { severity == .error && waiver == nil }
  package var headline: String { Wording.printable("\(rule): \(view): \(measured)") }
}
