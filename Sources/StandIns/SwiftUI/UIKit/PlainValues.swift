/// The plain values that a placeholder was given, as text for its colour to follow.
package enum PlainValues {
  /// Objects, sets and dictionaries are left out: their addresses and order differ from run to run.
  package static func describe(_ value: Any, depth: Int = 4) -> String {
    if let binding = value as? any ReadableBinding { return describe(binding.current, depth: depth) }
    if value is any LosslessStringConvertible || value is CGFloat || value is URL { return "\(value)" }
    let mirror = Mirror(reflecting: value)
    guard depth > 0, [.struct, .enum, .tuple, .optional, .collection].contains(mirror.displayStyle), !(value is UUID),
      !(value is any DynamicProperty)
    else { return "" }
    if mirror.displayStyle == .enum, mirror.children.isEmpty { return "\(value)" }
    return mirror.children.prefix(100).map { describe($0.value, depth: depth - 1) }.joined(separator: ",")
  }
}

private protocol ReadableBinding {
  var current: Any { get }
}

extension Binding: ReadableBinding {
  fileprivate var current: Any { wrappedValue }
}
