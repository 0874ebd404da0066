import TintypeScene

/// What `tintype list`, `render` and `watch` ask of a test program, in place of checking its previews.
package struct PreviewRequest: Codable, Sendable {
  /// Holds the folder with the request, which gets the answer and the pictures.
  package static let variable: String = "TINTYPE_REQUEST"
  package static let fileName: String = "request.json"

  /// The previews to draw.
  package var names: [String] = []
  /// Whole paths of files, whose previews are drawn too.
  package var files: [String] = []
  /// Values by the axis's flag, such as `--device`.
  package var axes: [String: String] = [:]

  package init() {}
}

/// The reply to a request.
package struct PreviewAnswer: Codable, Sendable {
  package struct Drawn: Codable, Sendable {
    package var preview: SnapshotResult.Place
    package var variant: String
    package var scale: Double
    package var diagnostics: [String]
    private var views: [StoredView]

    package init(
      preview: SnapshotResult.Place, variant: String, scale: Double, diagnostics: [Diagnostic], tree: ViewRecord
    ) {
      self.preview = preview
      self.variant = variant
      self.scale = scale
      self.diagnostics = diagnostics.map(\.description)
      views = StoredView.list(tree)
    }
  }

  package static let fileName: String = "answer.json"

  package var previews: [SnapshotResult.Place] = []
  package var drawn: [Drawn] = []
  package var failures: [String] = []

  package init() {}

  /// The name of the picture of the drawn preview at an index.
  package static func pictureName(_ index: Int) -> String { "\(index).png" }
}
