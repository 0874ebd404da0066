import TintypeStore

struct RenderVerb: Verb {
  let name: String = "render"
  let summary: String = "Draw one preview to a file."
  let usage: String = "PREVIEW --output FILE [options]"
  let discussion: String = """
    Touches no snapshot. `tintype list` names the previews.

      tintype render Card.Empty --output card.png --text-size accessibility5 --appearance dark --tree card.json
    """
  let options: [Option] =
    [
      Option("--output", "FILE", "The PNG to write."),
      Option("--tree", "FILE", "Also write the view tree, with frames, text and diagnostics, as JSON."),
    ] + PreviewProgram.axisOptions + [PreviewProgram.buildOption]
  let operands: ClosedRange<Int> = 1...1

  func run(_ arguments: Arguments, in session: Session) throws -> ExitStatus {
    guard let output = arguments["--output"] else {
      throw arguments.error("render needs a file to write: --output FILE.")
    }
    var program = try PreviewProgram(arguments, in: session)
    try program.build()
    var request = program.request
    request.names = arguments.operands
    let (answer, pictures) = try program.ask(request)
    if let failure = answer.failures.first { throw StoreError(failure) }
    try answer.checkExists(arguments.operands[0])
    for (drawn, picture) in zip(answer.drawn, pictures) {
      try Files.write(picture, to: session.path(output))
      if let tree = arguments["--tree"] { try Files.write(JSON.encode(drawn, pretty: true), to: session.path(tree)) }
      for diagnostic in drawn.diagnostics { session.warn("note: \(diagnostic)") }
      session.say("Drew \(drawn.preview.name) in \(drawn.variant): \(output)")
    }
    return .same
  }
}
