import HarvestCloud
import Observation

struct Tree: Identifiable {
  let name: String
  var crates: Int
  var plot: CloudPlot?

  var id: String { name }
}

@Observable
final class Harvest {
  private(set) var trees: [Tree]
  private let store: CloudStore = Cloud.store(named: "trees")

  init(trees: [Tree]) { self.trees = trees }

  var total: Int { trees.map(\.crates).reduce(0, +) }

  func upload() async throws {
    try await store.save(trees.map(\.name))
  }
}

#if SAMPLES
  extension Tree {
    static let samples: [Tree] = [Tree(name: "Apple", crates: 12), Tree(name: "Pear", crates: 7)]
  }
#endif
