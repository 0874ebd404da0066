// Foundation on Linux lacks these. They follow the picture that is being drawn.
#if !canImport(Darwin)
  import Foundation

  extension String {
    /// A string literal that is looked up in string tables.
    public struct LocalizationValue: Equatable, Sendable, ExpressibleByStringInterpolation {
      let key: LocalizedStringKey

      public init(_ value: String) { key = LocalizedStringKey(value) }
      public init(stringLiteral value: String) { self.init(value) }

      public init(stringInterpolation: LocalizedStringKey.StringInterpolation) {
        key = LocalizedStringKey(stringInterpolation: stringInterpolation)
      }
    }

    /// Looks a key up in the language of the picture being drawn. As on iOS, `locale` only formats the arguments.
    public init(
      localized key: LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil,
      comment: StaticString? = nil
    ) {
      let resource = LocalizedStringResource(key, table: table, bundle: bundle ?? .main)
      self = resource.string(in: .current, formattingIn: locale)
    }

    /// Looks a key up, and falls back on a default that also supplies the arguments.
    public init(
      localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
      locale: Locale? = nil, comment: StaticString? = nil
    ) {
      let resource = LocalizedStringResource(key, defaultValue: defaultValue, table: table, bundle: .init(bundle))
      self = resource.string(in: .current, formattingIn: locale)
    }

    /// Looks a resource up in its own language, or else in that of the picture being drawn.
    @_disfavoredOverload
    public init(localized resource: LocalizedStringResource) { self = resource.string(in: .current) }
  }

  /// A string to look up later.
  public struct LocalizedStringResource: Equatable, Sendable, ExpressibleByStringInterpolation {
    /// Where the string's table is.
    public enum BundleDescription: Equatable, Sendable {
      case main
      case atURL(URL)

      /// On Linux every class belongs to the main bundle.
      public static func forClass(_ type: AnyClass) -> BundleDescription { .main }

      fileprivate init(_ bundle: Bundle?) { self = bundle.map { .atURL($0.bundleURL) } ?? .main }
    }

    public let key: String
    public let defaultValue: String.LocalizationValue
    public let table: String?
    public let bundle: BundleDescription
    private var ownLocale: Locale?

    /// The language to look the string up in: that of the picture being drawn, unless it is set.
    public var locale: Locale {
      get { ownLocale ?? EnvironmentValues.current.locale }
      set { ownLocale = newValue }
    }

    public init(
      _ key: String.LocalizationValue, table: String? = nil, locale: Locale? = nil, bundle: BundleDescription = .main,
      comment: StaticString? = nil
    ) {
      self.key = key.key.key
      defaultValue = key
      self.table = table
      self.bundle = bundle
      ownLocale = locale
    }

    @_disfavoredOverload
    public init(
      _ key: String.LocalizationValue, table: String? = nil, locale: Locale? = nil, bundle: Bundle,
      comment: StaticString? = nil
    ) {
      self.init(key, table: table, locale: locale, bundle: BundleDescription(bundle))
    }

    public init(
      _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, locale: Locale? = nil,
      bundle: BundleDescription = .main, comment: StaticString? = nil
    ) {
      self.key = key.description
      self.defaultValue = defaultValue
      self.table = table
      self.bundle = bundle
      ownLocale = locale
    }

    public init(stringLiteral value: String) { self.init(String.LocalizationValue(value)) }

    public init(stringInterpolation: LocalizedStringKey.StringInterpolation) {
      self.init(String.LocalizationValue(stringInterpolation: stringInterpolation))
    }

    fileprivate var foundBundle: Bundle? { if case .atURL(let url) = bundle { Bundle(url: url) } else { nil } }

    /// As on iOS, only text that may have attributes is inflected.
    func string(in outer: EnvironmentValues, formattingIn formats: Locale? = nil, inflects: Bool = false) -> String {
      var environment = outer
      if let ownLocale { environment.locale = ownLocale }
      let value = defaultValue.key
      let doubles = environment.locale.doublesStrings
      let found = AssetLibrary.string(
        forKey: key, table: table, bundle: foundBundle, counts: value.counts, in: environment)
      if let formats { environment.locale = formats }
      var format = FormatString(
        found?.format == key ? value.key : found?.format ?? value.key, filledBy: value, locale: environment.locale)
      if inflects { format.inflect(language: found?.language, key: key, in: environment) }
      let string = format.string(of: format.tokens[...], in: environment)
      return doubles ? string + " " + string : string
    }
  }

  extension Text {
    /// Creates text from a resource, in the environment's language.
    @_disfavoredOverload
    public init(_ resource: LocalizedStringResource) {
      if resource.key == resource.defaultValue.key.key {
        self.init(resource.defaultValue.key, tableName: resource.table, bundle: resource.foundBundle)
      } else {
        self.init(formatting: { resource.string(in: $0, inflects: true) })
      }
    }
  }

  extension LocalizedStringKey.StringInterpolation {
    @_disfavoredOverload
    public mutating func appendInterpolation(_ resource: LocalizedStringResource) {
      appendInterpolation(Text(resource))
    }
  }
#endif
