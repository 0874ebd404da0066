/// Joins items as a language lists them.
open class ListFormatter {
  /// Nil is that of the picture being drawn.
  public var locale: Locale!
  public var itemFormatter: Formatter?

  public init() {}

  public static func localizedString(byJoining strings: [String]) -> String {
    ListFormatter().string(from: strings) ?? ""
  }

  public func string(from items: [Any]) -> String? {
    items.map { itemFormatter?.string(for: $0) ?? "\($0)" }.formatted(.list(type: .and).locale(locale ?? .current))
  }
}
