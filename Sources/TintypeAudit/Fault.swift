import TintypeScene

/// What one rule found in one view of one variant.
package struct Fault: Sendable {
  /// Equal for the same fault in different variants.
  package struct Identity: Hashable, Sendable {
    fileprivate var rule: AccessibilityRule
    fileprivate var view: ListedView.Identity
    fileprivate var isWarning: Bool
    fileprivate var waiver: String?
  }

  package let rule: AccessibilityRule
  package let isWarning: Bool
  package internal(set) var view: String
  package internal(set) var frame: Rect
  package let measured: String
  package let waiver: String?
  package let identity: Identity
  /// Ranks the same fault across variants. The highest is the one to show.
  package let extent: Double
  package internal(set) var criterion: String
  let viewIndex: Int
  let scrollers: [Int]

  init(
    _ rule: AccessibilityRule, in view: ListedView, frame: Rect? = nil, isWarning: Bool = false, extent: Double = 0,
    _ measured: String
  ) {
    self.rule = rule
    self.view = view.description
    self.frame = frame ?? view.record.frame
    self.isWarning = isWarning
    self.extent = extent
    self.measured = measured
    waiver = view.waivers[rule]
    viewIndex = view.index
    scrollers = view.scrollers
    criterion = rule.criterion
    identity = Identity(rule: rule, view: view.identity, isWarning: isWarning, waiver: waiver)
  }

  package var remedy: String {
    switch rule {
    case .truncatedText:
      "Give the text room: drop its lineLimit or fixed frame, stack the row at large sizes, or let the screen scroll."
    case .clippedContent: "Put the content in a ScrollView, or replace fixed sizes with minimum ones."
    case .overlappingText: "Lay the texts out in a stack, without fixed heights or offsets."
    case .brokenWord: "Widen the column, or stack the row vertically at accessibility sizes."
    case .lowContrast: "Use a stronger colour, or put a solid plate behind the text."
    case .smallTarget: "Give the control's label a larger frame or padding."
    case .missingLabel: "Add an accessibilityLabel, or hide a decorative image with accessibilityHidden(true)."
    case .fixedTextSize: "Use a text style, a custom font relativeTo: one, or a size from @ScaledMetric."
    case .unscaledIcon: "Size the icon with @ScaledMetric, or let a symbol take the text's font."
    case .longHint: "Shorten the hint to what the control does or needs, and show the rest as text."
    }
  }
}

extension AccessibilityRule {
  /// The nearest success criterion of WCAG 2.2.
  fileprivate var criterion: String {
    switch self {
    case .truncatedText, .overlappingText, .fixedTextSize, .unscaledIcon: "1.4.4 Resize Text"
    case .clippedContent, .brokenWord: "1.4.10 Reflow"
    case .lowContrast: "1.4.3 Contrast (Minimum)"
    case .smallTarget: "2.5.8 Target Size (Minimum)"
    case .missingLabel: "1.1.1 Non-text Content"
    case .longHint: "3.3.2 Labels or Instructions"
    }
  }
}
