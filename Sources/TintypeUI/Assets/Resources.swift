import Foundation

/// A colour set, as generated asset symbols name it.
public struct ColorResource: Hashable, Sendable {
  let name: String
  let bundle: Bundle

  public init(name: String, bundle: Bundle) {
    self.name = name
    self.bundle = bundle
  }
}

/// An image set, as generated asset symbols name it.
public struct ImageResource: Hashable, Sendable {
  let name: String
  let bundle: Bundle

  public init(name: String, bundle: Bundle) {
    self.name = name
    self.bundle = bundle
  }
}

extension Color {
  /// Creates the colour of a colour set.
  public init(_ resource: ColorResource) { self.init(resource.name, bundle: resource.bundle) }
}

extension Image {
  /// Creates the image of an image set.
  public init(_ resource: ImageResource) { self.init(resource.name, bundle: resource.bundle) }
}

extension Label where Title == Text, Icon == Image {
  /// Creates a label with the image of an image set.
  public init(_ titleKey: LocalizedStringKey, image resource: ImageResource) {
    self.init(title: { Text(titleKey) }, icon: { Image(resource) })
  }

  /// Creates a label with the image of an image set.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, image resource: ImageResource) {
    self.init(title: { Text(title) }, icon: { Image(resource) })
  }
}

extension UIColor {
  /// Creates the colour of a colour set in the registered folders, if there is one of that name.
  public convenience init?(named name: String) { self.init(named: name, in: nil, compatibleWith: nil) }

  /// Creates the colour of a colour set, if there is one of that name. As on iOS, the colour stays dynamic.
  public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?) {
    guard AssetLibrary.hasColor(named: name, bundle: bundle) else {
      EnvironmentValues.current.log.add("UIColor \"\(name)\"", "is in no asset catalog, so it is nil.")
      return nil
    }
    self.init(Color(name, bundle: bundle))
  }

  /// Creates the colour of a colour set.
  public convenience init(resource: ColorResource) { self.init(Color(resource)) }
}
