import Foundation

/// A value that is more, or less, than its stored properties.
protocol DecidesSameness {
  func isSame(as other: Self) -> Bool
}

/// Tells whether anything could tell two values apart. Objects and closures are the same only if they are one.
///
/// A type's own `==` is not asked, since many compare only an identifier. The answer depends on no address and no
/// padding, so it is the same in every run.
struct Sameness {
  /// Values with more parts than this, that are not copies of each other, are taken to differ.
  private var allowance: Int = 2_000

  static func holds<T>(_ first: T, _ second: T) -> Bool {
    var sameness = Sameness()
    return sameness.compare(first, second)
  }

  static func isPlainlyDifferent(_ first: some Any, _ second: some Any) -> Bool {
    (first as? any Equatable)?.equals(second) == false
  }

  private mutating func compare<T>(_ first: T, _ second: T) -> Bool {
    if Self.haveSameBytes(first, second) { return true }
    allowance -= 1
    return allowance > 0 && compareParts(first, second)
  }

  private mutating func compareParts(_ first: Any, _ second: Any) -> Bool {
    let kind = type(of: first)
    guard kind == type(of: second) else { return false }
    if kind is AnyClass { return first as AnyObject === second as AnyObject }
    let mirrors = (first: Mirror(reflecting: first), second: Mirror(reflecting: second))
    let style = mirrors.first.displayStyle
    if style != .optional {
      if let decider = first as? any DecidesSameness { return decider.isSame(asAny: second) }
      // A mirror of its own may hide some of a value, unless it lists a collection.
      if first is any CustomReflectable, ![.collection, .set, .dictionary].contains(style) {
        return (first as? any Equatable)?.equals(second) ?? false
      }
    }
    guard mirrors.first.children.count == mirrors.second.children.count, style != nil else { return false }
    if style == .enum, mirrors.first.children.isEmpty { return String(reflecting: first) == String(reflecting: second) }
    return zip(mirrors.first.children, mirrors.second.children).allSatisfy { one, other in
      one.label == other.label && compareErased(one.value, other.value)
    }
  }

  private mutating func compareErased(_ first: Any, _ second: Any) -> Bool {
    guard type(of: first) == type(of: second) else { return false }
    func bytes<T>(of value: T) -> [UInt8] { withUnsafeBytes(of: value) { Array($0) } }
    if _openExistential(first, do: bytes) == _openExistential(second, do: bytes) { return true }
    allowance -= 1
    return allowance > 0 && compareParts(first, second)
  }

  /// The optimiser must not see the type: it gives an empty value no address, and padding no value.
  @inline(never) @_semantics("optimize.sil.specialize.generic.never")
  private static func haveSameBytes<T>(_ first: T, _ second: T) -> Bool {
    guard MemoryLayout<T>.size > 0 else { return true }
    return withUnsafePointer(to: first) { one in
      withUnsafePointer(to: second) { memcmp(one, $0, MemoryLayout<T>.size) == 0 }
    }
  }
}

extension DecidesSameness {
  fileprivate func isSame(asAny other: Any) -> Bool { (other as? Self).map(isSame) ?? false }
}

extension Equatable {
  fileprivate func equals(_ other: Any) -> Bool { self == other as? Self }
}
