import TintypeUI

// What the mender writes in the place of the code that it cuts. Each call names the cut by its text and its place, and
// tells the picture that is being drawn. `kept` is a closure's parameter that must stay named.
// None of this is for use in other code.

/// An expression or a statement.
@discardableResult
public func _cut(_ text: String, _ place: String, _ kept: Any...) -> _Absent {
  _Absent(Mark(text, place).reported(.leftOut))
}

/// An expression whose context wants a type that has a blank value.
@_disfavoredOverload
public func _cut<Value: _Blank>(_ text: String, _ place: String, _ kept: Any...) -> Value {
  let mark = Mark(text, place)
  if Value.self == Image.self, let image = NamedAsset(mark)?.image as? Value { return image }
  if Value.self == Color.self, let color = NamedAsset(mark)?.color as? Value { return color }
  mark.report(.stoodForData)
  return ._blank
}

/// Something that decides which code runs.
@discardableResult
public func _cutChoice(_ text: String, _ place: String, _ kept: Any...) -> _Absent {
  _Absent(Mark(text, place).reported(.choseBranch))
}

/// A value that decides which code runs.
@_disfavoredOverload
public func _cutChoice<Value: _Blank>(_ text: String, _ place: String, _ kept: Any...) -> Value {
  Mark(text, place).report(.choseBranch)
  return ._blank
}

/// A `try await`, which fails.
@discardableResult
public func _cutRequest(_ text: String, _ place: String, _ kept: Any...) throws -> _Absent {
  throw _cutChoice(text, place)
}

/// A `try await` for a value of a known type.
@_disfavoredOverload
public func _cutRequest<Value>(_ text: String, _ place: String, _ kept: Any...) throws -> Value {
  throw _cutChoice(text, place)
}

/// A value that must have its own type.
public func _cutRequired<Value>(
  _ text: String, _ place: String, _ kept: Any..., file: StaticString = #filePath, line: UInt = #line
)
  -> Value
{
  let mark = Mark(text, place)
  guard let value = BlankMaker(mark: mark).make(Value.self) else {
    _cutBeyondRepair(text, place, file: file, line: line)
  }
  mark.report(value is _Absent ? .leftOut : .stoodForData)
  return value
}

/// A view that must be an `AnyView`.
@MainActor @preconcurrency
public func _cutRequired(_ text: String, _ place: String) -> AnyView { AnyView(_Absent(Mark(text, place))) }

/// Code that must give a value, when there is none to give. The preview that reaches it fails.
public func _cutBeyondRepair(_ text: String, _ place: String, file: StaticString = #filePath, line: UInt = #line)
  -> Never
{
  fatalError(
    "`\(text)` in \(place) was cut, and nothing can stand for its value. Declare what it lacks in the side package's "
      + "Sources folder, or replace the file in sources.txt.", file: (file), line: line)
}

/// A view, with the values that it was given.
@discardableResult
public func _cutView(_ text: String, _ place: String, _ kept: Any..., inputs: [Any]) -> _Absent {
  _Absent(Mark(text, place), inputs: inputs)
}

/// A call that has lost an argument.
@discardableResult
public func _cutArgument<Value>(_ text: String, _ place: String, of call: Value) -> Value {
  Mark(text, place).report(.leftOut)
  return call
}
