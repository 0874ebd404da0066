/// A body's last result, with all that it was made from.
@MainActor
private final class Evaluation<Owner, Input, Result> {
  let properties: PropertyStore = PropertyStore()
  var last: (owner: Owner, input: Input, result: Result)?
  var readings: [Reading] = []

  func result(for owner: Owner, given input: Input, in environment: EnvironmentValues) -> Result? {
    guard let last, readings.allSatisfy(\.isCurrent), properties.isCurrent(in: environment),
      Sameness.holds(last.owner, owner), Sameness.holds(last.input, input)
    else { return nil }
    return .some(last.result)
  }
}

/// Numbers the different values that one place in the hierarchy has had.
private final class Editions<Value> {
  var value: Value?
  var number: Int = 0
}

extension Context {
  /// Runs a team's body or closure, unless neither its owner, its input nor anything that it read has changed.
  ///
  /// The result is nil if the owner needs an object that the environment lacks.
  func evaluate<Owner, Input, Result>(_ owner: Owner, given input: Input, _ make: (Owner) -> Result) -> Result? {
    let evaluation = remembered { Evaluation<Owner, Input, Result>() }
    if let known = evaluation.result(for: owner, given: input, in: environment) { return .some(known) }
    let changes = host.changes
    let outer = changes.readings
    changes.readings = []
    defer { changes.readings = outer }
    let (result, observed) = changes.observing { evaluation.properties.bind(owner, in: self).map(make) }
    evaluation.last = result.map { (owner, input, $0) }
    evaluation.readings = changes.readings ?? []
    if let observed { evaluation.readings.append(observed) }
    return result
  }

  /// Expands what a team's closure gives. The closure must depend on nothing but `input`, and on what it reads.
  func expand(given input: some Any, _ make: () -> some View) -> [Node] {
    evaluate((), given: input, make).map { child(0).expand($0) } ?? []
  }

  /// A number that changes when the value does, to compare in its place.
  func edition<Value>(of value: Value) -> Int {
    let editions = remembered { Editions<Value>() }
    if editions.value.map({ Sameness.holds($0, value) }) != true { editions.number += 1 }
    editions.value = value
    return editions.number
  }
}

extension Modified {
  /// A view that is not made until it is expanded, and is then kept as a body is.
  static func lazily(_ make: @escaping () -> some View) -> Modified {
    let identity = Cell(())
    return Modified { $0.expand(given: identity, make) }
  }
}
