/// A value with reference semantics.
final class Cell<Value> {
  var value: Value

  init(_ value: Value) { self.value = value }
}
