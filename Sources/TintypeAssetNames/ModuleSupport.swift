import Foundation

/// The file that is generated for each module of a side package: its bundle, and the symbols that Xcode would give it.
package struct ModuleSupport {
  /// What would otherwise be the host's: an iPhone 16, by Apple's specifications, on iOS 26.
  private static let hardware: [(name: String, declaration: String)] = [
    ("physicalMemory", "var physicalMemory: UInt64 { 8 << 30 }"),
    ("processorCount", "var processorCount: Int { 6 }"),
    ("activeProcessorCount", "var activeProcessorCount: Int { 6 }"),
    ("operatingSystemVersionString", "var operatingSystemVersionString: String { \"Version 26.0\" }"),
    (
      "operatingSystemVersion",
      "var operatingSystemVersion: OperatingSystemVersion { .init(majorVersion: 26, minorVersion: 0, patchVersion: 0) }"
    ),
  ]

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

      // Within this module these hide Foundation's.
      nonisolated extension Foundation.ProcessInfo {
      \(Self.hardware.filter { !declared.contains("ProcessInfo." + $0.name) }.map(\.declaration).joined(separator: "\n"))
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
