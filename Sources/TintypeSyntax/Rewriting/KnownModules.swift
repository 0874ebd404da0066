/// The modules that a side package has without listing them.
package enum KnownModules {
  /// Frameworks whose commonly used names the UIKit stand-in has.
  package static let folded: Set<String> = [
    "CoreFoundation", "CoreGraphics", "CoreText", "DeveloperToolsSupport", "OSLog", "QuartzCore",
    "UniformTypeIdentifiers", "os",
  ]
  /// Modules that every side package can import.
  package static let standard: Set<String> = [
    "Combine", "Dispatch", "Foundation", "FoundationNetworking", "FoundationXML", "Observation", "RegexBuilder",
    "Swift", "SwiftUI", "Synchronization", "TintypeUI", "UIKit", "_Concurrency",
  ]
  /// On Linux these parts of Foundation are modules of their own.
  static let foundationParts: [(module: String, prefixes: [String])] = [
    ("FoundationNetworking", ["URLSession", "URLRequest", "URLResponse", "HTTPURLResponse", "URLCache", "HTTPCookie"]),
    ("FoundationXML", ["XMLParser"]),
  ]
}
