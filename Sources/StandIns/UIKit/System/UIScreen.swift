/// The screen of the variant being drawn.
public final class UIScreen: Sendable {
  public static let main: UIScreen = UIScreen()

  public var bounds: CGRect { CGRect(origin: .zero, size: EnvironmentValues.current.screenSize) }
  public var scale: CGFloat { EnvironmentValues.current.displayScale }

  /// In pixels, and always upright.
  public var nativeBounds: CGRect {
    CGRect(
      x: 0, y: 0, width: min(bounds.width, bounds.height) * scale, height: max(bounds.width, bounds.height) * scale)
  }

  public var nativeScale: CGFloat { scale }
  public var traitCollection: UITraitCollection { .current }
}

/// A kind of device.
public enum UIUserInterfaceIdiom: Int, Sendable { case unspecified = -1, phone, pad, tv, carPlay, mac, vision }
/// A size class, as UIKit spells it.
public enum UIUserInterfaceSizeClass: Int, Sendable { case unspecified, compact, regular }
/// The direction of layout, as UIKit spells it.
public enum UIUserInterfaceLayoutDirection: Int, Sendable { case leftToRight, rightToLeft }

/// The way that a device is held.
public enum UIDeviceOrientation: Int, Sendable {
  case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

  public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
  public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
}

/// The device of the variant being drawn.
public final class UIDevice: Sendable {
  public static let current: UIDevice = UIDevice()
  public static let orientationDidChangeNotification: Notification.Name = .init("UIDeviceOrientationDidChange")

  public var userInterfaceIdiom: UIUserInterfaceIdiom { UITraitCollection.current.userInterfaceIdiom }
  public var model: String { userInterfaceIdiom == .pad ? "iPad" : "iPhone" }
  public var name: String { model }
  public var systemName: String { "iOS" }
  public var systemVersion: String { EnvironmentValues.current.systemLook == .iOS18 ? "18.0" : "26.0" }

  public var orientation: UIDeviceOrientation {
    UIScreen.main.bounds.width > UIScreen.main.bounds.height ? .landscapeLeft : .portrait
  }
}

extension UITraitCollection {
  /// Creates the current traits with another text size.
  public convenience init(preferredContentSizeCategory: UIContentSizeCategory) {
    var environment = EnvironmentValues.current
    environment.dynamicTypeSize = DynamicTypeSize(preferredContentSizeCategory) ?? environment.dynamicTypeSize
    self.init(environment)
  }

  public var preferredContentSizeCategory: UIContentSizeCategory { UIContentSizeCategory(environment.dynamicTypeSize) }
  public var horizontalSizeClass: UIUserInterfaceSizeClass { Self.converted(environment.horizontalSizeClass) }
  public var verticalSizeClass: UIUserInterfaceSizeClass { Self.converted(environment.verticalSizeClass) }

  public var layoutDirection: UIUserInterfaceLayoutDirection {
    environment.layoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
  }

  /// No phone's shorter side reaches 600 points, and every iPad's does.
  public var userInterfaceIdiom: UIUserInterfaceIdiom {
    min(environment.screenSize.width, environment.screenSize.height) < 600 ? .phone : .pad
  }

  public func hasDifferentColorAppearance(comparedTo other: UITraitCollection?) -> Bool {
    userInterfaceStyle != other?.userInterfaceStyle || accessibilityContrast != other?.accessibilityContrast
  }

  private static func converted(_ sizeClass: UserInterfaceSizeClass?) -> UIUserInterfaceSizeClass {
    sizeClass.map { $0 == .compact ? .compact : .regular } ?? .unspecified
  }
}
