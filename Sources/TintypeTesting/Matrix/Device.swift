import TintypeUI

/// A screen to draw for.
public struct Device: Equatable, Sendable {
  /// The screen in one orientation.
  struct Screen: Equatable {
    var size: CGSize
    var safeArea: EdgeInsets
    var horizontalSizeClass: UserInterfaceSizeClass
    var verticalSizeClass: UserInterfaceSizeClass
  }

  /// Stands for the device in file names.
  public let name: String
  /// Pixels per point.
  let scale: CGFloat
  private let portrait: Screen
  private var landscape: Screen

  /// Creates a device of your own. In landscape its sides are swapped, and all else stays.
  public init(
    name: String, width: CGFloat, height: CGFloat, scale: CGFloat, safeArea: EdgeInsets = EdgeInsets(),
    horizontalSizeClass: UserInterfaceSizeClass = .compact, verticalSizeClass: UserInterfaceSizeClass = .regular
  ) {
    self.name = name
    self.scale = scale
    portrait = Screen(
      size: CGSize(width: width, height: height), safeArea: safeArea, horizontalSizeClass: horizontalSizeClass,
      verticalSizeClass: verticalSizeClass)
    landscape = portrait
    landscape.size = CGSize(width: max(width, height), height: min(width, height))
  }

  func screen(_ orientation: Orientation) -> Screen { orientation == .portrait ? portrait : landscape }

  static func phone(
    _ name: String, _ width: CGFloat, _ height: CGFloat, scale: CGFloat, top: CGFloat, bottom: CGFloat,
    isWide: Bool = false
  ) -> Device {
    let upright = EdgeInsets(top: top, leading: 0, bottom: bottom, trailing: 0)
    var phone = Device(name: name, width: width, height: height, scale: scale, safeArea: upright)
    // On its side a phone hides its status bar. One without a Home button keeps clear of its sensors at both ends.
    phone.landscape.safeArea = bottom > 0 ? EdgeInsets(top: 0, leading: top, bottom: 21, trailing: top) : EdgeInsets()
    phone.landscape.horizontalSizeClass = isWide ? .regular : .compact
    phone.landscape.verticalSizeClass = .compact
    return phone
  }

  static func pad(_ name: String, _ width: CGFloat, _ height: CGFloat, top: CGFloat, bottom: CGFloat) -> Device {
    Device(
      name: name, width: width, height: height, scale: 2,
      safeArea: EdgeInsets(top: top, leading: 0, bottom: bottom, trailing: 0), horizontalSizeClass: .regular)
  }
}
