import SwiftUI

/// The gestures that a map would follow.
public struct MapInteractionModes: OptionSet, Sendable {
  public static let pan: Self = Self(rawValue: 1)
  public static let zoom: Self = Self(rawValue: 2)
  public static let rotate: Self = Self(rawValue: 4)
  public static let pitch: Self = Self(rawValue: 8)
  public static let all: Self = [.pan, .zoom, .rotate, .pitch]

  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }
}

/// Whether a map would follow its user.
public enum MapUserTrackingMode: Sendable { case none, follow, followWithHeading }

/// A labelled placeholder that fills its room. Its colour follows the map's position, style and marks.
public struct Map<Content: View>: View {
  private let position: MapCameraPosition
  private let content: Content
  @Environment(\.mapStyle) private var style: MapStyle

  public init(
    initialPosition: MapCameraPosition = .automatic, interactionModes: MapInteractionModes = .all,
    scope: Namespace.ID? = nil, @ViewBuilder content: () -> Content = { EmptyView() }
  ) {
    position = initialPosition
    self.content = content()
  }

  public init(
    position: Binding<MapCameraPosition>, interactionModes: MapInteractionModes = .all, scope: Namespace.ID? = nil,
    @ViewBuilder content: () -> Content = { EmptyView() }
  ) {
    self.init(initialPosition: position.wrappedValue, content: content)
  }

  public init(
    initialPosition: MapCameraPosition = .automatic, interactionModes: MapInteractionModes = .all,
    selection: Binding<(some Hashable)?>, scope: Namespace.ID? = nil, @ViewBuilder content: () -> Content
  ) {
    self.init(initialPosition: initialPosition, content: content)
  }

  public init(
    position: Binding<MapCameraPosition>, interactionModes: MapInteractionModes = .all,
    selection: Binding<(some Hashable)?>, scope: Namespace.ID? = nil, @ViewBuilder content: () -> Content
  ) {
    self.init(initialPosition: position.wrappedValue, content: content)
  }

  public init(
    coordinateRegion: Binding<MKCoordinateRegion>, interactionModes: MapInteractionModes = .all,
    showsUserLocation: Bool = false, userTrackingMode: Binding<MapUserTrackingMode>? = nil
  ) where Content == EmptyView {
    self.init(initialPosition: .region(coordinateRegion.wrappedValue))
  }

  public init<Items: RandomAccessCollection>(
    coordinateRegion: Binding<MKCoordinateRegion>, interactionModes: MapInteractionModes = .all,
    showsUserLocation: Bool = false, userTrackingMode: Binding<MapUserTrackingMode>? = nil, annotationItems: Items,
    annotationContent: @escaping (Items.Element) -> some View
  ) where Content == AnyView, Items.Element: Identifiable {
    self.init(initialPosition: .region(coordinateRegion.wrappedValue)) {
      AnyView(ForEach(annotationItems, content: annotationContent))
    }
  }

  public var body: some View {
    Color.clear.overlay { ZStack { content } }.overlayPreferenceValue(MapMarks.self) { marks in
      PlaceholderView(
        "Map", fingerprint: "\(position.numbers) \(style.name) \(marks)", because: "is drawn as a placeholder.")
    }
  }
}

/// What a map would be drawn with.
public struct MapStyle: Sendable {
  /// Whether hills would be shown.
  public enum Elevation: Sendable { case automatic, flat, realistic }

  public static let standard: MapStyle = .standard()
  public static let imagery: MapStyle = .imagery()
  public static let hybrid: MapStyle = .hybrid()

  let name: String

  public static func standard(
    elevation: Elevation = .automatic, pointsOfInterest: PointOfInterestCategories = .all, showsTraffic: Bool = false
  ) -> MapStyle {
    MapStyle(name: "standard \(elevation) \(pointsOfInterest) \(showsTraffic)")
  }

  public static func imagery(elevation: Elevation = .automatic) -> MapStyle { MapStyle(name: "imagery \(elevation)") }

  public static func hybrid(
    elevation: Elevation = .automatic, pointsOfInterest: PointOfInterestCategories = .all, showsTraffic: Bool = false
  ) -> MapStyle {
    MapStyle(name: "hybrid \(elevation) \(pointsOfInterest) \(showsTraffic)")
  }
}

/// The places that a map would name.
public enum PointOfInterestCategories: Sendable { case all, excludingAll }

private enum MapStyleKey: EnvironmentKey {
  static var defaultValue: MapStyle { .standard }
}

extension EnvironmentValues {
  fileprivate var mapStyle: MapStyle {
    get { self[MapStyleKey.self] }
    set { self[MapStyleKey.self] = newValue }
  }
}

extension View {
  /// Sets the style of the maps inside.
  public func mapStyle(_ style: MapStyle) -> some View { environment(\.mapStyle, style) }
}
