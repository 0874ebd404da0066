import Foundation
import TintypeBase
import TintypeDiff
import TintypeStore
import TintypeSyntax

/// The build of a side package that comes before its tests.
struct SideBuild {
  /// Those of `swift test`'s arguments that change what is built, or where.
  private static let buildOptions: Set<String> = [
    "--scratch-path", "--build-path", "--cache-path", "--configuration", "-c", "--jobs", "-j", "-Xswiftc", "-Xcc",
    "-Xlinker",
  ]
  private static let buildFlags: Set<String> = ["--ignore-lock", "--disable-sandbox"]

  private let list: SourceList
  private let accepted: MendList
  private let testArguments: [String]
  private let session: Session

  /// The result is nil in any other package, and when the tests are not to be built.
  init?(_ arguments: Arguments, in session: Session) throws {
    let root = Files.resolved(try session.packageRoot())
    testArguments = arguments.values("--")
    guard Files.exists("\(root)/\(SourceList.fileName)"), !testArguments.contains("--skip-build") else { return nil }
    list = try SourceList(in: root)
    accepted = try MendList(in: root)
    self.session = session
    if Loopback.isDown {
      session.warn(
        "warning: The loopback interface is down, and SwiftPM can then wait for a plugin for ever. "
          + "Bring it up first: ip link set lo up")
    }
  }

  /// Whether `swift test` need not build again, since none of its arguments was passed over.
  var buildsAsTestsWould: Bool { buildArguments == testArguments }

  private var buildArguments: [String] { words(options: Self.buildOptions.union(["--build-system"])) }

  /// Builds with the accepted cuts, and no others.
  func buildAsMended() throws {
    guard let errors = try buildErrors() else { return }
    throw StoreError(
      "The previews do not compile:\n\(errors)\nIf this code is right for iOS, run `tintype record`, which cuts what "
        + "Linux cannot compile, and review \(MendList.fileName).")
  }

  /// Finds the cuts that the sources need now, lists them, and builds.
  func buildMending() throws {
    let plan = try BuildPlan(of: list.root, arguments: words(options: Self.buildOptions), in: session)
    let mending = try Mending(list, plan: plan, accepted: accepted, in: session)
    var mends = try mending.run(isThorough: false)
    if try buildErrors() != nil {
      mends = try mending.run(isThorough: true)
      if let errors = try buildErrors() {
        throw StoreError(
          "The previews do not compile, even with their cuts:\n\(errors)\nCorrect these, or exclude or replace their "
            + "files in \(SourceList.fileName). `tintype doctor` proposes what to exclude.")
      }
    }
    summarize(mends)
  }

  private func words(options: Set<String>) -> [String] {
    zip([""] + testArguments, testArguments).filter { previous, word in
      options.contains(previous) || options.contains(String(word.prefix { $0 != "=" }))
        || Self.buildFlags.contains(word)
    }.map(\.1)
  }

  /// Builds the tests, and returns the compiler's errors if that fails.
  private func buildErrors() throws -> String? {
    session.warn("Building the previews...")
    let (didBuild, log) = try session.capture(["swift", "build", "--build-tests"] + buildArguments, in: list.root)
    let lines = log.replacing(#/\e\[[0-9;]*m/#, with: "").split(separator: "\n")
    for warning in Set(lines.filter { $0.contains("warning: ") && !$0.contains("`- ") }).sorted() {
      session.warn(String(warning))
    }
    guard !didBuild else { return nil }
    return TestLog.errors(in: log)
  }

  private func summarize(_ mends: MendList) {
    let before = accepted.allCuts
    let after = mends.allCuts
    guard !before.isEmpty || !after.isEmpty else { return }
    session.say(
      "\(MendList.fileName) has \(Wording.count(after.count, "cut")): \(after.subtracting(before).count) new, "
        + "\(before.subtracting(after).count) dropped.", style: .bold)
    for listed in after.sorted(by: { $0.file < $1.file }) where listed.cut.kind == .file {
      session.warn("warning: All of \(listed.file) is cut, with any previews in it.")
    }
  }
}
