import TintypeUI

/// What views have done, in order.
final class Journal: @unchecked Sendable {
  private(set) var entries: [String] = []

  func note(_ entry: String) { entries.append(entry) }
  func count(of entry: String) -> Int { entries.count { $0 == entry } }
}

/// Shows each of its stages in turn, a tenth of a second apart, and rests on the last.
struct Stages<Content: View>: View {
  let count: Int
  @ViewBuilder let content: (Int) -> Content
  @State private var stage: Int = 0

  var body: some View {
    VStack { content(stage) }.frame(minWidth: 1, minHeight: 1).task {
      for next in 1..<count {
        try? await Task.sleep(for: .milliseconds(100))
        stage = next
      }
    }
  }
}

/// Shows its name, and the name that it had when it first appeared.
struct Remembering: View {
  let name: String
  @State private var first: String = ""

  var body: some View { Text(verbatim: "\(name)=\(first)").onAppear { first += name } }
}

/// Notes each run of its body, and its coming and going.
struct Noted: View {
  let name: String
  let journal: Journal

  var body: some View {
    let _ = journal.note("body \(name)")
    Text(verbatim: name).onAppear { journal.note("appear \(name)") }.onDisappear { journal.note("disappear \(name)") }
  }
}
