import SwiftUI

/// What a map holds. Here that is views which draw nothing, and tell the map of themselves.
public typealias MapContent = View
public typealias MapContentBuilder = ViewBuilder
public typealias MapAnnotationProtocol = View

/// A description of each mark in a map.
enum MapMarks: PreferenceKey {
  static var defaultValue: [String] { [] }

  static func reduce(value: inout [String], nextValue: () -> [String]) { value += nextValue() }
}

/// One mark in a map.
public struct _MapMark: View {
  private let kind: String
  private let title: String
  private let numbers: [Double]

  init(_ kind: String, title: String = "", at numbers: [Double]) {
    self.kind = kind
    self.title = title
    self.numbers = numbers
  }

  public var body: some View { Color.clear.preference(key: MapMarks.self, value: ["\(kind) \(title) \(numbers)"]) }
}

/// A balloon on a map.
public struct Marker: View {
  public let body: _MapMark

  public init(_ title: some StringProtocol, systemImage: String = "", coordinate: CLLocationCoordinate2D) {
    body = _MapMark("Marker", title: "\(title) \(systemImage)", at: coordinate.numbers)
  }

  public init(coordinate: CLLocationCoordinate2D, @ViewBuilder label: () -> some View) {
    self.init("", coordinate: coordinate)
  }
}

/// A view on a map. The view is not drawn.
public struct Annotation: View {
  public let body: _MapMark

  public init(
    _ title: some StringProtocol, coordinate: CLLocationCoordinate2D, anchor: UnitPoint = .center,
    @ViewBuilder content: () -> some View
  ) {
    body = _MapMark("Annotation", title: String(title), at: coordinate.numbers)
  }

  public init(
    coordinate: CLLocationCoordinate2D, anchor: UnitPoint = .center, @ViewBuilder content: () -> some View,
    @ViewBuilder label: () -> some View
  ) {
    self.init("", coordinate: coordinate, content: content)
  }
}

/// A view on a map, as iOS 14 spelled it. The view is not drawn.
public struct MapAnnotation: View {
  public let body: _MapMark

  public init(coordinate: CLLocationCoordinate2D, anchorPoint: CGPoint = .zero, @ViewBuilder content: () -> some View) {
    body = _MapMark("Annotation", at: coordinate.numbers)
  }
}

/// A balloon on a map, as iOS 14 spelled it.
public struct MapMarker: View {
  public let body: _MapMark

  public init(coordinate: CLLocationCoordinate2D, tint: Color? = nil) {
    body = _MapMark("Marker", at: coordinate.numbers)
  }
}

public typealias MapPin = MapMarker

/// The user's place on a map.
public struct UserAnnotation: View {
  public let body: _MapMark = _MapMark("User", at: [])

  public init() {}
}

/// A line on a map.
public struct MapPolyline: View {
  public let body: _MapMark

  public init(coordinates: [CLLocationCoordinate2D]) { body = _MapMark("Line", at: coordinates.flatMap(\.numbers)) }

  public func stroke(_ style: some ShapeStyle, lineWidth: CGFloat = 1) -> some View { self }
  public func stroke(_ style: some ShapeStyle, style strokeStyle: StrokeStyle) -> some View { self }
}

/// A circle on a map.
public struct MapCircle: View {
  public let body: _MapMark

  public init(center: CLLocationCoordinate2D, radius: CLLocationDistance) {
    body = _MapMark("Circle", at: center.numbers + [radius])
  }
}
