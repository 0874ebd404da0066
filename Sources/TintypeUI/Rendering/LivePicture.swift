import TintypeHooks
import TintypeScene

/// A picture that has settled and not yet ended, and so can be tapped.
@MainActor
package final class LivePicture {
  private let renderer: ViewRenderer
  private var pass: ViewRenderer.Pass

  init(_ renderer: ViewRenderer) throws(RenderError) {
    self.renderer = renderer
    pass = try renderer.unroll()
  }

  package var tree: ViewRecord { pass.output.record }

  package func rendering() throws(RenderError) -> Rendering { try renderer.finish(pass) }

  /// The numbers are those in the facts of this tree's records, in the order in which to ask them.
  package func reaction(to interaction: Interaction, of responders: [Int]) -> Reaction {
    responders.map { pass.responders[$0] }.reaction(to: interaction)
  }

  /// Runs an action, and gives the picture its whole duration again to settle.
  package func perform(_ action: @MainActor () -> Void) throws(RenderError) {
    renderer.host.timeline.beginPeriod(lasting: nil)
    try update(action)
  }

  /// Runs an action that takes no time of its own.
  package func update(_ action: @MainActor () -> Void) throws(RenderError) {
    action()
    pass = try renderer.unroll()
  }

  package func wait(_ duration: Duration) throws(RenderError) {
    renderer.host.timeline.beginPeriod(lasting: VirtualClock.time(seconds: duration / .seconds(1)))
    pass = try renderer.unroll()
  }

  /// Builds more of the rows that lazy containers have left out. The result is false if there are none.
  package func buildMoreRows() throws(RenderError) -> Bool {
    guard pass.hasUnbuiltRows else { return false }
    try update(renderer.host.requestMoreRows)
    return true
  }
}
