import TintypeBase
import TintypeDiff

/// Failed results that have the same cause.
package struct CauseGroup: Sendable {
  /// The first cause, as the first result has it.
  package let title: String
  /// Its other causes, then their effects.
  package let details: [String]
  /// Where it shows, when that is only part of the matrix: `only in dark mode`.
  package let scope: String?
  /// The most ordinary variants first.
  package let results: [SnapshotResult]

  /// The failures among some results, the largest group first.
  package static func groups(of all: [SnapshotResult]) -> [CauseGroup] {
    let byFolder = Dictionary(grouping: all.filter { $0.kind != .audit }) { "\($0.kind) \($0.folder)" }
    let groups = Dictionary(grouping: all.filter { $0.isFailure && $0.kind != .audit }) { cause(of: $0).key }
    return groups.sorted { ($1.value.count, $0.key) < ($0.value.count, $1.key) }.map { _, members in
      let results = members.sorted { ($0.variant.unusualness, $0.path) < ($1.variant.unusualness, $1.path) }
      let first = results[0]
      let siblings = Set(results.map { "\($0.kind) \($0.folder)" }).sorted().flatMap { byFolder[$0] ?? [] }
      // The same edit can wrap a line in one variant and only move it in another: the most telling speaks for all.
      let effects = results.compactMap(\.explanation?.effects).max { weight($0) < weight($1) } ?? []
      return CauseGroup(
        title: Wording.printable(cause(of: first).text),
        details: ((first.explanation?.causes.dropFirst().map(\.text) ?? []) + effects).map { Wording.printable($0) },
        scope: scope(of: results.map(\.variant), among: siblings.map(\.variant)), results: results)
    }
  }

  /// `9 variants, only in dark mode`.
  package var extent: String {
    Wording.count(results.count, results[0].source == nil ? "file" : "variant") + (scope.map { ", \($0)" } ?? "")
  }

  /// The results to list, each with what to add to its name. An error that a snapshot's variants share is given once.
  package var distinctResults: [(result: SnapshotResult, others: String)] {
    firstOfEach { $0.status == .error && $0.source != nil ? [$0.folder, $0.summary] : [$0.path] }
  }

  package var firstOfEachSnapshot: [(result: SnapshotResult, others: String)] { firstOfEach { [$0.folder] } }

  private func firstOfEach(by key: (SnapshotResult) -> [String]) -> [(result: SnapshotResult, others: String)] {
    var counts = Dictionary(results.map { (key($0), 1) }, uniquingKeysWith: +)
    return results.compactMap { result in
      counts.removeValue(forKey: key(result)).map { (result, $0 > 1 ? " and \($0 - 1) more" : "") }
    }
  }

  private static func weight(_ effects: [String]) -> Int { effects.count { $0.contains(" now ") } }

  private static func cause(of result: SnapshotResult) -> Explanation.Cause {
    if let cause = result.explanation?.causes.first { return cause }
    let text =
      switch result.status {
      case .error: "Could not be checked"
      case .missing: result.source == nil ? "Added" : "No reference, and recording is off"
      case .removed: "Removed"
      case .recorded: "Recorded for the first time"
      case .changed where result.kind == .text: "What VoiceOver reads changed"
      case .changed where result.difference?.movements.isEmpty == false: "Content moved"
      case .changed where result.difference?.oldSize != result.difference?.newSize: "The size changed"
      case .changed: "Pixels changed"
      default: "A record: argument is left in source"
      }
    return Explanation.Cause(key: text, text: text)
  }

  private static func scope(of some: [Variant], among all: [Variant]) -> String? {
    var seen: Set<String> = []
    let phrases = some.flatMap(\.axes).map(\.name).filter { seen.insert($0).inserted }.compactMap { axis -> String? in
      let shown = Set(some.map { $0[axis] })
      let checked = Set(all.map { $0[axis] })
      guard shown != checked, !shown.contains(nil) else { return nil }
      let values = shown.compactMap { $0 }.sorted()
      func isFamily(_ prefix: String) -> Bool { shown == checked.filter { $0?.hasPrefix(prefix) ?? false } }
      return switch axis {
      case "appearance": "in \(Wording.list(values)) mode"
      case "textSize": isFamily("accessibility") ? "at accessibility sizes" : "at \(Wording.list(values))"
      case "device": "on \(Wording.list(values))"
      default: "with \(Wording.list(values))"
      }
    }
    return phrases.isEmpty ? nil : Wording.printable("only " + phrases.joined(separator: ", "))
  }
}
