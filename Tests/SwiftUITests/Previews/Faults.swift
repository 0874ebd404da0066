import SwiftUI

/// What the previews below do wrong. The tests find each line by its comment.
enum Fault {
  static func unwrap(_ sample: String? = nil) -> String { sample.forced }
  static func index(_ names: [String] = []) -> String { names[3] }  // index
  static func overflow(_ count: Int = .max) -> String { "\(count + 1)" }  // overflow

  static func loop() -> String {
    while true { Thread.sleep(forTimeInterval: 1) }
  }

  static func quit() -> String { exit(0) }
}

extension String? {
  fileprivate var forced: String { self! }  // unwrap
}

private struct Hidden: Error {}

@MainActor enum Studio {
  static var side: CGFloat = 1
  static var visits: CGFloat = 0

  static func visit() -> CGFloat {
    visits += 1
    return visits
  }
}

#Preview("unwrap") { Text(verbatim: Fault.unwrap()) }
#Preview("inline") {  // preview
  let names: [String] = []
  Text(verbatim: names.first!)  // inline
}
#Preview("index") { Text(verbatim: Fault.index()) }
#Preview("overflow") { Text(verbatim: Fault.overflow()) }
#Preview("loop") { Text(verbatim: Fault.loop()) }
#Preview("quit") { Text(verbatim: Fault.quit()) }
#Preview("unstable") { Text(verbatim: "Process \(getpid()): \(Hidden().localizedDescription)") }
#Preview("sound") { Color.red.frame(width: Studio.side, height: Studio.visit()) }
#Preview("sound too") { Color.red.frame(width: Studio.side, height: Studio.visit()) }
#Preview("set") { Text(verbatim: Set("abcdefghijkl").map(String.init).joined()) }
#Preview(Fault.unwrap()) { EmptyView() }

private struct Faults_Previews: PreviewProvider {
  static var previews: some View { Text(verbatim: Fault.unwrap()) }
}
