import Foundation
import SwiftUI

/// The models of the environment's context, fetched again whenever they change.
@propertyWrapper
public struct Query<Element: PersistentModel, Result: RangeReplaceableCollection<Element>>: DynamicProperty {
  /// The last result, so that a loop which reads the query does not fetch each time.
  private final class Fetched {
    var edition: Int?
    var models: [Element] = []
    var error: (any Error)?
  }

  private let descriptor: FetchDescriptor<Element>
  private let context: Environment<ModelContext> = Environment(\.modelContext)
  private var fetched: Fetched?

  /// Every model of the type. It stands here since the compiler looks in no extension for a wrapper's default.
  public init() { descriptor = FetchDescriptor() }

  public var modelContext: ModelContext { context.wrappedValue }
  public var fetchError: (any Error)? { refreshed().error }

  public var wrappedValue: Result { Result(refreshed().models) }

  /// Fetching here, as the body is about to run, makes the body depend on all that the fetch reads.
  public mutating func update() {
    if modelContext === ModelContext.detached {
      EnvironmentValues.report("@Query", "has no model container, and so is empty, as on iOS. Add modelContainer(_:).")
    }
    modelContext.autosave()
    modelContext.store.noteReadOfMembers()
    fetched = Fetched()
    _ = refreshed()
  }

  private func refreshed() -> Fetched {
    let result = fetched ?? Fetched()
    guard result.edition != modelContext.store.edition else { return result }
    result.edition = modelContext.store.edition
    do {
      result.models = try modelContext.fetch(descriptor)
    } catch {
      result.error = error
      EnvironmentValues.report("@Query", "failed, and keeps what it had: \(error)")
    }
    return result
  }
}

extension Query {
  public init(_ descriptor: FetchDescriptor<Element>, animation: Animation? = nil, transaction: Transaction? = nil) {
    self.descriptor = descriptor
  }

  public init(
    filter: Predicate<Element>? = nil, sort: [SortDescriptor<Element>] = [], animation: Animation? = nil,
    transaction: Transaction? = nil
  ) {
    self.init(FetchDescriptor(predicate: filter, sortBy: sort))
  }

  public init<Value: Comparable>(
    filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value> & Sendable, order: SortOrder = .forward,
    animation: Animation? = nil, transaction: Transaction? = nil
  ) {
    self.init(filter: filter, sort: [SortDescriptor(keyPath, order: order)])
  }

  public init<Value: Comparable>(
    filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value?> & Sendable, order: SortOrder = .forward,
    animation: Animation? = nil, transaction: Transaction? = nil
  ) {
    self.init(filter: filter, sort: [SortDescriptor(keyPath, order: order)])
  }
}
