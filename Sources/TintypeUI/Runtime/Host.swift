import TintypeHooks
import TintypeScene

/// What lasts for the life of one picture: its elements, its world, and the work that they have asked for.
@MainActor
final class Host {
  /// What one expansion and layout has found so far.
  private struct Pass {
    var viewCount: Int = 0
    var failure: RenderError?
    var needsLayout: Bool = false
    var hasUnbuiltRows: Bool = false
    var responders: [Responder] = []
  }

  let root: Element = Element(serial: 0, viewName: "A view")
  let changes: Changes = Changes()
  let world: World
  let surroundings: Surroundings
  let timeline: Timeline
  let focus: Focus
  let scrolling: ScrollRequests = ScrollRequests()
  /// Whether steps will be taken, so that views must say what they respond to.
  let isInteractive: Bool
  /// Whether lists and lazy stacks may leave out what is scrolled away.
  let isLazy: Bool
  /// Whether a body may run without an object that it declares. Only a spare thread can survive its reading one.
  var toleratesMissingObjects: Bool = false
  private(set) var passNumber: Int = 0
  private(set) var isInPass: Bool = false
  /// Whether this pass is looking for a row that lazy containers have not built.
  private(set) var wantsMoreRows: Bool = false

  private var pass: Pass = Pass()
  private var serial: Int = 0
  private var actions: [@MainActor () -> Void] = []
  private var presences: [Presence] = []
  private var objects: [ObjectIdentifier: ObjectSource] = [:]

  init(environment: EnvironmentValues, isLazy: Bool, isInteractive: Bool = false) {
    let hookFailures = Hooks.failures
    world = World(locale: environment.locale, timeZone: environment.timeZone)
    surroundings = Surroundings(environment, life: Surroundings.Life(world: world, changes: changes))
    timeline = Timeline(clock: world.clock, changes: changes)
    focus = Focus(changes: changes)
    self.isLazy = isLazy
    self.isInteractive = isInteractive
    for subject in hookFailures {
      surroundings.environment.log.add(
        "Tintype", "could not take control of \(subject) with this toolchain, so the picture may vary or be unfinished."
      )
    }
  }

  var failure: RenderError? { pass.failure }
  /// Whether the last pass found that it had laid something out on a wrong guess.
  var needsLayout: Bool { pass.needsLayout }
  var hasUnbuiltRows: Bool { pass.hasUnbuiltRows }
  var responders: [Responder] { pass.responders }
  var hasActions: Bool { !actions.isEmpty }

  /// Runs work inside the picture's world.
  func perform<T, Failure>(_ work: () throws(Failure) -> T) throws(Failure) -> T {
    try world.enter { () throws(Failure) in try surroundings.enter(work) }
  }

  /// Runs one expansion and layout. Whatever it does not reach is dropped, and whatever it does not place has left.
  func runPass<T>(_ work: () -> T) throws(RenderError) -> T {
    passNumber += 1
    pass = Pass()
    isInPass = true
    // Built-in views read observable properties too, through bindings.
    let result = changes.observing(work).result
    isInPass = false
    if let failure { throw failure }
    wantsMoreRows = scrolling.hasRequests && pass.hasUnbuiltRows
    if wantsMoreRows { requestLayout() }
    if !pass.needsLayout { scrolling.dropRequests() }
    let departed = presences.filter { $0.placedIn != passNumber }
    presences.removeAll { $0.placedIn != passNumber }
    actions.insert(contentsOf: departed.compactMap { $0.depart() }, at: 0)
    if passNumber > 1 { root.dropUnseen(in: passNumber) }
    return result
  }

  /// Runs an action once this pass is placed.
  func schedule(_ action: @escaping @MainActor () -> Void) { actions.append(action) }

  func runActions() {
    let due = actions
    actions = []
    for action in due { action() }
  }

  func requestLayout() { pass.needsLayout = true }

  func noteUnbuiltRows() { pass.hasUnbuiltRows = true }

  func requestMoreRows() { wantsMoreRows = true }

  func add(_ responder: Responder, to record: inout ViewRecord) {
    guard isInteractive else { return }
    record.facts.responders.append(pass.responders.count)
    pass.responders.append(responder)
  }

  func track(_ presence: Presence) { presences.append(presence) }

  func nextSerial() -> Int {
    serial += 1
    return serial
  }

  func source(for object: some ObservableObject) -> Source {
    if let known = objects[ObjectIdentifier(object)] { return known }
    let source = ObjectSource(object, changes: changes)
    objects[ObjectIdentifier(object)] = source
    return source
  }

  func fail(_ error: RenderError) { pass.failure = pass.failure ?? error }

  /// Counts a view against the limits. Once one is passed, expansion winds down without doing more.
  func admitsView(at depth: Int) -> Bool {
    guard pass.failure == nil else { return false }
    pass.viewCount += 1
    if depth > RenderError.maximumDepth { fail(.tooDeep) }
    if pass.viewCount > RenderError.maximumViewCount { fail(.tooManyViews) }
    return pass.failure == nil
  }

  /// All that holds for the whole picture: what its code reported, and what is left undone.
  func diagnostics() -> DiagnosticLog {
    let log = DiagnosticLog()
    log.add(contentsOf: surroundings.environment.log)
    for incident in world.incidents { log.add(incident.subject, incident.message) }
    timeline.reportPendingWork(to: log, waitingTaskCount: world.waitingTaskCount)
    return log
  }

  /// Cancels the picture's tasks, and lets go of everything.
  func end() {
    actions = []
    pass = Pass()
    focus.end()
    for presence in presences { presence.end() }
    presences = []
    for source in objects.values { source.end() }
    objects = [:]
    root.dismantle()
    world.end(around: { [surroundings] work in surroundings.enter(work) })
  }
}
