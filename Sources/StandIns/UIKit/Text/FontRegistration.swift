import TintypeText

/// Core Foundation's types are Swift's own here, so that `url as CFURL` compiles.
public typealias CFURL = URL
/// Swift's `Data`.
public typealias CFData = Data
/// Swift's `String`.
public typealias CFString = String
/// Foundation's `NSError`.
public typealias CFError = NSError
/// A Swift dictionary.
public typealias CFDictionary = [AnyHashable: Any]
/// Seconds.
public typealias CFTimeInterval = Double
/// UIKit's font, as on iOS.
public typealias CTFont = UIFont

/// How long a font stays registered. Here it is always for the process.
public enum CTFontManagerScope: Sendable { case none, process, persistent, user }

/// The bytes of a font file.
public final class CGDataProvider {
  fileprivate let data: Data
  fileprivate let name: String

  public init?(data: CFData) {
    self.data = data
    name = "font data"
  }

  public init?(url: CFURL) {
    guard url.isFileURL, let data = try? Data(contentsOf: url) else { return nil }
    self.data = data
    name = url.path
  }
}

/// A font that is not yet registered.
public final class CGFont {
  fileprivate let provider: CGDataProvider

  public init?(_ provider: CGDataProvider) { self.provider = provider }
}

/// Makes a font file available to `Font.custom`. Doing so twice is no error.
@discardableResult
public func CTFontManagerRegisterFontsForURL(
  _ url: CFURL, _ scope: CTFontManagerScope, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool {
  attempt(reportingTo: error) { try FontRegistry.register(contentsOf: url) }
}

/// Makes a font available to `Font.custom`. Doing so twice is no error.
@discardableResult
public func CTFontManagerRegisterGraphicsFont(_ font: CGFont, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?)
  -> Bool
{
  attempt(reportingTo: error) { try FontRegistry.register(data: Array(font.provider.data), named: font.provider.name) }
}

private func attempt(reportingTo target: UnsafeMutablePointer<Unmanaged<CFError>?>?, _ work: () throws -> Void) -> Bool
{
  guard case .failure(let error) = Result(catching: work) else { return true }
  target?.pointee = .passRetained(
    NSError(domain: "Tintype", code: 1, userInfo: [NSLocalizedDescriptionKey: "\(error)"]))
  return false
}
