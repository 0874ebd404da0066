import SwiftUI

/// How the system would show a value.
public struct DisplayRepresentation: ExpressibleByStringLiteral, Sendable {
  /// A picture beside the title.
  public struct Image: Sendable {
    public init(systemName: String, isTemplate: Bool? = nil) {}
    public init(named name: String, isTemplate: Bool? = nil) {}
    public init(data: Data, isTemplate: Bool? = nil) {}
    public init(url: URL, isTemplate: Bool? = nil) {}
  }

  public var title: LocalizedStringResource
  public var subtitle: LocalizedStringResource?
  public var image: Image?

  public init(title: LocalizedStringResource, subtitle: LocalizedStringResource? = nil, image: Image? = nil) {
    self.title = title
    self.subtitle = subtitle
    self.image = image
  }

  public init(stringLiteral value: String) { title = LocalizedStringResource(stringLiteral: value) }
}

/// How the system would name a type.
public struct TypeDisplayRepresentation: ExpressibleByStringLiteral, Sendable {
  public var name: LocalizedStringResource

  public init(name: LocalizedStringResource, numericFormat: LocalizedStringResource? = nil) { self.name = name }
  public init(stringLiteral value: String) { name = LocalizedStringResource(stringLiteral: value) }
}

/// An enumeration that can be a parameter.
public protocol AppEnum: CaseIterable, Hashable, RawRepresentable, Sendable {
  static var typeDisplayRepresentation: TypeDisplayRepresentation { get }
  static var caseDisplayRepresentations: [Self: DisplayRepresentation] { get }
}

/// A thing of an app's that can be a parameter.
public protocol AppEntity: Identifiable, Sendable {
  static var typeDisplayRepresentation: TypeDisplayRepresentation { get }
  var displayRepresentation: DisplayRepresentation { get }
}

/// Gives the choices for a parameter.
public protocol DynamicOptionsProvider {}

/// Finds entities. The system would call it, and here nothing does.
public protocol EntityQuery: DynamicOptionsProvider, Sendable {
  init()
}

/// Finds entities by their names.
public protocol EntityStringQuery: EntityQuery {}

/// Lists all entities.
public protocol EnumerableEntityQuery: EntityQuery {}
