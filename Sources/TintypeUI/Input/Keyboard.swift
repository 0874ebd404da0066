import Foundation

/// A kind of keyboard.
public enum UIKeyboardType: Int, Sendable {
  case `default`, asciiCapable, numbersAndPunctuation
  case URL
  case numberPad, phonePad, namePhonePad, emailAddress, decimalPad, twitter, webSearch, asciiCapableNumberPad
}

/// When the keyboard capitalises, as UIKit spells it.
public enum UITextAutocapitalizationType: Int, Sendable { case none, words, sentences, allCharacters }

/// When the keyboard capitalises.
@nonexhaustive public enum TextInputAutocapitalization: Sendable { case never, words, sentences, characters }

/// What a field holds, for autofill.
public struct UITextContentType: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }

  public static var name: Self { Self(rawValue: #function) }
  public static var givenName: Self { Self(rawValue: #function) }
  public static var middleName: Self { Self(rawValue: #function) }
  public static var familyName: Self { Self(rawValue: #function) }
  public static var nickname: Self { Self(rawValue: #function) }
  public static var jobTitle: Self { Self(rawValue: #function) }
  public static var organizationName: Self { Self(rawValue: #function) }
  public static var username: Self { Self(rawValue: #function) }
  public static var password: Self { Self(rawValue: #function) }
  public static var newPassword: Self { Self(rawValue: #function) }
  public static var oneTimeCode: Self { Self(rawValue: #function) }
  public static var emailAddress: Self { Self(rawValue: #function) }
  public static var telephoneNumber: Self { Self(rawValue: #function) }
  public static var creditCardNumber: Self { Self(rawValue: #function) }
  public static var location: Self { Self(rawValue: #function) }
  public static var fullStreetAddress: Self { Self(rawValue: #function) }
  public static var streetAddressLine1: Self { Self(rawValue: #function) }
  public static var streetAddressLine2: Self { Self(rawValue: #function) }
  public static var addressCity: Self { Self(rawValue: #function) }
  public static var addressState: Self { Self(rawValue: #function) }
  public static var postalCode: Self { Self(rawValue: #function) }
  public static var countryName: Self { Self(rawValue: #function) }
  public static var birthdate: Self { Self(rawValue: #function) }
  public static var URL: Self { Self(rawValue: #function) }
}

/// The title of the return key.
@nonexhaustive public enum SubmitLabel: Sendable {
  case done, go, send, join, route, search, `return`, next, `continue`
}

/// What submits a form.
public struct SubmitTriggers: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static var text: Self { Self(rawValue: 1) }
  public static var search: Self { Self(rawValue: 2) }
}

/// Whether text can be selected.
public protocol TextSelectability {}

/// Text can be selected.
public struct EnabledTextSelectability: TextSelectability {}
/// Text cannot be selected.
public struct DisabledTextSelectability: TextSelectability {}

extension TextSelectability where Self == EnabledTextSelectability {
  public static var enabled: Self { Self() }
}

extension TextSelectability where Self == DisabledTextSelectability {
  public static var disabled: Self { Self() }
}

/// A key of a shortcut.
public struct KeyEquivalent: ExpressibleByExtendedGraphemeClusterLiteral, Hashable, Sendable {
  public var character: Character

  public init(_ character: Character) { self.character = character }
  public init(extendedGraphemeClusterLiteral value: Character) { character = value }

  public static var `return`: Self { "\r" }
  public static var escape: Self { "\u{1B}" }
  public static var delete: Self { "\u{8}" }
  public static var space: Self { " " }
  public static var tab: Self { "\t" }
  public static var upArrow: Self { "\u{F700}" }
  public static var downArrow: Self { "\u{F701}" }
  public static var leftArrow: Self { "\u{F702}" }
  public static var rightArrow: Self { "\u{F703}" }
}

/// The keys held with a shortcut.
public struct EventModifiers: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let shift: Self = Self(rawValue: 2)
  public static let control: Self = Self(rawValue: 4)
  public static let option: Self = Self(rawValue: 8)
  public static let command: Self = Self(rawValue: 16)
}

/// A standard shortcut.
@nonexhaustive public enum KeyboardShortcut: Sendable { case defaultAction, cancelAction }

/// These change nothing in a still picture.
extension View {
  public func focusable(_ isFocusable: Bool = true) -> some View { self }
  public func keyboardType(_ type: UIKeyboardType) -> some View { self }
  public func textContentType(_ type: UITextContentType?) -> some View { self }
  public func textInputAutocapitalization(_ style: TextInputAutocapitalization?) -> some View { self }
  public func autocapitalization(_ style: UITextAutocapitalizationType) -> some View { self }
  public func autocorrectionDisabled(_ disable: Bool = true) -> some View { self }
  public func disableAutocorrection(_ disable: Bool?) -> some View { self }
  public func submitLabel(_ label: SubmitLabel) -> some View { self }
  public func textSelection(_ selectability: some TextSelectability) -> some View { self }
  public func keyboardShortcut(_ key: KeyEquivalent, modifiers: EventModifiers = .command) -> some View { self }
  public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View { self }
  public func help(_ textKey: LocalizedStringKey) -> some View { self }
  @_disfavoredOverload public func help(_ text: some StringProtocol) -> some View { self }
  public func help(_ text: Text) -> some View { self }
}
