import TintypeBase
import TintypeDiff
import TintypeImage

/// What became of one variant in a run. It holds figures and words, never pixels.
package struct SnapshotResult: Hashable, Sendable, Codable {
  package enum Kind: String, Sendable, Codable { case picture, text, audit }

  package enum Status: String, CaseIterable, Sendable, Codable {
    /// It could not be checked, for the reason in `message`.
    case error
    case changed
    /// It has no reference, and none was written.
    case missing
    /// It has a reference and nothing else, which only a comparison of folders can tell.
    case removed
    /// An audit found faults.
    case faulty
    /// Its first reference was written.
    case recorded
    /// Its reference was replaced.
    case updated
    /// It differs, within its tolerance.
    case tolerated
    case passed
  }

  /// The files that a result may leave in the run's folder.
  package enum Evidence: String, CaseIterable, Sendable {
    case reference, actual, diff
    /// The screen that a text snapshot describes.
    case picture
  }

  /// Something in the team's source.
  package struct Place: Hashable, Sendable, Codable {
    package var name: String
    package var module: String?
    package var file: String?
    package var line: Int?

    package init(name: String, module: String? = nil, file: String?, line: Int?) {
      self.name = name
      self.module = module
      self.file = file
      self.line = line
    }
  }

  /// The reference, relative to the snapshot folder.
  package var path: String
  package var kind: Kind
  package var status: Status
  package var isFailure: Bool = false
  package var source: SnapshotID?
  /// The preview that it is a picture of.
  package var preview: Place?
  /// The innermost of the team's own views around the change, which only the command looks up.
  package var view: Place?
  package var variant: Variant = Variant(axes: [])
  package var message: String?
  package var scale: Double?
  package var size: PixelSize?
  package var difference: Difference?
  package var explanation: Explanation?
  package var masks: [PixelRect]?
  package var diagnostics: [String]?
  /// A text snapshot's lines, as `TextDiff` marks them.
  package var lines: [String]?
  package var markers: [Marker]?
  package var findings: [Finding]?
  /// Of the reference that was compared with, and of the file that approving would put in its place.
  package var referenceDigest: String?
  package var actualDigest: String?
  /// Its share of its assertion's time.
  package var seconds: Double?

  package init(path: String, kind: Kind, status: Status) {
    self.path = path
    self.kind = kind
    self.status = status
  }

  /// The path without its extension, which is how commands name it.
  package var name: String { String(path[..<(path.lastIndex(of: ".") ?? path.endIndex)]) }
  /// The snapshot that it is a variant of.
  package var folder: String { String(path[..<(path.lastIndex(of: "/") ?? path.startIndex)]) }
  package var leaf: String { String(name.split(separator: "/").last ?? "") }
  package var isNewReference: Bool { status == .recorded || status == .updated }
  package var isApprovable: Bool { (status == .changed || status == .missing) && actualDigest != nil }

  /// Where a piece of evidence is, relative to the run's folder.
  package func path(of evidence: Evidence) -> String {
    let isText = kind == .text && (evidence == .reference || evidence == .actual)
    return "\(RunFolder.changes)/\(name).\(evidence.rawValue).\(isText ? "txt" : "png")"
  }

  /// Where the picture of the finding at an index is, relative to the run's folder.
  package func path(ofFinding index: Int) -> String { "\(RunFolder.changes)/\(name).\(index + 1).png" }

  /// Where the report keeps a picture that left no evidence.
  package var galleryPath: String { "\(RunFolder.gallery)/\(path)" }

  /// Every file that it may have left.
  package var evidencePaths: [String] {
    kind == .audit ? (findings ?? []).indices.map(path(ofFinding:)) : Evidence.allCases.map(path(of:))
  }

  /// What happened, in one line.
  package var summary: String {
    switch status {
    case .error: return message ?? "it could not be checked"
    case .missing: return source == nil ? "added" : "it has no reference"
    case .faulty: return Wording.count(findings?.count(where: \.isFailure) ?? 0, "accessibility fault")
    case .removed, .recorded, .updated, .passed: return status.rawValue
    case .changed, .tolerated:
      let counts = ["+", "-"].map { mark in lines?.count { $0.hasPrefix(mark) } ?? 0 }
      return difference?.summary ?? "\(Wording.count(counts[0], "line")) added, \(counts[1]) removed"
    }
  }

  /// Whether a result that was read from a file stays inside the folders, and has figures that are safe to add up.
  var isSound: Bool {
    let parts = path.utf8.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false)
    let boxes = (difference?.regions ?? []) + (masks ?? [])
    return path.utf8.count <= 4096 && parts.allSatisfy { !$0.isEmpty && !$0.starts(with: ".".utf8) && !$0.contains(0) }
      && path.lowercased().hasSuffix(kind == .picture ? ".png" : ".txt")
      && boxes.allSatisfy { [$0.x, $0.y, $0.width, $0.height].allSatisfy((0...Bitmap.maximumPixelCount).contains) }
  }
}

extension [SnapshotResult] {
  /// Results that were worked on side by side, each with an equal share of the time that they took together.
  package func sharing(seconds: Double) -> [SnapshotResult] {
    map { result in
      var timed = result
      timed.seconds = (seconds / Double(count) * 1e6).rounded() / 1e6
      return timed
    }
  }
}
