import TintypeScene

/// What an accessibility element does with the views inside it.
@nonexhaustive public enum AccessibilityChildBehavior: Hashable, Sendable { case ignore, combine, contain }

/// What kind of element a view is.
public struct AccessibilityTraits: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }
  private init(traits: Semantics.Traits) { rawValue = traits.rawValue }

  public static let isButton: Self = Self(traits: .button)
  public static let isHeader: Self = Self(traits: .header)
  public static let isSelected: Self = Self(traits: .selected)
  public static let isLink: Self = Self(traits: .link)
  public static let isSearchField: Self = Self(traits: .searchField)
  public static let isImage: Self = Self(traits: .image)
  public static let isStaticText: Self = Self(traits: .staticText)
  public static let isToggle: Self = Self(traits: .toggle)
  public static let isModal: Self = Self(traits: .modal)
  public static let isTabBar: Self = Self(traits: .tabBar)
  public static let isSummaryElement: Self = Self(traits: .summary)
  public static let isKeyboardKey: Self = Self(traits: .keyboardKey)
  public static let updatesFrequently: Self = Self(traits: .updatesFrequently)
  public static let playsSound: Self = Self(traits: .playsSound)
  public static let startsMediaSession: Self = Self(traits: .startsMediaSession)
  public static let allowsDirectInteraction: Self = Self(traits: .allowsDirectInteraction)
  public static let causesPageTurn: Self = Self(traits: .causesPageTurn)
}

/// The level of a heading.
public enum AccessibilityHeadingLevel: Sendable { case unspecified, h1, h2, h3, h4, h5, h6 }

/// Describing a view to VoiceOver. Each takes SwiftUI's arguments and means the same.
extension View {
  func telling(if isEnabled: Bool = true, _ make: @escaping (EnvironmentValues) -> Semantics) -> Modified {
    wrapping { node, context in
      guard isEnabled else { return node }
      let semantics = make(context.environment)
      if case .label(let label) = semantics { node.traits[LabelTraits.self].accessibilityLabel = label }
      return node.amended { output, placement in
        if case .element = semantics { output.record.frame = placement.pixelFrame }
        if case .addTraits(let traits) = semantics, traits.isControl, !output.record.isControl {
          output.record.facts.touchArea = placement.pixelFrame
        }
        output.record.semantics.append(semantics)
      }
    }
  }

  public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
    telling { _ in
      switch children {
      case .ignore: .element(.ignore)
      case .combine: .element(.combine)
      default: .element(.contain)
      }
    }
  }

  public func accessibilityLabel(_ label: Text, isEnabled: Bool = true) -> some View {
    telling(if: isEnabled) { .label(label.string(in: $0)) }
  }

  public func accessibilityLabel(_ labelKey: LocalizedStringKey, isEnabled: Bool = true) -> some View {
    accessibilityLabel(Text(labelKey), isEnabled: isEnabled)
  }

  @_disfavoredOverload
  public func accessibilityLabel(_ label: some StringProtocol, isEnabled: Bool = true) -> some View {
    accessibilityLabel(Text(label), isEnabled: isEnabled)
  }

  public func accessibilityValue(_ value: Text, isEnabled: Bool = true) -> some View {
    telling(if: isEnabled) { .value(value.string(in: $0)) }
  }

  public func accessibilityValue(_ valueKey: LocalizedStringKey, isEnabled: Bool = true) -> some View {
    accessibilityValue(Text(valueKey), isEnabled: isEnabled)
  }

  @_disfavoredOverload
  public func accessibilityValue(_ value: some StringProtocol, isEnabled: Bool = true) -> some View {
    accessibilityValue(Text(value), isEnabled: isEnabled)
  }

  public func accessibilityHint(_ hint: Text, isEnabled: Bool = true) -> some View {
    telling(if: isEnabled) { .hint(hint.string(in: $0)) }
  }

  public func accessibilityHint(_ hintKey: LocalizedStringKey, isEnabled: Bool = true) -> some View {
    accessibilityHint(Text(hintKey), isEnabled: isEnabled)
  }

  @_disfavoredOverload
  public func accessibilityHint(_ hint: some StringProtocol, isEnabled: Bool = true) -> some View {
    accessibilityHint(Text(hint), isEnabled: isEnabled)
  }

  public func accessibilityInputLabels(_ inputLabels: [Text]) -> some View {
    telling { environment in .inputLabels(inputLabels.map { $0.string(in: environment) }) }
  }

  public func accessibilityInputLabels(_ inputLabelKeys: [LocalizedStringKey]) -> some View {
    accessibilityInputLabels(inputLabelKeys.map { Text($0) })
  }

  @_disfavoredOverload
  public func accessibilityInputLabels(_ inputLabels: [some StringProtocol]) -> some View {
    accessibilityInputLabels(inputLabels.map { Text($0) })
  }

  public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View {
    telling(if: !traits.isEmpty) { _ in .addTraits(Semantics.Traits(rawValue: traits.rawValue)) }
  }

  public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View {
    telling(if: !traits.isEmpty) { _ in .removeTraits(Semantics.Traits(rawValue: traits.rawValue)) }
  }

  public func accessibilityHidden(_ hidden: Bool, isEnabled: Bool = true) -> some View {
    telling(if: isEnabled) { _ in .hidden(hidden) }
  }

  public func accessibilityIdentifier(_ identifier: String) -> some View { telling { _ in .identifier(identifier) } }
  public func accessibilitySortPriority(_ priority: Double) -> some View { telling { _ in .sortPriority(priority) } }
  public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> some View {
    accessibilityAddTraits(.isHeader)
  }

  public func accessibilityRepresentation(@ViewBuilder representation: () -> some View) -> some View {
    let representation = representation()
    return wrapping { node, context in
      let standIn = context.changing { $0.log = DiagnosticLog() }.node(representation)
      return node.amended { output, placement in
        var inner = placement
        inner.proposal = Proposal(placement.frame.size)
        output.record.semantics.append(.representation([standIn.place(inner).record]))
      }
    }
  }

  public func accessibilityChildren(@ViewBuilder children: () -> some View) -> some View {
    let children = children()
    return accessibilityRepresentation { VStack { children }.accessibilityElement(children: .contain) }
  }
}

/// The older spellings.
extension View {
  public func accessibility(label: Text) -> some View { accessibilityLabel(label) }
  public func accessibility(value: Text) -> some View { accessibilityValue(value) }
  public func accessibility(hint: Text) -> some View { accessibilityHint(hint) }
  public func accessibility(hidden: Bool) -> some View { accessibilityHidden(hidden) }
  public func accessibility(identifier: String) -> some View { accessibilityIdentifier(identifier) }
  public func accessibility(sortPriority: Double) -> some View { accessibilitySortPriority(sortPriority) }
  public func accessibility(inputLabels: [Text]) -> some View { accessibilityInputLabels(inputLabels) }
  public func accessibility(addTraits traits: AccessibilityTraits) -> some View { accessibilityAddTraits(traits) }
  public func accessibility(removeTraits traits: AccessibilityTraits) -> some View { accessibilityRemoveTraits(traits) }
}
