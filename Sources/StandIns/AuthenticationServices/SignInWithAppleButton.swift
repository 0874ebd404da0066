@_exported import Foundation
import SwiftUI

/// A request to sign in. It is never sent.
public final class ASAuthorizationAppleIDRequest {
  public var requestedScopes: [ASAuthorization.Scope]?
  public var nonce: String?
  public var state: String?
}

/// The answer to a request. None is ever given.
public final class ASAuthorization {
  /// What an app may ask to know.
  public enum Scope: Sendable { case fullName, email }

  public var credential: AnyObject?
}

/// Who signed in. Nobody ever does.
public final class ASAuthorizationAppleIDCredential {
  public var user: String = ""
  public var email: String?
  public var fullName: PersonNameComponents?
  public var identityToken: Data?
  public var authorizationCode: Data?
}

/// Apple's button, which fills its room. Its title is always in English.
public struct SignInWithAppleButton: View {
  /// The button's words.
  public enum Label: String, Sendable {
    case signIn = "Sign in with Apple"
    case signUp = "Sign up with Apple"
    case `continue` = "Continue with Apple"
  }

  /// The button's colours.
  public enum Style: Sendable { case black, white, whiteOutline }

  /// The least size is from Apple's Human Interface Guidelines. The rest are estimates.
  private enum Metrics {
    static let least: CGSize = CGSize(width: 140, height: 30)
    static let cornerRadius: CGFloat = 6
    static let titleShareOfHeight: CGFloat = 0.38
  }

  private let label: Label
  @Environment(\.signInStyle) private var style: Style
  @Environment(\.locale) private var locale: Locale

  public init(
    _ label: Label = .signIn, onRequest: @escaping (ASAuthorizationAppleIDRequest) -> Void,
    onCompletion: @escaping (Result<ASAuthorization, any Error>) -> Void
  ) {
    self.label = label
  }

  public var body: some View {
    if locale.language.languageCode != .english {
      EnvironmentValues.report("SignInWithAppleButton", "is drawn in English.")
    }
    return Button {
      EnvironmentValues.report("SignInWithAppleButton", "opens the system's sheet, which is not drawn.")
    } label: {
      GeometryReader { room in face(height: room.size.height) }
    }
    .buttonStyle(.plain)
    .frame(minWidth: Metrics.least.width, minHeight: Metrics.least.height)
    .accessibilityLabel(Text(verbatim: label.rawValue))
  }

  private func face(height: CGFloat) -> some View {
    let shape = RoundedRectangle(cornerRadius: Metrics.cornerRadius)
    let title = Text(Image(systemName: "apple.logo")) + Text(verbatim: " " + label.rawValue)
    return shape.fill(style == .black ? Color.black : .white)
      .overlay { shape.strokeBorder(style == .whiteOutline ? Color.black : .clear) }
      .overlay {
        title.font(.system(size: height * Metrics.titleShareOfHeight, weight: .medium))
          .foregroundStyle(style == .black ? Color.white : .black)
          .lineLimit(1).minimumScaleFactor(0.1).padding(.horizontal)
      }
  }
}

private enum SignInStyleKey: EnvironmentKey {
  static var defaultValue: SignInWithAppleButton.Style { .black }
}

extension EnvironmentValues {
  fileprivate var signInStyle: SignInWithAppleButton.Style {
    get { self[SignInStyleKey.self] }
    set { self[SignInStyleKey.self] = newValue }
  }
}

extension View {
  /// Sets the colours of the Sign in with Apple buttons inside.
  public func signInWithAppleButtonStyle(_ style: SignInWithAppleButton.Style) -> some View {
    environment(\.signInStyle, style)
  }
}
