/// Source that sends a module's remaining string lookups to Tintype, for a build tool to compile into that module.
///
/// A library cannot replace these two of Foundation's, since its own would be ambiguous; a module's own declarations win.
package let localizationShim: String = """
  import Foundation
  import TintypeUI

  extension Foundation.Bundle {
    nonisolated func localizedString(forKey key: String, value: String?, table: String?) -> String {
      TintypeUI.Assets.localizedString(forKey: key, value: value, table: table, bundle: self)
    }
  }

  nonisolated func NSLocalizedString(
    _ key: String, tableName: String? = nil, bundle: Foundation.Bundle = .main, value: String = "", comment: String
  ) -> String {
    TintypeUI.Assets.localizedString(forKey: key, value: value, table: tableName, bundle: bundle)
  }

  """
