import Foundation

/// Which models to fetch, and in what order. Those that its sorting does not tell apart come oldest first.
public struct FetchDescriptor<T: PersistentModel>: @unchecked Sendable {
  public var predicate: Predicate<T>?
  public var sortBy: [SortDescriptor<T>]
  public var fetchLimit: Int?
  public var fetchOffset: Int?
  public var includePendingChanges: Bool = true
  /// A hint that changes no result.
  public var propertiesToFetch: [PartialKeyPath<T>] = []
  /// A hint that changes no result.
  public var relationshipKeyPathsForPrefetching: [PartialKeyPath<T>] = []

  public init(predicate: Predicate<T>? = nil, sortBy: [SortDescriptor<T>] = []) {
    self.predicate = predicate
    self.sortBy = sortBy
  }

  func select(from models: [T]) throws -> [T] {
    let matching = try predicate.map(models.filter) ?? models
    let sorted = matching.sorted { first, second in
      sortBy.lazy.map { $0.compareAsStored(first, second) }.first { $0 != .orderedSame } == .orderedAscending
    }
    // As in Core Data, a limit of zero is none.
    let limit = fetchLimit.flatMap { $0 > 0 ? $0 : nil } ?? .max
    return Array(sorted.dropFirst(max(0, fetchOffset ?? 0)).prefix(limit))
  }
}

extension ModelContext {
  /// The models that a descriptor selects.
  public func fetch<T>(_ descriptor: FetchDescriptor<T>) throws -> [T] {
    if let main = store.mainContext, main !== self { main.autosave() }
    let models = (descriptor.includePendingChanges ? members : store.saved.value).compactMap { $0 as? T }
    // The context that saved a model may be gone.
    for model in models where model.modelContext == nil { model._modelState.move(to: self) }
    return try descriptor.select(from: models)
  }

  public func fetch<T>(_ descriptor: FetchDescriptor<T>, batchSize: Int) throws -> [T] { try fetch(descriptor) }
  public func fetchCount<T>(_ descriptor: FetchDescriptor<T>) throws -> Int { try fetch(descriptor).count }

  public func fetchIdentifiers<T>(_ descriptor: FetchDescriptor<T>) throws -> [PersistentIdentifier] {
    try fetch(descriptor).map(\.persistentModelID)
  }

  public func enumerate<T>(
    _ descriptor: FetchDescriptor<T>, batchSize: Int = 5000, allowEscapingMutations: Bool = false,
    block: (T) throws -> Void
  ) throws {
    for model in try fetch(descriptor) { try block(model) }
  }

  /// The model with an identifier, if the context can see it.
  public func registeredModel<T: PersistentModel>(for identifier: PersistentIdentifier) -> T? {
    (try? fetch(FetchDescriptor<T>()))?.first { $0.persistentModelID == identifier }
  }

  /// The model with an identifier, or else an object that is of no type of the app's.
  public func model(for identifier: PersistentIdentifier) -> any PersistentModel {
    (members + (store.mainContext?.members ?? [])).first { $0.persistentModelID == identifier } ?? UnknownModel()
  }
}

private final class UnknownModel: PersistentModel {
  let _modelState: _ModelState = _ModelState(entity: "Unknown")
  static var _modelProperties: [_ModelProperty] { [] }
}

extension SortDescriptor {
  /// On iOS text sorts as the Finder's does by default. Linux's Foundation knows only the order of code points.
  fileprivate func compareAsStored(_ first: Compared, _ second: Compared) -> ComparisonResult {
    guard let keyPath, let one = first[keyPath: keyPath] as? String, let other = second[keyPath: keyPath] as? String
    else { return compare(first, second) }
    return order == .forward ? one.localizedStandardCompare(other) : other.localizedStandardCompare(one)
  }
}
