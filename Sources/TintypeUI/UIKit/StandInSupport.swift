import Foundation
import TintypeText

extension Image {
  package static func exists(named name: String, bundle: Bundle?) -> Bool {
    AssetLibrary.hasImage(named: name, bundle: bundle)
  }

  /// An image set, or a file outside any catalog.
  package init(setOrFileNamed name: String, bundle: Bundle?) {
    self.init(name, bundle: bundle)
    findsLooseFiles = true
  }

  /// The image with a label for VoiceOver, or else as decoration.
  package func speaking(_ label: Text?) -> Image {
    var image = self
    image.label = label
    image.isDecorative = label == nil
    return image
  }

  package init(placeholder label: String, size: CGSize, fingerprint: String) {
    self.init(source: .artwork(Artwork(placeholder: label, size: Size(size), fingerprint: fingerprint), name: label))
  }
}

extension Font {
  /// The size and the vertical measures in the picture being laid out.
  package var currentMeasures: (size: Double, metrics: FontMetrics) {
    let request = request(in: .current)
    return (request.size, FontMetrics(request, fonts: FontSet()))
  }

  /// The same face at a size that follows a text style, or else is fixed.
  package func resized(to size: Double, relativeTo style: TextStyle? = nil) -> Font {
    var font = self
    if case .style(.headline) = sizing { font.explicitWeight = explicitWeight ?? .semibold }
    font.sizing = style.map { .scaled(size, relativeTo: $0) } ?? .fixed(size)
    return font
  }

  package func designed(_ design: Design) -> Font {
    var font = self
    font.design = design
    return font
  }

  package static func isRegistered(_ name: String) -> Bool {
    AssetLibrary.prepareFont(named: name, in: .current)
    return FontRegistry.contains(name)
  }
}
