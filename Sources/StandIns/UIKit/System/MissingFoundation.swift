// Parts of Apple's Foundation that Linux's lacks, and that views often lean on.

extension NSPredicate {
  /// Reads `SELF MATCHES %@`. Any other format matches nothing, and is reported.
  public convenience init(format: String, _ pattern: String) {
    let words = format.uppercased().split(separator: " ")
    let isKnown =
      words.count == 3 && words[0] == "SELF" && ["MATCHES", "MATCHES[C]"].contains(words[1]) && words[2] == "%@"
    if !isKnown {
      EnvironmentValues.report("NSPredicate(format: \"\(format)\")", "matches nothing: only SELF MATCHES is read.")
    }
    let options: String.CompareOptions =
      words.contains("MATCHES[C]") ? [.regularExpression, .caseInsensitive] : .regularExpression
    self.init { subject, _ in
      isKnown && (subject as? String)?.range(of: "\\A(?:\(pattern))\\z", options: options) != nil
    }
  }
}

extension UserDefaults {
  public func value(forKey key: String) -> Any? { object(forKey: key) }
  public func setValue(_ value: Any?, forKey key: String) { set(value, forKey: key) }
}

/// As on a device that is not signed in to iCloud.
extension FileManager {
  public var ubiquityIdentityToken: (any NSObjectProtocol)? { nil }

  public func url(forUbiquityContainerIdentifier identifier: String?) -> URL? { nil }
  public func startDownloadingUbiquitousItem(at url: URL) throws { throw CocoaError(.fileNoSuchFile) }
}

/// Every file may already be read.
extension URL {
  public func startAccessingSecurityScopedResource() -> Bool { true }
  public func stopAccessingSecurityScopedResource() {}
}

extension NSLocale {
  public var currencyCode: String? { object(forKey: .currencyCode) as? String }
  public var countryCode: String? { object(forKey: .countryCode) as? String }
}

extension NSValue {
  public var cgRectValue: CGRect { rectValue }
  public var cgSizeValue: CGSize { sizeValue }
  public var cgPointValue: CGPoint { pointValue }
}

/// The key of a bundle's build number.
public let kCFBundleVersionKey: CFString = "CFBundleVersion"
/// The key of a bundle's name.
public let kCFBundleNameKey: CFString = "CFBundleName"

/// Something that is dragged or shared. Nothing ever is.
open class NSItemProvider: NSObject {
  public override init() {}
  public init(object: Any) {}
}

/// A kind of data.
public struct UTType: Hashable, Sendable {
  public let identifier: String

  public init?(_ identifier: String) { self.identifier = identifier }
  public init(exportedAs identifier: String, conformingTo parent: UTType? = nil) { self.identifier = identifier }
  public init(importedAs identifier: String, conformingTo parent: UTType? = nil) { self.identifier = identifier }

  public static let item: UTType = UTType(importedAs: "public.item")
  public static let data: UTType = UTType(importedAs: "public.data")
  public static let text: UTType = UTType(importedAs: "public.text")
  public static let plainText: UTType = UTType(importedAs: "public.plain-text")
  public static let commaSeparatedText: UTType = UTType(importedAs: "public.comma-separated-values-text")
  public static let json: UTType = UTType(importedAs: "public.json")
  public static let url: UTType = UTType(importedAs: "public.url")
  public static let fileURL: UTType = UTType(importedAs: "public.file-url")
  public static let folder: UTType = UTType(importedAs: "public.folder")
  public static let image: UTType = UTType(importedAs: "public.image")
  public static let png: UTType = UTType(importedAs: "public.png")
  public static let jpeg: UTType = UTType(importedAs: "public.jpeg")
  public static let movie: UTType = UTType(importedAs: "public.movie")
  public static let audio: UTType = UTType(importedAs: "public.audio")
  public static let pdf: UTType = UTType(importedAs: "com.adobe.pdf")
}

/// A place in a table or a collection.
extension IndexPath {
  public init(row: Int, section: Int) { self = [section, row] }
  public init(item: Int, section: Int) { self = [section, item] }

  public var section: Int { self[0] }
  public var row: Int { self[1] }
  public var item: Int { self[1] }
}

extension URL {
  /// An address without the folders of a file, which differ by machine.
  package var portableName: String { isFileURL ? lastPathComponent : absoluteString }
}

extension ProcessInfo {
  public var isiOSAppOnMac: Bool { false }
  public var isMacCatalystApp: Bool { false }
}

/// The seconds since 2001 began, on the picture's clock.
public func CFAbsoluteTimeGetCurrent() -> TimeInterval { Date().timeIntervalSinceReferenceDate }
