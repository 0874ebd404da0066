import Foundation
import TintypeAssets

extension Assets {
  /// Looks a key up as `Bundle.localizedString` does, but in the language of the picture being drawn, and in string
  /// catalogs and registered folders too.
  public static func localizedString(
    forKey key: String, value: String? = nil, table: String? = nil, bundle: Bundle? = nil
  ) -> String {
    let environment = EnvironmentValues.current
    let found = AssetLibrary.string(forKey: key, table: table, bundle: bundle, in: environment)?.format
    let format = (found == key ? nil : found) ?? value.flatMap { $0.isEmpty ? nil : $0 } ?? key
    return environment.locale.doublesStrings ? Translation.doubling(format) : format
  }
}

// Foundation's function follows the host's language. One with the same signature would be ambiguous, but Swift prefers
// each of these: they have no default arguments, and the last has a narrower type.
#if !canImport(Darwin)
  /// Looks a key up in the language of the picture being drawn.
  public func NSLocalizedString(_ key: String, comment: String) -> String {
    Assets.localizedString(forKey: key)
  }

  /// Looks a key up in the language of the picture being drawn.
  public func NSLocalizedString(_ key: String, value: String, comment: String) -> String {
    Assets.localizedString(forKey: key, value: value)
  }

  /// Looks a key up in the language of the picture being drawn.
  public func NSLocalizedString(_ key: String, bundle: Bundle, comment: String) -> String {
    Assets.localizedString(forKey: key, bundle: bundle)
  }

  /// Looks a key up in the language of the picture being drawn.
  public func NSLocalizedString(_ key: String, bundle: Bundle, value: String, comment: String) -> String {
    Assets.localizedString(forKey: key, value: value, bundle: bundle)
  }

  /// Looks a key up in the language of the picture being drawn.
  public func NSLocalizedString(_ key: String, tableName: String?, comment: String) -> String {
    Assets.localizedString(forKey: key, table: tableName)
  }

  /// Looks a key up in the language of the picture being drawn.
  public func NSLocalizedString(_ key: String, tableName: String?, value: String, comment: String) -> String {
    Assets.localizedString(forKey: key, value: value, table: tableName)
  }

  /// Looks a key up in the language of the picture being drawn.
  public func NSLocalizedString(_ key: String, tableName: String?, bundle: Bundle, comment: String) -> String {
    Assets.localizedString(forKey: key, table: tableName, bundle: bundle)
  }

  /// Looks a key up in the language of the picture being drawn.
  public func NSLocalizedString(_ key: String, tableName: String, bundle: Bundle, value: String, comment: String)
    -> String
  {
    Assets.localizedString(forKey: key, value: value, table: tableName, bundle: bundle)
  }
#endif
