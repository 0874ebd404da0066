import HarvestCloud
import SwiftUI

@main
struct OrchardApp: App {
  @State private var harvest: Harvest = Harvest(trees: [])

  init() { Cloud.configure() }

  var body: some Scene {
    WindowGroup { HarvestView(harvest: harvest) }
  }
}
