/// Seconds on the picture's clock.
public func CACurrentMediaTime() -> CFTimeInterval { Date().timeIntervalSinceReferenceDate }

extension TimeZone {
  /// Makes GMT the process's time zone, as it is the environment's, for the code that the build plugin writes.
  public static func _useGMT() {
    setenv("TZ", "GMT", 1)
    NSTimeZone.resetSystemTimeZone()
    // `DateFormatter` reads only this.
    NSTimeZone.default = .gmt
  }
}
