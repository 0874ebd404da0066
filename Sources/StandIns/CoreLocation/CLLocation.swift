@_exported import Foundation
import TintypeBase

public typealias CLLocationDegrees = Double
public typealias CLLocationDistance = Double
public typealias CLLocationAccuracy = Double
public typealias CLLocationDirection = Double
public typealias CLLocationSpeed = Double

/// A latitude and a longitude. As on iOS it is not `Equatable`, since apps add that themselves.
public struct CLLocationCoordinate2D: Sendable {
  public var latitude: CLLocationDegrees
  public var longitude: CLLocationDegrees

  public init() { self.init(latitude: 0, longitude: 0) }

  public init(latitude: CLLocationDegrees, longitude: CLLocationDegrees) {
    self.latitude = latitude
    self.longitude = longitude
  }
}

public let kCLLocationCoordinate2DInvalid: CLLocationCoordinate2D = .init(latitude: -180, longitude: -180)

public func CLLocationCoordinate2DMake(_ latitude: Double, _ longitude: Double) -> CLLocationCoordinate2D {
  CLLocationCoordinate2D(latitude: latitude, longitude: longitude)
}

public func CLLocationCoordinate2DIsValid(_ coordinate: CLLocationCoordinate2D) -> Bool {
  abs(coordinate.latitude) <= 90 && abs(coordinate.longitude) <= 180
}

/// A place at a time.
open class CLLocation: NSObject, @unchecked Sendable {
  public let coordinate: CLLocationCoordinate2D
  public let altitude: CLLocationDistance
  public let horizontalAccuracy: CLLocationAccuracy
  public let verticalAccuracy: CLLocationAccuracy
  public let course: CLLocationDirection
  public let speed: CLLocationSpeed
  public let timestamp: Date

  public init(
    coordinate: CLLocationCoordinate2D, altitude: CLLocationDistance, horizontalAccuracy: CLLocationAccuracy,
    verticalAccuracy: CLLocationAccuracy, course: CLLocationDirection = -1, speed: CLLocationSpeed = -1, timestamp: Date
  ) {
    self.coordinate = coordinate
    self.altitude = altitude
    self.horizontalAccuracy = horizontalAccuracy
    self.verticalAccuracy = verticalAccuracy
    self.course = course
    self.speed = speed
    self.timestamp = timestamp
  }

  public convenience init(latitude: CLLocationDegrees, longitude: CLLocationDegrees) {
    self.init(
      coordinate: CLLocationCoordinate2D(latitude: latitude, longitude: longitude), altitude: 0, horizontalAccuracy: 0,
      verticalAccuracy: -1, timestamp: Date())
  }

  public override convenience init() { self.init(latitude: 0, longitude: 0) }

  /// The metres to another place over the WGS 84 ellipsoid, by Lambert's formula. Altitude plays no part.
  public func distance(from other: CLLocation) -> CLLocationDistance {
    let first = Ellipsoid.reducedLatitude(coordinate.latitude)
    let second = Ellipsoid.reducedLatitude(other.coordinate.latitude)
    let middle = PortableMath.sinCos((first + second) / 2)
    let half = PortableMath.sinCos((second - first) / 2)
    let across = PortableMath.sinCos((other.coordinate.longitude - coordinate.longitude) * .pi / 360).sin
    let cosines = PortableMath.sinCos(first).cos * PortableMath.sinCos(second).cos
    let haversine: Double = min(1, half.sin * half.sin + cosines * across * across)
    guard haversine > 0 else { return 0 }
    let angle = 2 * PortableMath.atan2(haversine.squareRoot(), (1 - haversine).squareRoot())
    let sine = PortableMath.sinCos(angle).sin
    let polar: Double = middle.sin * half.cos
    let equatorial: Double = middle.cos * half.sin
    let x: Double = haversine < 1 ? (angle - sine) * polar * polar / (1 - haversine) : 0
    let y: Double = (angle + sine) * equatorial * equatorial / haversine
    return Ellipsoid.radius * (angle - Ellipsoid.flattening / 2 * (x + y))
  }
}

/// WGS 84.
private enum Ellipsoid {
  static let radius: Double = 6_378_137
  static let flattening: Double = 1 / 298.257_223_563

  static func reducedLatitude(_ degrees: Double) -> Double {
    let latitude = PortableMath.sinCos(degrees * .pi / 180)
    return PortableMath.atan2((1 - flattening) * latitude.sin, latitude.cos)
  }
}
