@_spi(Reflection) import Swift
import TintypeUI

/// Makes a value of a type that is known only when the program runs, out of blanks.
struct BlankMaker {
  let mark: Mark

  /// The result is nil for an object or a closure, and for what holds one.
  func make<Value>(_ type: Value.Type) -> Value? {
    if let blank = type as? any _Blank.Type { return .some(blank._blank as! Value) }
    if let cases = type as? any CaseIterable.Type { return firstCase(of: cases) as? Value }
    if type == _Absent.self || type == Any.self || type == (any View).self || type == (any Error).self {
      return _Absent(mark) as? Value
    }
    return assemble(type)
  }

  private func firstCase<Cases: CaseIterable>(of type: Cases.Type) -> Any? { type.allCases.first }

  private func assemble<Value>(_ type: Value.Type) -> Value? {
    let kind = Self.kind(of: type)
    // Zeros are an enumeration's first case, unless that holds a reference.
    guard kind == .struct || kind == .tuple || kind == .enum && _isPOD(type) else { return nil }
    let memory = UnsafeMutablePointer<Value>.allocate(capacity: 1)
    defer { memory.deallocate() }
    let bytes = UnsafeMutableRawPointer(memory)
    bytes.initializeMemory(as: UInt8.self, repeating: 0, count: MemoryLayout<Value>.size)
    let isWhole =
      kind == .enum
      || _forEachField(of: type) { _, offset, field, _ in
        func fill<Field>(_ type: Field.Type) -> Bool {
          make(type).map { (bytes + offset).initializeMemory(as: type, to: $0) } != nil
        }
        return _openExistential(field, do: fill)
      }
    return isWhole ? memory.move() : nil
  }

  /// Reflection tells the kinds of fields only, so the type is made one.
  private static func kind<Value>(of type: Value.Type) -> _MetadataKind {
    var found = _MetadataKind.unknown
    _forEachField(of: (Value, Void).self) { _, _, _, kind in
      found = kind
      return false
    }
    return found
  }
}
