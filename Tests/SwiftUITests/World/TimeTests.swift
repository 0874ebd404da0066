import SwiftUI
import TestViews
import TintypeHooks
import XCTest

/// Shows what it is told, and when in milliseconds.
private struct Log: View {
  typealias Note = @Sendable (String) -> Void

  let start: @MainActor (@escaping Note) -> Any?
  @State private var lines: [String] = []
  @State private var kept: Any?

  var body: some View {
    Text(verbatim: "[" + lines.joined(separator: " ") + "]").onAppear {
      let began = Date()
      kept = start { name in
        let line = "\(name)@\(Int((Date().timeIntervalSince(began) * 1_000).rounded()))"
        DispatchQueue.main.async { lines.append(line) }
      }
    }
  }
}

private actor Store {
  private var count = 0

  func next() async throws -> Int {
    try await Task.sleep(for: .milliseconds(10))
    count += 1
    return count
  }
}

@MainActor
final class TimeTests: XCTestCase {
  private func log(_ start: @escaping @MainActor (@escaping Log.Note) -> Any?) throws -> [String] {
    let drawn = try Drawn { Log(start: start) }
    return drawn.texts + drawn.diagnostics
  }

  func testEveryHookTook() async { XCTAssertEqual(Hooks.failures, []) }

  func testATaskIsDrawnFinishedUnlessThereIsNoTime() async throws {
    struct Greeting: View {
      @State private var name: String?
      private nonisolated func fetch() async -> String { "Ada" }
      var body: some View { Text(verbatim: name ?? "Loading").task { name = await fetch() } }
    }
    let finished = ImageRenderer(content: Greeting())
    XCTAssertEqual(try finished.pngData(), try ImageRenderer(content: Text(verbatim: "Ada")).pngData())
    XCTAssertEqual(finished.diagnostics, [])
    let early = try Drawn { Greeting().snapshotDuration(.zero) }
    XCTAssertEqual(early.texts, ["Loading"])
    XCTAssertEqual(
      early.diagnostics[0], "Greeting: has a task that has not finished when the picture is taken, after 0 s.")
  }

  func testEveryKindOfWorkRunsOnOneClock() async throws {
    let seen = try log { note in
      Task {
        try await Task.sleep(for: .seconds(1.9), tolerance: .seconds(1))
        note("tolerant")
      }
      Task.detached {
        try await Task.sleep(nanoseconds: 500_000_000)
        note("detached")
      }
      Task {
        try await SuspendingClock().sleep(for: .milliseconds(600))
        note("suspending")
      }
      DispatchQueue.main.asyncAfter(deadline: .now() + 0.3) { note("after") }
      DispatchQueue.global().asyncAfter(wallDeadline: .now() + 0.4) { note("wall") }
      OperationQueue.main.addOperation { note("operation") }
      _ = Timer.scheduledTimer(withTimeInterval: 0.7, repeats: false) { _ in note("timer") }
      RunLoop.main.add(Timer(timeInterval: 0.8, repeats: false) { _ in note("added") }, forMode: .common)
      let source = DispatchSource.makeTimerSource()
      source.schedule(deadline: .now() + 0.9)
      source.setEventHandler { note("source") }
      source.resume()
      return source
    }
    XCTAssertEqual(
      seen,
      ["[operation@0 after@300 wall@400 detached@500 suspending@600 timer@700 added@800 source@900 tolerant@1900]"])
  }

  func testWaitingForAnotherQueueRunsItsWork() async throws {
    let seen = try log { note in
      let queue = DispatchQueue(label: "work")
      queue.async { note("first") }
      queue.sync { note("second") }
      let group = DispatchGroup()
      queue.async(group: group) { Thread.sleep(forTimeInterval: 0.25) }
      group.notify(queue: .main) { note("notified") }
      group.wait()
      let operations = OperationQueue()
      operations.addOperation { note("operation") }
      operations.waitUntilAllOperationsAreFinished()
      return nil
    }
    XCTAssertEqual(seen, ["[first@0 second@0 operation@250 notified@250]"])
  }

  func testCombinesTimedOperatorsRun() async throws {
    let seen = try log { note in
      let keys = PassthroughSubject<String, Never>()
      let timer = Timer.publish(every: 0.9, on: .main, in: .common).autoconnect()
      let subscriptions = [
        keys.debounce(for: .milliseconds(300), scheduler: RunLoop.main).sink { note("debounce-" + $0) },
        keys.throttle(for: .milliseconds(200), scheduler: RunLoop.main, latest: true).sink { note("throttle-" + $0) },
        Just("").delay(for: 1, scheduler: DispatchQueue.main).sink { _ in note("delay") },
        timer.sink { _ in
          note("tick")
          timer.upstream.connect().cancel()
        },
      ]
      keys.send("a")
      keys.send("b")
      DispatchQueue.main.asyncAfter(deadline: .now() + 0.1) { keys.send("c") }
      return subscriptions
    }
    XCTAssertEqual(seen, ["[throttle-a@0 throttle-c@200 debounce-c@400 tick@900 delay@1000]"])
  }

