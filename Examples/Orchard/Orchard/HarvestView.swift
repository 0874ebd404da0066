import HarvestCloud
import SwiftUI

struct HarvestView: View {
  let harvest: Harvest

  var body: some View {
    NavigationStack {
      List {
        CloudChart(values: harvest.trees).animated().frame(height: 120)
        ForEach(harvest.trees) { TreeRow(tree: $0) }
        LabeledContent("Total", value: "\(harvest.total) crates")
        if Cloud.isSignedIn {
          Button("Upload") { Task { try await harvest.upload() } }
        }
        LabeledContent("Version", value: Bundle.main.infoDictionary!["CFBundleShortVersionString"] as! String)
      }
      .navigationTitle("Harvest")
      .tracksScreen("harvest")
    }
  }
}

#Preview {
  HarvestView(harvest: Harvest(trees: Tree.samples))
}
