/// One modifier's part in the settings of a container above it, such as a screen's bars or a sheet's detents.
///
/// A container needs these before layout, and so starts from those that its nodes expect. Those that layout then gives,
/// as a preference, have the last word. They are applied in order, the innermost first.
struct Request {
  fileprivate final class Edit<Settings> {
    let apply: @MainActor (inout Settings) -> Void

    init(_ apply: @escaping @MainActor (inout Settings) -> Void) { self.apply = apply }
  }

  fileprivate let place: Place
  fileprivate let addressee: ObjectIdentifier
  fileprivate let edit: AnyObject

  init<Settings>(at place: Place, _ apply: @escaping @MainActor (inout Settings) -> Void) {
    self.place = place
    addressee = ObjectIdentifier(Settings.self)
    edit = Edit(apply)
  }
}

enum Requests: PreferenceKey {
  static var defaultValue: [Request] { [] }

  static func reduce(value: inout [Request], nextValue: () -> [Request]) { value += nextValue() }
}

/// What the last pass's content asked for, if that was not what its nodes had led one to expect.
private final class Surprise {
  var requests: [Request]?
  var changeCount: Int = 0
}

extension Node {
  func request(_ request: Request) {
    expectedRequests.append(request)
    _ = amended { output, _ in output.preferences[Requests.self].append(request) }
  }

  /// Applies the requests from inside for one kind of settings, which then go no further.
  func gather<Settings>(into settings: inout Settings, in context: Context) {
    for request in takeRequests(for: ObjectIdentifier(Settings.self), in: context) {
      unsafeDowncast(request.edit, to: Request.Edit<Settings>.self).apply(&settings)
    }
  }

  private func takeRequests(for addressee: ObjectIdentifier, in context: Context) -> [Request] {
    let expected = expectedRequests.take(for: addressee)
    let surprise = context.child(marked: .type(addressee)).remembered(Surprise.init)
    _ = amended { [host = context.host] output, _ in
      let placed = output.preferences[Requests.self].take(for: addressee)
      let places = placed.map(\.place)
      let isExpected = places == expected.map(\.place)
      // Requests that are kept from the last pass are out of date if anything has changed since.
      let isKnown = surprise.requests?.map(\.place) == places && surprise.changeCount == host.changes.count
      if isExpected ? surprise.requests != nil : !isKnown { host.requestLayout() }
      surprise.requests = isExpected ? nil : placed
      surprise.changeCount = host.changes.count
    }
    return surprise.requests ?? expected
  }
}

extension [Request] {
  /// A modifier on a group is on each of its elements, and asks once.
  fileprivate mutating func take(for addressee: ObjectIdentifier) -> [Request] {
    var seen = Set<Place>()
    let taken = filter { $0.addressee == addressee && seen.insert($0.place).inserted }
    removeAll { $0.addressee == addressee }
    return taken
  }
}

extension View {
  /// `prepare` runs in each pass that builds the view, whether or not it is then placed.
  func requesting(_ prepare: @escaping @MainActor (Context) -> Request?) -> Modified {
    modified { context in
      var nodes = context.child(0).expand(self)
      guard !context.isOutlining, let request = prepare(context.child(marked: .slot(1)).along(nil)) else {
        return nodes
      }
      if nodes.isEmpty, context.emptyViewTakesSpace, context.environment[IsAskedOnlyForRequests.self] {
        nodes = [context.stub]
      }
      for node in nodes { node.request(request) }
      return nodes
    }
  }

  func asking<Settings>(_ container: Settings.Type, _ edit: @escaping @MainActor (inout Settings) -> Void) -> Modified {
    requesting { Request(at: $0.place, edit) }
  }
}

/// Set while a screen with nothing on it is searched for its title and its toolbar.
enum IsAskedOnlyForRequests: EnvironmentKey {
  static var defaultValue: Bool { false }
}
