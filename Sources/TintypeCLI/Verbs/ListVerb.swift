import TintypeStore

struct ListVerb: Verb {
  let name: String = "list"
  let summary: String = "Name the package's previews, with their files and lines."
  let discussion: String = """
    Builds the tests, and draws nothing. A PreviewProvider has no file or line.

      tintype list --json
    """
  let options: [Option] = [Option("--json", nil, "Print an array of objects."), PreviewProgram.buildOption]

  func run(_ arguments: Arguments, in session: Session) throws -> ExitStatus {
    var program = try PreviewProgram(arguments, in: session)
    try program.build()
    let answer = try program.ask(PreviewRequest()).answer
    if let failure = answer.failures.first { throw StoreError(failure) }
    if arguments.has("--json") {
      session.output(String(decoding: try JSON.encode(answer.previews, pretty: true), as: UTF8.self))
      return .same
    }
    let width = answer.previews.map(\.name.count).max() ?? 0
    for preview in answer.previews {
      let place = preview.file.map { "\(session.shown($0)):\(preview.line ?? 1)" } ?? preview.module ?? ""
      session.say(preview.name + String(repeating: " ", count: width - preview.name.count + 2) + place)
    }
    return .same
  }
}
