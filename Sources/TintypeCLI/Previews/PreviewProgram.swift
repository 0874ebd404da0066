import Foundation
import TintypeBase
import TintypeStore

/// A package's built tests, asked about their previews.
struct PreviewProgram {
  static let axisOptions: [Option] = [
    Option("--device", "NAME", "A phone or an iPad, such as iPhoneSE1. Default: iPhone16."),
    Option("--text-size", "NAME", "A Dynamic Type size, such as accessibility5. Default: large."),
    Option("--appearance", "NAME", "light or dark. Default: light."),
    Option("--orientation", "NAME", "portrait or landscape. Default: the preview's."),
    Option("--look", "NAME", "iOS26 or iOS18. Default: iOS26."),
    Option("--locale", "ID", "Such as de_DE. Default: en_US."),
  ]
  static let buildOption: Option = Option("--", "ARGUMENTS", "Pass the rest to `swift build`.")

  let root: String
  private let arguments: Arguments
  private let session: Session
  private var executable: String?

  init(_ arguments: Arguments, in session: Session) throws {
    var arguments = arguments
    var session = session
    try arguments.useInstallation(in: &session)
    root = Files.resolved(try session.packageRoot())
    self.arguments = arguments
    self.session = session
  }

  /// A request for the variant that the flags choose.
  var request: PreviewRequest {
    var request = PreviewRequest()
    for option in Self.axisOptions { request.axes[option.name] = arguments[option.name] }
    return request
  }

  /// As `verify` does, this makes the accepted cuts and no others.
  mutating func build() throws {
    let command = ["swift", "build"] + arguments.rest
    if let side = try SideBuild(arguments, in: session) {
      try side.buildAsMended()
    } else {
      let (didBuild, log) = try session.capture(command + ["--build-tests"], in: root)
      guard didBuild else { throw StoreError("The tests do not compile:\n\(TestLog.errors(in: log))") }
    }
    guard executable == nil else { return }
    let printed = try session.capture(command + ["--show-bin-path"], in: root).1
    let folder = printed.split(separator: "\n").last { $0.hasPrefix("/") } ?? ""
    // Packages that share a build folder each leave a program in it.
    let programs = try FileManager.default.contentsOfDirectory(atPath: String(folder))
      .filter { $0.hasSuffix(".xctest") || $0.hasSuffix("-test-runner") }.map { "\(folder)/\($0)" }
    executable = programs.max { Self.modification(of: $0) < Self.modification(of: $1) }
  }

  static func modification(of path: String) -> Date {
    (try? FileManager.default.attributesOfItem(atPath: path))?[.modificationDate] as? Date ?? .distantPast
  }

  /// The answer, and the file of each picture in it. The program is run without SwiftPM, which would take seconds.
  func ask(_ request: PreviewRequest) throws -> (answer: PreviewAnswer, pictures: [[UInt8]]) {
    guard let executable else { throw StoreError("\(root) has no tests. Add one that calls assertPreviews().") }
    return try Files.withTemporaryFolder { folder in
      try Files.write(JSON.encode(request), to: "\(folder)/\(PreviewRequest.fileName)")
      let variables = [
        PreviewRequest.variable: folder, "TINTYPE_RECORD": "never", "TINTYPE_OUTPUT": folder + "/run",
        "SWIFT_BACKTRACE": "enable=no", "SWIFT_DETERMINISTIC_HASHING": "1",
      ]
      let seconds = session.environment["TINTYPE_PREVIEW_TIMEOUT"].flatMap(Double.init) ?? 60
      for library in [[], ["--testing-library", "swift-testing"]] {
        let words = ["timeout", "--foreground", "\(seconds)", executable] + library
        let log = try session.capture(words, in: root, variables: variables).1
        if let bytes = try Files.read("\(folder)/\(PreviewAnswer.fileName)") {
          let answer = try JSONDecoder().decode(PreviewAnswer.self, from: Data(bytes))
          let pictures = try answer.drawn.indices.map {
            try Files.read("\(folder)/\(PreviewAnswer.pictureName($0))") ?? []
          }
          return (answer, pictures)
        }
        guard let last = log.split(separator: "\n").last(where: { $0.hasPrefix("Drawing ") }) else { continue }
        throw StoreError(
          "The preview \"\(last.dropFirst(8))\" trapped, or took over \(Int(min(seconds, 1e9))) s.\n"
            + TestLog.errors(in: log))
      }
      throw StoreError("No test of \(root) reached a call of assertPreviews(). Add one, or run `tintype verify`.")
    }
  }
}

extension PreviewAnswer {
  /// Throws unless a preview has the name.
  func checkExists(_ name: String) throws {
    let names = previews.map(\.name)
    guard !names.contains(name) else { return }
    let guess = Wording.nearest(to: name, among: names) ?? names.first { $0.lowercased().contains(name.lowercased()) }
    let advice = guess.map { "Did you mean \($0)?" } ?? "`tintype list` names them."
    throw StoreError("There is no preview \(Wording.quoted(name)). \(advice)")
  }
}
