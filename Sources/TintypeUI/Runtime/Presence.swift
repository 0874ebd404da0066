/// A view's time on the screen: from the first pass that places it in sight, to the first that does not.
@MainActor
final class Presence {
  private(set) var placedIn: Int?
  /// Runs when the view leaves, but not when the picture ends.
  var onDisappear: (@MainActor () -> Void)?
  /// Stops what the view began, either way.
  var stop: (@MainActor () -> Void)?

  /// Notes that this pass has placed the view. The result is whether it has just appeared.
  func arrive(in host: Host) -> Bool {
    let isNew = placedIn == nil
    placedIn = host.passNumber
    if isNew { host.track(self) }
    return isNew
  }

  /// The action to run now that the view has left.
  func depart() -> (@MainActor () -> Void)? {
    defer { end() }
    return onDisappear
  }

  func end() {
    placedIn = nil
    onDisappear = nil
    stop.take()?()
  }
}

/// What an action last saw.
private final class Sighting<Value> {
  var value: Value?
}

extension Context {
  /// Schedules `action` if the value differs from the last pass's. On first sight the old value is nil.
  func watch<Value: Equatable>(_ value: Value, initial: Bool, action: @escaping @MainActor (Value?, Value) -> Void) {
    let sighting = remembered { Sighting<Value>() }
    let old = sighting.value
    sighting.value = value
    if old.map({ $0 != value }) ?? initial { host.schedule { action(old, value) } }
  }
}

extension View {
  /// Runs `work` each time an element is placed. Each use has a place of its own, to remember things at.
  func whenPlaced(_ work: @escaping @MainActor (Context, Output, Placement) -> Void) -> Modified {
    modified { context in
      let own = context.child(-2)
      return context.child(0).expand(self).map { $0.amended { output, placement in work(own, output, placement) } }
    }
  }

  /// Runs `work` in each pass that shows the view, and tells it whether the view has just appeared.
  ///
  /// A screen under another has disappeared, but still follows its data: that work asks to run `evenIfCovered`.
  func whileShown(
    evenIfCovered: Bool = false, _ work: @escaping @MainActor (Context, Presence, _ hasAppeared: Bool) -> Void
  ) -> Modified {
    whenPlaced { context, _, placement in
      guard !placement.isOutOfSight, evenIfCovered || !placement.isCovered else { return }
      let presence = context.remembered(Presence.init)
      work(context, presence, presence.arrive(in: context.host))
    }
  }

  /// Runs `action`, with the old and the new value, when what is read from a placed element first shows or changes.
  func watchingEach<Value: Equatable>(
    _ read: @escaping @MainActor (Output, Placement, Context) -> Value, action: @escaping (Value, Value) -> Void
  ) -> Modified {
    wrapping { node, context in
      node.amended { output, placement in
        context.watch(read(output, placement, context), initial: true) { action($0 ?? $1, $1) }
      }
    }
  }
}
