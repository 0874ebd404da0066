import TintypeHooks

extension View {
  /// Runs an action when the view appears. The picture shows the state that results.
  public func onAppear(perform action: (() -> Void)? = nil) -> some View {
    whileShown { context, _, hasAppeared in
      if hasAppeared { context.host.schedule { action?() } }
    }
  }

  /// Runs an action when the view leaves. The end of the picture is not a leaving.
  public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
    whileShown { _, presence, _ in presence.onDisappear = { action?() } }
  }

  /// Runs an action, with the old and the new value, when a value changes.
  public func onChange<V: Equatable>(of value: V, initial: Bool = false, _ action: @escaping (V, V) -> Void)
    -> some View
  {
    whileShown(evenIfCovered: true) { context, _, _ in context.watch(value, initial: initial) { action($0 ?? $1, $1) } }
  }

  /// Runs an action when a value changes.
  public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some View {
    onChange(of: value, initial: initial) { _, _ in action() }
  }

  /// Runs an action, with the new value, when a value changes.
  public func onChange<V: Equatable>(of value: V, perform action: @escaping (V) -> Void) -> some View {
    onChange(of: value) { _, new in action(new) }
  }

  /// Runs an action for each value that a publisher gives while the view shows.
  public func onReceive<P: Publisher>(_ publisher: P, perform action: @escaping (P.Output) -> Void) -> some View
  where P.Failure == Never {
    whileShown(evenIfCovered: true) { context, presence, hasAppeared in
      let latest = context.remembered { Cell(action) }
      latest.value = action
      let edition = context.edition(of: publisher)
      let subscribed = context.remembered { Cell(edition) }
      guard hasAppeared || subscribed.value != edition else { return }
      subscribed.value = edition
      presence.stop.take()?()
      let subscription = Inbox(host: context.host, action: latest).subscribe(to: publisher)
      presence.stop = { subscription.cancel() }
    }
  }

  /// Runs a task on the picture's clock when the view appears, and cancels it when the view leaves.
  public func task(
    priority: TaskPriority = .userInitiated, @_inheritActorContext _ action: @escaping @Sendable () async -> Void
  ) -> some View {
    task(id: true, priority: priority, action)
  }

  /// Runs a task on the picture's clock when the view appears, and a new one in its place whenever a value changes.
  public func task<ID: Equatable>(
    id: ID, priority: TaskPriority = .userInitiated,
    @_inheritActorContext _ action: @escaping @Sendable () async -> Void
  ) -> some View {
    whileShown { context, presence, _ in
      context.watch(id, initial: true) { _, _ in
        presence.stop.take()?()
        if presence.placedIn != nil { presence.stop = context.start(priority: priority, action) }
      }
    }
  }
}

/// Hands a publisher's values to a view's action. One that is sent from outside the picture's thread is not seen.
private struct Inbox<Value>: @unchecked Sendable {
  let host: Host
  let action: Cell<(Value) -> Void>

  func subscribe(to publisher: some Publisher<Value, Never>) -> AnyCancellable {
    publisher._observe { value in
      guard World.current != nil else { return }
      nonisolated(unsafe) let value = value
      MainActor.assumeIsolated {
        if host.isInPass { host.schedule { action.value(value) } } else { action.value(value) }
      }
    }
  }
}

extension Context {
  /// Starts a view's task, and gives what cancels it.
  fileprivate func start(priority: TaskPriority, _ action: @escaping @Sendable () async -> Void)
    -> @MainActor () -> Void
  {
    let timeline = host.timeline
    let number = host.nextSerial()
    timeline.runningTasks[number] = position.anchor.viewName
    let task = Task(priority: priority) {
      await action()
      timeline.runningTasks[number] = nil
    }
    return {
      timeline.runningTasks[number] = nil
      task.cancel()
    }
  }
}
