import Foundation

/// The file that is generated for each module of a side package: its bundle, and the symbols that Xcode would give it.
package struct ModuleSupport {
  package let source: String
  package let warnings: [String]

  /// `bundle` is the bundle's path as a Swift literal. `declared` is what the module adds to types, as in `Color.brand`.
  package init(resources: [URL], bundle: String, declared: Set<String>) {
    let symbols = generatedSymbols(for: resources, bundle: "Foundation.Bundle.module", declared: declared)
    warnings = symbols.warnings
    source = """
      import UIKit
      \(symbols.source)
      \(localizationShim)
      extension Foundation.Bundle {
        nonisolated static let module: Foundation.Bundle = ._registering(\(bundle))
      }

      // The loader calls this, so that the resources and the time zone are set before any test draws.
      @used @section(".init_array")
      private nonisolated let registerResources: @convention(c) () -> Void = {
        _ = Foundation.Bundle.module
        Foundation.TimeZone._useGMT()
      }

      """
  }
}
