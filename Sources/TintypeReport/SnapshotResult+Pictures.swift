import TintypeScene
import TintypeStore

extension SnapshotResult {
  var isInGallery: Bool { kind == .picture && [.passed, .recorded, .updated].contains(status) }

  /// How far its picture can be taken for the real screen.
  var trust: String {
    guard let diagnostics else { return "whole" }
    return diagnostics.contains { $0.hasPrefix(Diagnostic.cutSubject + ": ") } ? "through a cut" : "approximated"
  }

  /// The pictures that it has in a run's folder, by role.
  func pictures(in folder: RunFolder) -> [Evidence: String] {
    var paths: [Evidence: String] = [:]
    if isInGallery {
      paths[.actual] = galleryPath
    } else if kind == .text {
      paths[.actual] = path(of: .picture)
    } else if kind == .picture {
      for evidence in [Evidence.reference, .actual, .diff] { paths[evidence] = path(of: evidence) }
    }
    return paths.filter { Files.exists(folder[$0.value]) }
  }
}
