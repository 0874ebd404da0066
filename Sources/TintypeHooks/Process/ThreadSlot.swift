import Foundation

/// An object that one thread has for the length of a call.
package struct ThreadSlot: Sendable {
  private let key: pthread_key_t

  package init() {
    var key = pthread_key_t()
    pthread_key_create(&key, nil)
    self.key = key
  }

  package var object: AnyObject? {
    pthread_getspecific(key).map { Unmanaged<AnyObject>.fromOpaque($0).takeUnretainedValue() }
  }

  package func holding<T, Failure>(_ object: AnyObject?, _ work: () throws(Failure) -> T) throws(Failure) -> T {
    let outer = pthread_getspecific(key)
    pthread_setspecific(key, object.map { Unmanaged.passUnretained($0).toOpaque() })
    defer {
      pthread_setspecific(key, outer)
      withExtendedLifetime(object) {}
    }
    return try work()
  }
}
