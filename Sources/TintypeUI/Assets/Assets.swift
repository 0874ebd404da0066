import Foundation
import TintypeScene

/// Tells Tintype where an app's own assets are. This is Tintype's own API.
public enum Assets {
  /// Makes the asset catalogs, string tables, loose pictures and fonts under a folder those of the main bundle.
  ///
  /// They are used where no bundle is given, and for what a given bundle lacks. Registering a folder again changes
  /// nothing, and the order of calls does not matter: of two assets with one name, the first by path is used.
  ///
  /// - Throws: An error that names the file, the cause and the remedy, if `folder` is not a folder or a font in it
  ///   cannot be registered. Everything else in the folder is registered all the same.
  public static func register(_ folder: URL) throws {
    let source = try AssetSource.at(folder)
    AssetSource.registered.withLock { sources in
      guard !sources.contains(where: { $0 === source }) else { return }
      sources = (sources + [source]).sorted { $0.path < $1.path }
    }
    if let error = source.fontErrors.first { throw error }
  }
}

extension Assets {
  /// The names of the image sets in the registered folders.
  package static var imageNames: [String] { AssetSource.registered.withLock { $0.flatMap(\.imageSets.keys) } }
  /// The names of their colour sets.
  package static var colorNames: [String] { AssetSource.registered.withLock { $0.flatMap(\.colorSets.keys) } }
}
