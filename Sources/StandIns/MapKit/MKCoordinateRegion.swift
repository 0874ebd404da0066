@_exported import CoreLocation
import TintypeBase

/// The height and width of a region, in degrees.
public struct MKCoordinateSpan: Sendable {
  public var latitudeDelta: CLLocationDegrees
  public var longitudeDelta: CLLocationDegrees

  public init(latitudeDelta: CLLocationDegrees = 0, longitudeDelta: CLLocationDegrees = 0) {
    self.latitudeDelta = latitudeDelta
    self.longitudeDelta = longitudeDelta
  }
}

/// A part of the globe.
public struct MKCoordinateRegion: Sendable {
  /// The mean length of a degree of latitude.
  private static let metresPerDegree: Double = 111_133

  public var center: CLLocationCoordinate2D
  public var span: MKCoordinateSpan

  public init(center: CLLocationCoordinate2D = CLLocationCoordinate2D(), span: MKCoordinateSpan = MKCoordinateSpan()) {
    self.center = center
    self.span = span
  }

  /// The span is that on a sphere, within 1% of MapKit's ellipsoid.
  public init(center: CLLocationCoordinate2D, latitudinalMeters: Double, longitudinalMeters: Double) {
    let narrowing = PortableMath.sinCos(center.latitude * .pi / 180).cos
    let span = MKCoordinateSpan(
      latitudeDelta: latitudinalMeters / Self.metresPerDegree,
      longitudeDelta: longitudinalMeters / Self.metresPerDegree / narrowing)
    self.init(center: center, span: span)
  }
}

/// Where a map is seen from.
public struct MapCamera: Sendable {
  public var centerCoordinate: CLLocationCoordinate2D
  public var distance: Double
  public var heading: Double
  public var pitch: Double

  public init(centerCoordinate: CLLocationCoordinate2D, distance: Double, heading: Double = 0, pitch: Double = 0) {
    self.centerCoordinate = centerCoordinate
    self.distance = distance
    self.heading = heading
    self.pitch = pitch
  }
}

/// What a map shows.
public struct MapCameraPosition: Equatable, Sendable {
  public static let automatic: MapCameraPosition = MapCameraPosition()

  public private(set) var region: MKCoordinateRegion?
  public private(set) var camera: MapCamera?
  public private(set) var followsUserLocation: Bool = false

  public static func region(_ region: MKCoordinateRegion) -> Self { Self(region: region) }
  public static func camera(_ camera: MapCamera) -> Self { Self(camera: camera) }

  /// The user's location is never known, so the fallback is what shows.
  public static func userLocation(followsHeading: Bool = false, fallback: Self) -> Self {
    Self(region: fallback.region, camera: fallback.camera, followsUserLocation: true)
  }

  public static func == (left: Self, right: Self) -> Bool { left.numbers == right.numbers }

  /// Spelled out, since an app may give these types a description or an `==` of its own.
  var numbers: [Double] {
    let seen = region.map { $0.center.numbers + [$0.span.latitudeDelta, $0.span.longitudeDelta] }
    let from = camera.map { $0.centerCoordinate.numbers + [$0.distance, $0.heading, $0.pitch] }
    return (seen ?? from ?? []) + [followsUserLocation ? 1 : 0]
  }
}

extension CLLocationCoordinate2D {
  var numbers: [Double] { [latitude, longitude] }
}
