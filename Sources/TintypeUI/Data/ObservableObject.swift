import TintypeBase
import TintypeScene

/// An object whose changes a view shows.
public protocol ObservableObject: AnyObject {
  /// Signals before a published property changes.
  var objectWillChange: ObservableObjectPublisher { get }
}

/// The signal that an observable object sends before it changes.
public final class ObservableObjectPublisher: Publisher {
  private let subject: PassthroughSubject<Void, Never> = PassthroughSubject()

  public init() {}

  /// Signals every subscriber.
  public func send() { subject.send() }

  public func _observe(_ receive: @escaping (()) -> Void, end: @escaping (Never?) -> Void) -> AnyCancellable {
    subject._observe(receive, end: end)
  }
}

extension ObservableObject {
  public var objectWillChange: ObservableObjectPublisher {
    let properties = sequence(first: Mirror(reflecting: self), next: \.superclassMirror)
      .flatMap { $0.children.compactMap { $0.value as? any PublishedProperty } }
    guard !properties.isEmpty else { return LooseSignal.signal(of: self) }
    let signal = properties.lazy.compactMap(\.owner.value).first ?? ObservableObjectPublisher()
    for property in properties { property.owner.value = signal }
    return signal
  }
}

/// The signal of an object that has no published property to keep it in.
private struct LooseSignal: @unchecked Sendable {
  private static let all: Locked<[LooseSignal]> = Locked([])

  private weak var owner: AnyObject?
  private let signal: ObservableObjectPublisher = ObservableObjectPublisher()

  static func signal(of object: AnyObject) -> ObservableObjectPublisher {
    let new = LooseSignal(owner: object)
    let found = all.withLock { all in
      if let known = all.first(where: { $0.owner === new.owner }) { return known }
      all = all.filter { $0.owner != nil } + [new]
      return new
    }
    return found.signal
  }
}

/// Tells a picture when an observable object is about to change.
final class ObjectSource: Source, @unchecked Sendable {
  /// Kept, so that no other object takes its address.
  private let object: AnyObject
  private var subscriptions: [AnyCancellable] = []

  init(_ object: some ObservableObject, changes: Changes) {
    self.object = object
    super.init(changes: changes)
    listen(to: object.objectWillChange)
    // Combine lets an object declare a signal of any type.
    let declared = Mirror(reflecting: object).children.first { $0.label == "objectWillChange" }
    if let signal = declared?.value as? any Publisher { listen(to: signal) }
  }

  func end() { subscriptions = [] }

  private func listen(to signal: some Publisher) {
    subscriptions.append(signal._observe { [weak self] _ in self?.noteChange() })
  }
}

private protocol PublishedProperty {
  var owner: Cell<ObservableObjectPublisher?> { get }
}

/// A property of an observable object that publishes its values.
@propertyWrapper
public struct Published<Value>: PublishedProperty {
  /// Gives a subscriber the current value, and then each new one just before it is stored.
  public struct Publisher: TintypeUI.Publisher {
    public typealias Output = Value
    public typealias Failure = Never

    fileprivate let storage: Cell<Value>
    fileprivate let changes: PassthroughSubject<Value, Never> = PassthroughSubject()
    fileprivate let owner: Cell<ObservableObjectPublisher?> = Cell(nil)
    fileprivate let sources: Cell<[AnyCancellable]> = Cell([])

    public func _observe(_ receive: @escaping (Value) -> Void, end: @escaping (Never?) -> Void) -> AnyCancellable {
      receive(storage.value)
      return changes._observe(receive)
    }

    fileprivate func store(_ value: Value) {
      owner.value?.send()
      changes.send(value)
      storage.value = value
    }
  }

  public var projectedValue: Publisher

  public init(wrappedValue: Value) { projectedValue = Publisher(storage: Cell(wrappedValue)) }
  public init(initialValue: Value) { self.init(wrappedValue: initialValue) }

  public var wrappedValue: Value {
    get { projectedValue.storage.value }
    nonmutating set { projectedValue.store(newValue) }
  }

  fileprivate var owner: Cell<ObservableObjectPublisher?> { projectedValue.owner }
}

extension Publisher where Failure == Never {
  /// Stores each value in a published property.
  public func assign(to published: inout Published<Output>.Publisher) {
    published.sources.value.append(_observe(published.store))
  }
}