  func testWhatIsStillPendingIsReportedAndWhatWasCancelledIsNot() async throws {
    let late: @MainActor (@escaping Log.Note) -> Any? = { note in
      let item = DispatchWorkItem { note("cancelled") }
      DispatchQueue.main.asyncAfter(deadline: .now() + 2.5, execute: item)
      let task = Task { try await Task.sleep(for: .seconds(2.6)) }
      DispatchQueue.main.asyncAfter(deadline: .now() + 1) {
        item.cancel()
        task.cancel()
      }
      return DispatchQueue.main.asyncAfter(deadline: .now() + 3) { note("late") }
    }
    let pending =
      "DispatchQueue.asyncAfter: is still waiting when the picture is taken, after 2 s. It is next due at 3 s. "
      + "Use snapshotDuration(_:) to wait longer."
    XCTAssertEqual(try log(late), ["[]", pending])
    let longer = try Drawn { Log(start: late).snapshotDuration(.seconds(3_600)) }
    XCTAssertEqual(longer.texts + longer.diagnostics, ["[late@3000]"])
  }

  func testATaskThatWaitsForSomethingElseIsReported() async throws {
    let stream = AsyncStream.makeStream(of: Int.self)
    let waiting = "Task: is still waiting for something other than the clock when the picture is taken, after 2 s."
    XCTAssertEqual(try log { _ in Task { for await _ in stream.stream {} } }, ["[]", waiting])
    XCTAssertEqual(try log { _ in [Task { "Done" }, Task { throw CancellationError() }] as [Any] }, ["[]"])
  }

  func testAViewListensToItsLatestPublisher() async throws {
    struct Echo: View {
      @State private var sent = 1
      @State private var heard: [Int] = []
      var body: some View { Text(verbatim: "\(heard)").onReceive(Just(sent)) { heard.append($0) }.task { sent = 2 } }
    }
    XCTAssertEqual(try Drawn { Echo() }.texts, ["[1, 2]"])
  }

  func testWorkThatEscapesToAThreadIsReported() async throws {
    XCTAssertTrue(try log { _ in Thread.detachNewThread {} }[1].hasPrefix("Thread: runs work outside"))
  }

  func testEndlessWorkEndsWithThePicture() async throws {
    let endless: [@MainActor (@escaping Log.Note) -> Any?] = [
      { _ in Task.detached { while true { try? await Task.sleep(for: .seconds(1)) } } },
      { _ in Task { while true { await Task.yield() } } },
      { note in Timer.scheduledTimer(withTimeInterval: 0.5, repeats: true) { _ in note("") } },
    ]
    for start in endless { XCTAssertTrue(try log(start).last?.contains("when the picture is taken") == true) }
  }

  func testATaskIsCancelledByANewIdentifierByLeavingAndByTheEnd() async throws {
    final class Ends: @unchecked Sendable { var names: [String] = [] }
    struct Loader: View {
      let ends: Ends
      @State private var stage = 0

      private func wait(_ name: String) async {
        do { try await Task.sleep(for: .seconds(60)) } catch { ends.names.append(name) }
      }

      var body: some View {
        Text("Stays").task(id: min(stage, 1)) { [stage] in await wait("id \(stage)") }
          .onAppear { Task { await wait("loose") } }
          .task {
            for next in 1...2 {
              try? await Task.sleep(for: .milliseconds(100))
              stage = next
            }
          }
        if stage < 2 { Text("Leaves").task { await wait("left") } }
      }
    }
    let ends = Ends()
    _ = try Drawn { Loader(ends: ends) }
    XCTAssertEqual(ends.names, ["id 0", "left", "id 1", "loose"])
  }

  func testPicturesDrawnInParallelAreAlikeAndOtherTasksKeepRealTime() async throws {
    let start: @MainActor (@escaping Log.Note) -> Any? = { note in
      let store = Store()
      return Task.detached {
        try await withThrowingTaskGroup(of: String.self) { group in
          for name in ["a", "b", "c"] { group.addTask { "\(name)\(try await store.next())" } }
          for try await result in group { note(result) }
        }
      }
    }
    let seen = try await withThrowingTaskGroup(of: [String].self) { group in
      for _ in 0..<200 {
        group.addTask {
          let before = ContinuousClock.now
          try await Task.sleep(for: .milliseconds(20))
          XCTAssertGreaterThanOrEqual(before.duration(to: .now), .milliseconds(20))
          XCTAssertGreaterThan(Date(), World.start + 3_600)
          return try await MainActor.run { try Drawn { Log(start: start) }.texts }
        }
      }
      var seen = Set<[String]>()
      for try await texts in group { seen.insert(texts) }
      return seen
    }
    XCTAssertEqual(seen, [["[a1@10 b2@10 c3@10]"]])
  }
}
