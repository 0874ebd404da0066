import Foundation
import TintypeBase
import TintypeScene
import TintypeStore
import TintypeUI

/// This process, when it is a worker. Its test runs for the sake of its set-up, so other assertions do nothing.
final class Worker: Sendable {
  static let current: Worker? = ProcessInfo.processInfo.environment[WorkerJob.variable].map(Worker.init)

  let job: WorkerJob
  private let folder: String
  private let equalCalls: Locked<Int> = Locked(0)

  private init(folder: String) {
    self.folder = folder
    do {
      let data = try Data(contentsOf: URL(fileURLWithPath: "\(folder)/\(WorkerJob.jobFile)"))
      job = try WorkerCoding.decode(WorkerJob.self, from: data)
    } catch {
      Self.stop("\(WorkerJob.variable) is for Tintype's own use, and names no job. Unset it.")
    }
  }

  /// Describes the previews of each source in turn, and ends the process.
  @MainActor func list(from first: Int) -> Never {
    arrive()
    for source in PreviewSource.all.dropFirst(first) {
      send(.listed(source.details))
    }
    finish(with: [])
  }

  /// Draws the job's preview and ends the process, if this is the call that the job is for.
  func serve(_ assertion: PreviewAssertion, for caller: Caller, filter: (FoundPreview) -> Bool) {
    let previews = FoundPreview.all
    guard case .draw(let sitting) = job.work,
      let preview = previews.first(where: { $0.name == sitting.call.preview }),
      assertion.call(from: caller, drawing: preview) == sitting.call, filter(preview)
    else { return }
    let earlierCalls = equalCalls.withLock { count in
      defer { count += 1 }
      return count
    }
    guard earlierCalls == sitting.earlierCalls else { return }

    arrive()
    let picture = assertion.picture(for: preview)
    do {
      let check = try SnapshotCheck(
        caller.snapshotID(named: preview.name), environment: sitting.environment, record: picture.record,
        staging: sitting.staging)
      let wanted = picture.matrix.conditions.filter { sitting.variants.contains($0.variant.name) }
      picture.draw(
        wanted, into: check, threadLimit: sitting.threadCount, willDraw: { send(.drawing(variant: $0.name)) }
      ) {
        preview
      }
      finish(with: check.resultsSoFar)
    } catch {
      Self.stop("\(error)")
    }
  }

  private func arrive() {
    fflush(nil)
    try? FileHandle.standardError.write(contentsOf: Data(WorkerJob.outputMark.utf8))
    send(.arrived)
  }

  private func finish(with results: [SnapshotResult]) -> Never {
    send(.finished(results))
    fflush(nil)
    _exit(0)
  }

  private func send(_ event: WorkerEvent) {
    do {
      try Files.appendLine(Array(WorkerCoding.encode(event)), to: "\(folder)/\(WorkerJob.eventFile)")
    } catch {
      Self.stop("\(error)")
    }
  }

  private static func stop(_ message: String) -> Never {
    try? FileHandle.standardError.write(contentsOf: Data("\nFatal error: \(message)\n".utf8))
    _exit(2)
  }
}
