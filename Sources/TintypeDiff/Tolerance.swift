/// How much two pictures may differ and still match.
///
/// A pixel that differs is let through if it is in an ignored area, within `channelDelta`, within `threshold` or taken
/// for anti-aliasing. The pictures match if no more than `maxPixels`, or `maxShare` of the whole, remain. Pictures of
/// different sizes never match. What a tolerance lets through still shows in the report.
public struct Tolerance: Hashable, Sendable {
  /// A rectangle in points, from the picture's top left corner.
  public struct Area: Hashable, Sendable {
    /// The left edge.
    public var x: Double
    /// The top edge.
    public var y: Double
    /// The width, above 0.
    public var width: Double
    /// The height, above 0.
    public var height: Double

    /// Creates an area.
    public init(x: Double, y: Double, width: Double, height: Double) {
      self.x = x
      self.y = y
      self.width = width
      self.height = height
    }
  }

  /// Accepts only identical pixels.
  public static let exact: Tolerance = Tolerance()

  /// The largest change in any one channel, from 0 to 255, that counts as unchanged.
  public var channelDelta: Int
  /// The largest perceived change, from 0 to 1, that counts as unchanged. It is pixelmatch's YIQ measure.
  public var threshold: Double?
  /// Whether pixels that only soften an edge count as unchanged.
  public var ignoresAntialiasing: Bool
  /// How many changed pixels are accepted.
  public var maxPixels: Int
  /// What share of the picture, from 0 to 1, may change. Of this and `maxPixels`, the looser applies.
  public var maxShare: Double
  /// Areas that are not compared. To follow a view across the matrix, use `snapshotMask()` instead.
  public var ignoredAreas: [Area]

  /// Creates a tolerance that, by default, accepts only identical pixels.
  public init(
    channelDelta: Int = 0, threshold: Double? = nil, ignoresAntialiasing: Bool = false, maxPixels: Int = 0,
    maxShare: Double = 0, ignoredAreas: [Area] = []
  ) {
    self.channelDelta = channelDelta
    self.threshold = threshold
    self.ignoresAntialiasing = ignoresAntialiasing
    self.maxPixels = maxPixels
    self.maxShare = maxShare
    self.ignoredAreas = ignoredAreas
  }

  /// Which value is out of range, if any is.
  package var problem: String? {
    if !(0...255).contains(channelDelta) { return "The channel delta must be from 0 to 255, not \(channelDelta)." }
    if let threshold, !(0...1).contains(threshold) { return "The threshold must be from 0 to 1, not \(threshold)." }
    if maxPixels < 0 { return "The number of pixels that may change must be 0 or more, not \(maxPixels)." }
    if !(0...1).contains(maxShare) {
      return "The share of pixels that may change must be from 0 to 1, not \(maxShare)."
    }
    return ignoredAreas.first { !($0.x.isFinite && $0.y.isFinite && $0.width > 0 && $0.height > 0) }.map {
      "An ignored area needs a finite origin and a positive size, not \($0.x), \($0.y), \($0.width), \($0.height)."
    }
  }
}
