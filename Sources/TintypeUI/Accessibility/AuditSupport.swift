import TintypeScene

@_exported import enum TintypeScene.AccessibilityRule

extension View {
  /// Excuses this view, and all inside it, from some of an audit's rules. This modifier is Tintype's own.
  ///
  /// What the rules find is still reported, with the reason, and fails no test. A blank reason waives nothing.
  ///
  /// ```swift
  /// Wordmark().auditWaiver(.lowContrast, .fixedTextSize, reason: "A logo")
  /// ```
  public func auditWaiver(_ rules: AccessibilityRule..., reason: String) -> some View {
    let isBlank = reason.allSatisfy(\.isWhitespace)
    return amending { output, _ in
      for rule in rules where !isBlank && output.record.facts.waivers[rule] == nil {
        output.record.facts.waivers[rule] = reason
      }
    }
    .diagnosing("auditWaiver", "has no reason, so it waives nothing.", if: isBlank)
  }

  /// Marks what iOS lays out and sizes by itself, whatever the text size.
  func systemPart() -> Modified { amending { output, _ in output.record.facts.isSystemPart = true } }
}

private enum IsAudited: EnvironmentKey {
  static let defaultValue: Bool = false
}

extension EnvironmentValues {
  /// Whether the drawing is for an audit, which needs its text and scrolled content tagged.
  package var isAudited: Bool {
    get { self[IsAudited.self] }
    set { self[IsAudited.self] = newValue }
  }
}

extension ViewRecord {
  var isControl: Bool { semantics.contains { if case .addTraits(let traits) = $0 { traits.isControl } else { false } } }
}

extension Output {
  @MainActor private static var tagCount: Int = 0

  /// Ties the commands so far to the record, if an audit is to read them.
  @MainActor mutating func tag(in environment: EnvironmentValues, as make: (Int) -> DrawingTag) {
    guard environment.isAudited else { return }
    Self.tagCount += 1
    record.facts.tag = Self.tagCount
    commands = [.tagged(make(Self.tagCount), commands)]
  }
}
