import Foundation
import TintypeBase
import TintypeStore

struct WatchVerb: Verb {
  private static let pollingInterval: TimeInterval = 0.1

  let name: String = "watch"
  let summary: String = "Draw previews again on each save, in a page that keeps itself up to date."
  let usage: String = "[PREVIEW...] [options]"
  let discussion: String = """
    With no name it follows you: it draws the previews of the file that was saved last and has some. The page shows the
    compiler's errors too. It touches no snapshot and adds no cut. End it with Ctrl-C.

      tintype watch --open --appearance dark
    """
  let options: [Option] =
    [Option("--open", nil, "Open the page.")] + PreviewProgram.axisOptions + [PreviewProgram.buildOption]
  let operands: ClosedRange<Int> = 0...Int.max

  func run(_ arguments: Arguments, in session: Session) throws -> ExitStatus {
    var program = try PreviewProgram(arguments, in: session)
    var page = try WatchPage(in: program.root + "/.build/tintype-watch")
    session.say("Page: \(session.shown(page.path))")
    if arguments.has("--open") { session.open(page.path) }
    var seen: [String: Date]?
    while true {
      let present = Dictionary(
        AppSources.watchedFiles(of: program.root).map { ($0, PreviewProgram.modification(of: $0)) }
      ) { $1 }
      guard present != seen else {
        Thread.sleep(forTimeInterval: Self.pollingInterval)
        continue
      }
      seen = present
      let start = ContinuousClock.now
      try page.showBuilding()
      do {
        try program.build()
        var request = program.request
        request.names = arguments.operands
        if request.names.isEmpty { request.files = Self.latestWithPreviews(among: present).map { [$0] } ?? [] }
        let (answer, pictures) = try program.ask(request)
        for name in request.names { try answer.checkExists(name) }
        try page.show(answer, pictures: pictures)
        for failure in answer.failures { session.warn("error: \(failure)") }
        let seconds = Wording.number((.now - start) / .seconds(1))
        session.say("Drew \(Wording.count(pictures.count, "preview")) in \(seconds) s.")
      } catch {
        try page.show(error: "\(error)")
        session.report(error)
      }
    }
  }

  private static func latestWithPreviews(among files: [String: Date]) -> String? {
    files.sorted { ($0.value, $0.key) > ($1.value, $1.key) }.lazy.map(\.key).first { path in
      path.hasSuffix(".swift") && (try? String(contentsOfFile: path, encoding: .utf8))?.contains("#Preview") == true
    }
  }
}
