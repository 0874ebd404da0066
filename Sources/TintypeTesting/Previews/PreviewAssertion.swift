import Foundation
import TintypeBase
import TintypeScene
import TintypeStore
import TintypeUI

/// Takes each preview through a matrix, in a worker of its own.
struct PreviewAssertion: Sendable {
  private struct TestCall: Hashable {
    var test: RunningTest
    var call: PreviewCall
  }

  /// How often each call has been made, so that a worker can find the same turn of a loop.
  private static let callCounts: Locked<[TestCall: Int]> = Locked([:])

  /// The settings of previews that choose none.
  var general: PictureAssertion

  /// Returns a message for each preview that failed, in order of name.
  func run(for caller: Caller, filter: (FoundPreview) -> Bool) -> [String] {
    if let worker = Worker.current {
      worker.serve(self, for: caller, filter: filter)
      return []
    }
    do {
      try PreviewRequest.answerIfAsked(for: self)
      let all = try FoundPreview.find()
      let chosen = all.filter(filter)
      guard !chosen.isEmpty else { return [FoundPreview.complaint(aboutNoneAmong: all.map(\.name))] }
      guard let test = RunningTest.current else {
        print("\(caller.filePath):\(caller.line): note: Tintype: This call is in no test, so a trap ends the run.")
        return chosen.compactMap { preview in
          picture(for: preview).run(caller.snapshotID(named: preview.name)) { preview }
        }
      }
      return try draw(chosen, among: all.map(\.entry), for: caller, in: test)
    } catch {
      return ["\(error)"]
    }
  }

  func picture(for preview: FoundPreview) -> PictureAssertion {
    var picture = general
    picture.matrix = preview.matrix(from: general.matrix)
    picture.layout = preview.layout ?? general.layout
    return picture
  }

  func call(from caller: Caller, drawing preview: FoundPreview) -> PreviewCall {
    PreviewCall(
      place: "\(caller.filePath):\(caller.line) \(caller.function)",
      variants: general.matrix.conditions.map(\.variant.name), preview: preview.name)
  }

  private func draw(_ previews: [FoundPreview], among catalog: [PreviewEntry], for caller: Caller, in test: RunningTest)
    throws -> [String]
  {
    let launcher = try WorkerLauncher(test: test, environment: general.environment)
    let failures = Locked<[Int: String]>([:])
    let threads = JobThreads(jobCount: previews.count, limit: WorkerLauncher.coreCount)
    for (index, preview) in previews.enumerated() {
      let call = call(from: caller, drawing: preview)
      let earlierCalls = Self.callCounts.withLock { counts in
        let key = TestCall(test: test, call: call)
        defer { counts[key, default: 0] += 1 }
        return counts[key, default: 0]
      }
      let sitting = WorkerJob.Sitting(
        call: call, earlierCalls: earlierCalls, catalog: catalog,
        threadCount: max(1, WorkerLauncher.coreCount / previews.count))
      let check = PreviewCheck(
        preview: preview.entry, id: caller.snapshotID(named: preview.name), picture: picture(for: preview),
        sitting: sitting, launcher: launcher)
      threads.add {
        let failure = check.run()
        failures.withLock { $0[index] = failure }
      }
    }
    threads.finish()
    return failures.withLock { $0 }.sorted { $0.key < $1.key }.map(\.value)
  }
}
