@_exported import Foundation
import SwiftUI

/// An action that an app offers to the system. Only a button or a toggle performs one here.
public protocol AppIntent: Sendable {
  associatedtype PerformResult: IntentResult

  static var title: LocalizedStringResource { get }
  init()
  func perform() async throws -> PerformResult
}

extension AppIntent {
  public typealias Parameter = IntentParameter
  public typealias Summary = IntentParameterSummary<Self>
  public typealias When = ParameterSummaryWhenCondition<Self>
}

/// The settings of a widget.
public protocol WidgetConfigurationIntent: AppIntent {}

extension WidgetConfigurationIntent {
  public func perform() async throws -> IntentResultContainer<Never> { .result() }
}

/// An intent that may start a Live Activity.
public protocol LiveActivityIntent: AppIntent {}

/// An intent that plays or pauses sound.
public protocol AudioPlaybackIntent: AppIntent {}

/// What an intent is for.
public struct IntentDescription: ExpressibleByStringLiteral, Sendable {
  public let descriptionText: LocalizedStringResource

  public init(
    _ text: LocalizedStringResource, categoryName: LocalizedStringResource? = nil,
    searchKeywords: [LocalizedStringResource] = []
  ) {
    descriptionText = text
  }

  public init(stringLiteral value: String) { descriptionText = LocalizedStringResource(stringLiteral: value) }
}

/// What Siri would say.
public struct IntentDialog: ExpressibleByStringInterpolation, Sendable {
  public init(_ text: LocalizedStringResource) {}
  public init(full: LocalizedStringResource, supporting: LocalizedStringResource) {}
  public init(stringLiteral value: String) {}
}

/// What performing an intent gives.
public protocol IntentResult: Sendable {
  associatedtype Value = Never

  var value: Value? { get }
}

/// A result with a value.
public protocol ReturnsValue<Value>: IntentResult {}
/// A result with something for Siri to say.
public protocol ProvidesDialog: IntentResult {}
/// A result with a view.
public protocol ShowsSnippetView: IntentResult {}
/// A result that leads to another intent.
public protocol OpensIntent: IntentResult {}

/// Any result.
public struct IntentResultContainer<Value>: ReturnsValue, ProvidesDialog, ShowsSnippetView, OpensIntent,
  @unchecked Sendable
{
  public let value: Value?
}

extension IntentResult {
  public static func result(opensIntent: (any AppIntent)? = nil, dialog: IntentDialog? = nil, view: (any View)? = nil)
    -> Self
  where Self == IntentResultContainer<Never> { Self(value: nil) }

  public static func result<Output>(
    value: Output, opensIntent: (any AppIntent)? = nil, dialog: IntentDialog? = nil, view: (any View)? = nil
  ) -> Self
  where Self == IntentResultContainer<Output> { Self(value: value) }
}

/// A phrase that would start an intent.
public struct AppShortcutPhrase: ExpressibleByStringInterpolation, Sendable {
  /// The parts of a phrase.
  public struct StringInterpolation: StringInterpolationProtocol {
    /// What the system fills in.
    public enum Token { case applicationName }

    public init(literalCapacity: Int, interpolationCount: Int) {}
    public mutating func appendLiteral(_ literal: String) {}
    public mutating func appendInterpolation(_ token: Token) {}
  }

  public init(stringLiteral value: String) {}
  public init(stringInterpolation: StringInterpolation) {}
}

/// An intent that Shortcuts would offer.
public struct AppShortcut: Sendable {
  public init(
    intent: some AppIntent, phrases: [AppShortcutPhrase], shortTitle: LocalizedStringResource? = nil,
    systemImageName: String? = nil
  ) {}
}

/// Builds a list of shortcuts from the statements of a closure.
@resultBuilder
public enum AppShortcutsBuilder {
  public static func buildBlock(_ shortcuts: AppShortcut...) -> [AppShortcut] { shortcuts }
}

/// An app's shortcuts.
public protocol AppShortcutsProvider {
  @AppShortcutsBuilder static var appShortcuts: [AppShortcut] { get }
}

extension AppShortcutsProvider {
  public static func updateAppShortcutParameters() {}
}
