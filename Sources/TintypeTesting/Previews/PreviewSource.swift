import CConformances
import TintypeUI

/// A `#Preview` or a `PreviewProvider` in the test program. Only `elements` runs any of the user's code.
@MainActor
final class PreviewSource {
  /// In an order that is the same in every process of one program.
  static let all: [PreviewSource] = {
    let registries = types(conformingTo: "_PreviewRegistry").compactMap { $0 as? any _PreviewRegistry.Type }
    let providers = types(conformingTo: "PreviewProvider").compactMap { $0 as? any PreviewProvider.Type }
    return withoutCopies(registries.map { PreviewSource(registry: $0) }) + providers.map { PreviewSource(provider: $0) }
  }()

  /// What names its previews, apart from their own titles.
  let candidate: PreviewNaming.Candidate
  /// The file and line of a `#Preview`.
  let place: String?
  private let make: @MainActor () -> [PreviewElement]

  private(set) lazy var elements: [PreviewElement] = make()

  var details: [PreviewEntry.Details] { elements.map { PreviewEntry.Details($0.settings) } }

  init(candidate: PreviewNaming.Candidate, place: String?, make: @escaping @MainActor () -> [PreviewElement]) {
    self.candidate = candidate
    self.place = place
    self.make = make
  }

  private convenience init(registry: any _PreviewRegistry.Type) {
    let origin = registry._origin
    let file = URL(fileURLWithPath: origin.filePath).deletingPathExtension().lastPathComponent
    self.init(
      candidate: .init(module: Self.module(of: registry), owner: file, marks: [origin.subject, origin.digest]),
      place: registry._line > 0 ? "\(origin.filePath):\(registry._line)" : origin.filePath,
      make: { registry._makePreview().elements })
  }

  private convenience init(provider: any PreviewProvider.Type) {
    // A private type's full name holds an address, which differs from run to run.
    let path = String(reflecting: provider).split(separator: ".").dropFirst().filter { !$0.hasPrefix("(") }
    self.init(
      candidate: .init(module: Self.module(of: provider), owner: path.joined(separator: ".")), place: nil,
      make: { provider.elements })
  }

  /// A file that an app shares with its widget is compiled into both. The module whose name sorts first keeps it.
  static func withoutCopies(_ sources: [PreviewSource]) -> [PreviewSource] {
    func key(_ source: PreviewSource) -> [String] { [source.place ?? ""] + source.candidate.marks }
    let keepers = Dictionary(sources.map { (key($0), $0.candidate.module) }, uniquingKeysWith: min)
    return sources.filter { keepers[key($0)] == $0.candidate.module }
  }

  private static func types(conformingTo name: String) -> [Any.Type] {
    (0..<tintype_conformance_count()).compactMap { index in
      tintype_conforming_type(index, name).map { unsafeBitCast($0, to: Any.Type.self) }
    }
  }

  private static func module(of type: Any.Type) -> String {
    String(String(reflecting: type).trimmingPrefix("(extension in ").prefix { $0 != "." && $0 != ")" })
  }
}
