import SwiftUI

/// The fixed and the changing data of a Live Activity.
public protocol ActivityAttributes: Decodable, Encodable {
  associatedtype ContentState: Decodable, Encodable, Hashable
}

/// A state of a Live Activity, and how long it holds.
public struct ActivityContent<State: Decodable & Encodable & Hashable> {
  public let state: State
  public let staleDate: Date?
  public let relevanceScore: Double

  public init(state: State, staleDate: Date?, relevanceScore: Double = 0) {
    self.state = state
    self.staleDate = staleDate
    self.relevanceScore = relevanceScore
  }
}

extension ActivityContent: Sendable where State: Sendable {}

/// Whether an app may start Live Activities. Here it may not, as if they were turned off in Settings.
public final class ActivityAuthorizationInfo: Sendable {
  public let areActivitiesEnabled: Bool = false
  public let frequentPushesEnabled: Bool = false

  public init() {}
}

/// Why a Live Activity did not start.
@nonexhaustive public enum ActivityAuthorizationError: Error { case denied, unsupported }

/// Where a Live Activity is in its life.
@nonexhaustive public enum ActivityState: Sendable { case active, stale, ended, dismissed }

/// When an ended Live Activity leaves the Lock Screen.
public enum ActivityUIDismissalPolicy: Equatable, Sendable {
  case `default`, immediate
  case after(Date)
}

/// How a server updates a Live Activity.
@nonexhaustive public enum PushType: Sendable { case token }

/// A running Live Activity. None can be started, so there is never one to read or to update.
public final class Activity<Attributes: ActivityAttributes>: Identifiable, @unchecked Sendable {
  public typealias ContentState = Attributes.ContentState

  public let id: String
  public let attributes: Attributes
  public let content: ActivityContent<ContentState>

  private init(impossible: Never) { switch impossible {} }

  public static var activities: [Activity] { [] }
  public var activityState: ActivityState { .dismissed }
  public var pushToken: Data? { nil }

  /// Throws, as it does where Live Activities are turned off.
  public static func request(attributes: Attributes, content: ActivityContent<ContentState>, pushType: PushType? = nil)
    throws -> Activity
  {
    throw ActivityAuthorizationError.denied
  }

  public func update(_ content: ActivityContent<ContentState>) async {}
  public func end(_ content: ActivityContent<ContentState>?, dismissalPolicy: ActivityUIDismissalPolicy = .default)
    async
  {}
}
