import Foundation
import TintypeText

/// The fonts that a package brings: those of its `fonts.txt`, and those in its resource bundles.
enum PackageFonts {
  /// Registers them all, once, so that no picture depends on which ran before it. Nil if the list is in order.
  static let failure: String? = {
    let folders = [FileManager.default.currentDirectoryPath, Bundle.main.bundlePath]
    let outcome = Result {
      try FontList.find(environment: ProcessInfo.processInfo.environment, folders: folders)?.register()
    }
    _ = AssetSource.builtBundles
    guard case .failure(let error) = outcome else { return nil }
    return "\(error)"
  }()
}
