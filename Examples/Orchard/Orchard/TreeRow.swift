import SwiftUI

struct TreeRow: View {
  let tree: Tree

  var body: some View {
    LabeledContent(tree.name) { Text("\(tree.crates) crates").foregroundStyle(.ripe) }
  }
}

#Preview("Apple", traits: .sizeThatFitsLayout) {
  TreeRow(tree: Tree.samples[0]).padding()
}

// There is no plum among the samples, so this preview traps. It shows that the others are still drawn.
#Preview("Plum") {
  TreeRow(tree: Tree.samples.first { $0.name == "Plum" }!)
}
