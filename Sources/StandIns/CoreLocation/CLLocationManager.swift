import Foundation
import TintypeUI

public let kCLLocationAccuracyBestForNavigation: CLLocationAccuracy = -2
public let kCLLocationAccuracyBest: CLLocationAccuracy = -1
public let kCLLocationAccuracyNearestTenMeters: CLLocationAccuracy = 10
public let kCLLocationAccuracyHundredMeters: CLLocationAccuracy = 100
public let kCLLocationAccuracyKilometer: CLLocationAccuracy = 1000
public let kCLLocationAccuracyThreeKilometers: CLLocationAccuracy = 3000
public let kCLDistanceFilterNone: CLLocationDistance = -1

/// Whether an app may know where it is.
public enum CLAuthorizationStatus: Int32, Sendable {
  case notDetermined, restricted, denied, authorizedAlways, authorizedWhenInUse
}

/// What a location manager would tell. It is never called.
public protocol CLLocationManagerDelegate: AnyObject {}

/// A manager whose request for permission is never answered, so that it has no location.
open class CLLocationManager: NSObject {
  public weak var delegate: (any CLLocationManagerDelegate)?
  public var desiredAccuracy: CLLocationAccuracy = kCLLocationAccuracyBest
  public var distanceFilter: CLLocationDistance = kCLDistanceFilterNone
  public var allowsBackgroundLocationUpdates: Bool = false
  public var pausesLocationUpdatesAutomatically: Bool = true

  public override init() {}

  public var authorizationStatus: CLAuthorizationStatus { .notDetermined }

  public var location: CLLocation? {
    reportNoLocation()
    return nil
  }

  public static func authorizationStatus() -> CLAuthorizationStatus { .notDetermined }
  public static func locationServicesEnabled() -> Bool { true }

  public func requestWhenInUseAuthorization() { reportNoLocation() }
  public func requestAlwaysAuthorization() { reportNoLocation() }
  public func requestLocation() { reportNoLocation() }
  public func startUpdatingLocation() { reportNoLocation() }
  public func startMonitoringSignificantLocationChanges() { reportNoLocation() }
  public func stopUpdatingLocation() {}
  public func stopMonitoringSignificantLocationChanges() {}

  private func reportNoLocation() {
    EnvironmentValues.report("CLLocationManager", "is never given permission, and so has no location.")
  }
}
