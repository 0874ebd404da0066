import Foundation
import TintypeAssets
import TintypeImage
import TintypeScene

/// A symbol, a bitmap or a drawing.
public struct Image: Equatable, Sendable {
  /// How a resizable image fills a frame of another size.
  public enum ResizingMode: Hashable, Sendable { case tile, stretch }

  /// Whether an image keeps its colours, or takes the foreground style.
  public enum TemplateRenderingMode: Hashable, Sendable { case template, original }

  /// The quality of resampling. Every level but `none` is drawn smoothly.
  public enum Interpolation: Hashable, Sendable { case none, low, medium, high }

  /// The size of a symbol beside its font.
  public enum Scale: Hashable, Sendable { case small, medium, large }

  enum Source: Equatable {
    case symbol(String)
    case named(String, Bundle?)
    case artwork(Artwork, name: String)
  }

  let source: Source
  var label: Text?
  var isDecorative: Bool = false
  /// UIKit looks outside asset catalogs too, and SwiftUI does not.
  var findsLooseFiles: Bool = false
  var variableValue: Double?
  var resizingMode: ResizingMode?
  var capInsets: EdgeInsets = EdgeInsets()
  var templateMode: TemplateRenderingMode?
  var symbolMode: SymbolRenderingMode?
  var sampling: ImageSampling = .smooth

  init(source: Source) { self.source = source }

  /// Creates a symbol, drawn by Tintype to resemble the SF Symbol of that name.
  public init(systemName: String) { source = .symbol(systemName) }

  /// Creates a symbol. A value from 0 to 1 lights its levels in turn.
  public init(systemName: String, variableValue: Double?) {
    source = .symbol(systemName)
    self.variableValue = variableValue
  }

  /// Creates a custom symbol, whose layers a value from 0 to 1 lights in turn.
  public init(_ name: String, variableValue: Double?, bundle: Bundle? = nil) {
    source = .named(name, bundle)
    self.variableValue = variableValue
  }

  /// Creates the image of an image set in an asset catalog.
  public init(_ name: String, bundle: Bundle? = nil) { source = .named(name, bundle) }

  /// Creates the image of an image set, with a label for VoiceOver.
  public init(_ name: String, bundle: Bundle? = nil, label: Text) {
    source = .named(name, bundle)
    self.label = label
  }

  /// Creates the image of an image set, which VoiceOver passes over.
  public init(decorative name: String, bundle: Bundle? = nil) {
    source = .named(name, bundle)
    isDecorative = true
  }

  /// Creates an image from the bytes of a PNG or JPEG file. This initialiser is Tintype's own.
  ///
  /// - Parameters:
  ///   - pngData: The file's contents.
  ///   - scale: Pixels per point.
  ///   - name: Stands for the file in errors, and for a resource's name in VoiceOver.
  /// - Throws: An error that names the cause, if the data is not a whole PNG or JPEG.
  public init(pngData: Data, scale: CGFloat = 1, name: String = "image") throws {
    source = .artwork(Artwork(try ImageFile.bitmap(of: Array(pngData), name: name), scale: scale), name: name)
  }

  package var name: String {
    switch source {
    case .symbol(let name), .named(let name, _), .artwork(_, let name): name
    }
  }

  /// Lets the image take whatever size it is offered.
  public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: ResizingMode = .stretch) -> Image {
    changing {
      $0.capInsets = capInsets
      $0.resizingMode = resizingMode
    }
  }

  /// Sets whether the image keeps its colours.
  public func renderingMode(_ mode: TemplateRenderingMode?) -> Image { changing { $0.templateMode = mode } }

  /// Sets how a symbol's layers are coloured.
  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image { changing { $0.symbolMode = mode } }

  /// Sets the quality of resampling.
  public func interpolation(_ interpolation: Interpolation) -> Image {
    changing { $0.sampling = interpolation == .none ? .nearest : .smooth }
  }

  /// Returns the image: its edges lie on pixel boundaries either way.
  public func antialiased(_ isAntialiased: Bool) -> Image { self }

  private func changing(_ change: (inout Image) -> Void) -> Image {
    var image = self
    change(&image)
    return image
  }
}

extension Image: View {
  public var body: some View { Primitive { [ImageNode(self, in: $0.environment)] } }
}
