import TintypeUI

/// A `#Preview`, or an element of a `PreviewProvider`, in the test program. It is a view, so any assertion takes it.
public struct FoundPreview: Sendable {
  let entry: PreviewEntry

  /// What its snapshots are named: its file or provider, and then its own name if it needs one.
  public var name: String { entry.name }
  /// The module that declares it.
  public var module: String { entry.module }

  /// The canvas that the preview asks for, if it is not the device's screen.
  public var layout: SnapshotLayout? {
    switch entry.details.canvas {
    case nil: nil
    case .component: .component
    case .fixed(let width, let height): .fixed(width: width, height: height)
    }
  }

  /// Every preview, in order of name.
  public static var all: [FoundPreview] {
    do {
      return try find()
    } catch {
      Caller(fileID: #fileID, filePath: #fileID, function: #function, line: #line).report("\(error)")
      return []
    }
  }

  static func find() throws -> [FoundPreview] {
    let test = RunningTest.current
    return try MainActor.runAndWait { try PreviewCatalog.entries(in: test) }.map(FoundPreview.init)
  }

  func matrix(from general: SnapshotMatrix) -> SnapshotMatrix {
    guard let isLandscape = entry.details.isLandscape else { return general }
    var matrix = general
    matrix.orientations = isLandscape ? [.landscape] : [.portrait]
    return matrix
  }

  static func complaint(aboutNoneAmong names: [String]) -> String {
    guard !names.isEmpty else {
      return "No previews were found. Add a #Preview or a PreviewProvider to a module that the tests depend on."
    }
    return
      "The filter leaves no previews. There are \(names.count), such as \(names.prefix(5).joined(separator: ", "))."
  }
}

extension FoundPreview: View {
  /// The preview's content, or a placeholder if it could not be made.
  public var body: some View {
    let elements = entry.details.failure == nil ? PreviewSource.all[entry.source].elements : []
    guard elements.indices.contains(entry.element) else {
      let failure = entry.details.failure ?? "is no longer among its source's previews."
      return AnyView(PlaceholderView(name, because: failure))
    }
    return elements[entry.element].content
  }
}
