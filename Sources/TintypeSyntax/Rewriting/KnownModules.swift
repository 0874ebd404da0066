/// The modules that a side package has without listing them.
package enum KnownModules {
  /// Frameworks whose commonly used names the UIKit stand-in has.
  package static let folded: Set<String> = [
    "CoreFoundation", "CoreGraphics", "CoreText", "CoreTransferable", "DeveloperToolsSupport", "OSLog", "QuartzCore",
    "UniformTypeIdentifiers", "os",
  ]
  /// Modules that every side package can import.
  package static let standard: Set<String> = [
    "Combine", "Dispatch", "Foundation", "FoundationNetworking", "FoundationXML", "Observation", "RegexBuilder",
    "Swift", "SwiftUI", "Synchronization", "TintypeUI", "UIKit", "_Concurrency",
  ]
  /// Those with a stand-in that is a product of its own, which a side package lists if it needs it.
  package static let frameworks: Set<String> = [
    "ActivityKit", "AppIntents", "AuthenticationServices", "AVKit", "Charts", "CoreLocation", "CryptoKit", "Kingfisher",
    "MapKit", "Nuke", "NukeUI",
    "PhotosUI",
    "SDWebImageSwiftUI", "Security", "SwiftData", "WebKit", "WidgetKit",
  ]
  /// On iOS a file sees these names with no import of its own, through Foundation or through another file's.
  package static let impliedFrameworks: [(module: String, prefixes: [String])] = [
    ("Security", ["SecItem", "SecRandom", "kSec", "errSec", "OSStatus"]), ("CoreLocation", ["CLLocation"]),
  ]
  /// On Linux these parts of Foundation are modules of their own.
  static let foundationParts: [(module: String, prefixes: [String])] = [
    ("FoundationNetworking", ["URLSession", "URLRequest", "URLResponse", "HTTPURLResponse", "URLCache", "HTTPCookie"]),
    ("FoundationXML", ["XMLParser"]),
  ]
}
