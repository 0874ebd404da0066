import Foundation

/// An alignment guide of your own.
public protocol AlignmentID {
  /// Where the guide lies in a view that does not set it.
  static func defaultValue(in context: ViewDimensions) -> CGFloat
}

/// A guide along one axis.
struct AlignmentKey: Equatable, @unchecked Sendable {
  enum Start: AlignmentID { static func defaultValue(in context: ViewDimensions) -> CGFloat { 0 } }
  enum FirstBaseline: AlignmentID { static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height } }
  enum LastBaseline: AlignmentID { static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height } }
  /// Halfway up the capitals of the first line, where a label lines its icon up with its title.
  enum FirstLineMiddle: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height / 2 }
  }

  let id: any AlignmentID.Type
  let axis: Axis
  /// For a built-in guide, how far along the view it lies by default.
  let fraction: Double?

  init(_ id: any AlignmentID.Type = Start.self, axis: Axis, fraction: Double? = nil) {
    self.id = id
    self.axis = axis
    self.fraction = fraction
  }

  /// Whether text and symbols set it unasked.
  var isTypographic: Bool { id == FirstBaseline.self || id == LastBaseline.self || id == FirstLineMiddle.self }

  var name: String {
    if id == Start.self {
      return fraction == 0.5
        ? "center" : ["leading", "trailing", "top", "bottom"][Int(axis.rawValue) * 2 + Int(fraction ?? 0)]
    }
    if id == FirstBaseline.self { return "firstTextBaseline" }
    if id == FirstLineMiddle.self { return "firstTextLineCenter" }
    return id == LastBaseline.self ? "lastTextBaseline" : "\(id)"
  }

  static func == (lhs: Self, rhs: Self) -> Bool {
    lhs.id == rhs.id && lhs.axis == rhs.axis && lhs.fraction == rhs.fraction
  }

  /// The guide of a container whose children set it to these values.
  func combine(_ values: [Double]) -> Double? {
    if id == FirstBaseline.self || id == FirstLineMiddle.self { return values.min() }
    if id == LastBaseline.self { return values.max() }
    return values.isEmpty ? nil : values.reduce(0, +) / Double(values.count)
  }

  /// Where the guide lies in an empty box.
  func value(in box: Size) -> Double {
    guard let fraction else { return id.defaultValue(in: ViewDimensions(box: box)) }
    return fraction == 0 ? 0 : box[axis] * fraction
  }
}

/// A position across a view.
public struct HorizontalAlignment: Equatable, Sendable {
  let key: AlignmentKey

  /// Creates an alignment from a guide of your own.
  public init(_ id: any AlignmentID.Type) { key = AlignmentKey(id, axis: .horizontal) }
  init(key: AlignmentKey) { self.key = key }
  private init(fraction: Double) { key = AlignmentKey(axis: .horizontal, fraction: fraction) }

  public static let leading: HorizontalAlignment = HorizontalAlignment(fraction: 0)
  public static let center: HorizontalAlignment = HorizontalAlignment(fraction: 0.5)
  public static let trailing: HorizontalAlignment = HorizontalAlignment(fraction: 1)
}

/// A position down a view.
public struct VerticalAlignment: Equatable, Sendable {
  let key: AlignmentKey

  /// Creates an alignment from a guide of your own.
  public init(_ id: any AlignmentID.Type) { key = AlignmentKey(id, axis: .vertical) }
  init(key: AlignmentKey) { self.key = key }

  private init(_ id: any AlignmentID.Type = AlignmentKey.Start.self, fraction: Double) {
    key = AlignmentKey(id, axis: .vertical, fraction: fraction)
  }

  public static let top: VerticalAlignment = VerticalAlignment(fraction: 0)
  public static let center: VerticalAlignment = VerticalAlignment(fraction: 0.5)
  public static let bottom: VerticalAlignment = VerticalAlignment(fraction: 1)
  public static let firstTextBaseline: VerticalAlignment = Self(AlignmentKey.FirstBaseline.self, fraction: 1)
  public static let lastTextBaseline: VerticalAlignment = Self(AlignmentKey.LastBaseline.self, fraction: 1)
  static let firstLineMiddle: VerticalAlignment = Self(AlignmentKey.FirstLineMiddle.self, fraction: 0.5)
}

/// A position in both axes.
public struct Alignment: Equatable, Sendable {
  public var horizontal: HorizontalAlignment
  public var vertical: VerticalAlignment

  public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
    self.horizontal = horizontal
    self.vertical = vertical
  }

  public static let topLeading: Alignment = Self(horizontal: .leading, vertical: .top)
  public static let top: Alignment = Self(horizontal: .center, vertical: .top)
  public static let topTrailing: Alignment = Self(horizontal: .trailing, vertical: .top)
  public static let leading: Alignment = Self(horizontal: .leading, vertical: .center)
  public static let center: Alignment = Self(horizontal: .center, vertical: .center)
  public static let trailing: Alignment = Self(horizontal: .trailing, vertical: .center)
  public static let bottomLeading: Alignment = Self(horizontal: .leading, vertical: .bottom)
  public static let bottom: Alignment = Self(horizontal: .center, vertical: .bottom)
  public static let bottomTrailing: Alignment = Self(horizontal: .trailing, vertical: .bottom)
  public static let leadingFirstTextBaseline: Alignment = Self(horizontal: .leading, vertical: .firstTextBaseline)
  public static let centerFirstTextBaseline: Alignment = Self(horizontal: .center, vertical: .firstTextBaseline)
  public static let trailingFirstTextBaseline: Alignment = Self(horizontal: .trailing, vertical: .firstTextBaseline)
  public static let leadingLastTextBaseline: Alignment = Self(horizontal: .leading, vertical: .lastTextBaseline)
  public static let centerLastTextBaseline: Alignment = Self(horizontal: .center, vertical: .lastTextBaseline)
  public static let trailingLastTextBaseline: Alignment = Self(horizontal: .trailing, vertical: .lastTextBaseline)

  /// The guide that a stack along `axis` lines its children up on.
  func key(across axis: Axis) -> AlignmentKey { axis == .horizontal ? vertical.key : horizontal.key }

  var name: String {
    let parts = [vertical.key.name, horizontal.key.name].filter { $0 != "center" }
    return parts.isEmpty ? "center" : parts.joined(separator: " ")
  }
}
