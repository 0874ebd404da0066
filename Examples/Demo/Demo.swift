import Foundation
import Gallery
import TintypeReport
import TintypeStore
import TintypeTesting
import TintypeUI

/// Records the sign-up form, makes Middle required, shows the failure that a test would, and writes the report.
@main
enum Demo {
  private static let folder: String = FileManager.default.currentDirectoryPath + "/.build/demo"

  static func main() {
    try? FileManager.default.removeItem(atPath: folder)
    print("Recording the sign-up form's 18 variants in \(folder)/Snapshots\n")
    if let problem = check(mode: "all", isMiddleRequired: false) { stop(problem) }
    print("Making the Middle field required, and checking again. A test would now fail like this:\n")
    guard let failure = check(mode: "never", isMiddleRequired: true) else { stop("The change was not noticed.") }
    // This is no test, so `swift test` would not record it.
    print(failure.components(separatedBy: "\n").filter { !$0.hasSuffix("swift test") }.joined(separator: "\n"))
    let run = RunFolder(folder + "/run")
    do {
      try Report(of: run).write(to: run, snapshots: folder + "/Snapshots")
    } catch {
      stop("\(error)")
    }
    print("\nOpen the report in a browser:\n\(run["index.html"])")
  }

  /// Does what `assertSnapshots { SignUpForm() }` does, and returns the failure that it would report.
  private static func check(mode: String, isMiddleRequired: Bool) -> String? {
    let environment = [
      "TINTYPE_RECORD": mode, "TINTYPE_RUN": mode, "TINTYPE_SNAPSHOTS": folder + "/Snapshots",
      "TINTYPE_OUTPUT": folder + "/run",
    ]
    let id = SnapshotID(fileID: #fileID, filePath: #filePath, function: "testForm", line: #line)
    return PictureAssertion(matrix: .standard, environment: environment).run(id) {
      SignUpForm(isMiddleRequired: isMiddleRequired)
    }
  }

  private static func stop(_ message: String) -> Never {
    FileHandle.standardError.write(Data((message + "\n").utf8))
    exit(1)
  }
}
