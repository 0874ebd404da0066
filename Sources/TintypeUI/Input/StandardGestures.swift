import Foundation

/// One or more taps.
public struct TapGesture: Gesture {
  public typealias Value = Void

  public let _erased: AnyGesture<Void>

  public init(count: Int = 1) {
    _erased = AnyGesture { $0.interaction == .tap(count: count) ? Recognition(value: ()) : nil }
  }
}

/// A touch that is held.
public struct LongPressGesture: Gesture {
  public typealias Value = Bool

  public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {}

  public var _erased: AnyGesture<Bool> { AnyGesture { $0.interaction == .longPress ? Recognition(value: true) : nil } }
}

/// A pinch.
public struct MagnificationGesture: Gesture {
  public typealias Value = CGFloat

  public init(minimumScaleDelta: CGFloat = 0.01) {}
}

/// A touch that moves.
public struct DragGesture: Gesture {
  /// Where the touch is, and where it began.
  public struct Value: Equatable, Sendable {
    public var time: Date
    public var location: CGPoint
    public var startLocation: CGPoint
    public var translation: CGSize
    public var velocity: CGSize
    public var predictedEndLocation: CGPoint
    public var predictedEndTranslation: CGSize
  }

  /// How far a swipe goes, in points. It takes a quarter of a second.
  private static let swipeLength: CGFloat = 200

  private let minimumDistance: CGFloat
  private let space: CoordinateSpace

  public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {
    self.minimumDistance = minimumDistance
    space = coordinateSpace
  }

  public var _erased: AnyGesture<Value> {
    AnyGesture { touch in
      guard let move = translation(of: touch) else { return nil }
      let start = touch.center(in: space)
      let coasted = CGSize(width: 2 * move.width, height: 2 * move.height)
      let value = Value(
        time: Date(), location: CGPoint(x: start.x + move.width, y: start.y + move.height), startLocation: start,
        translation: move, velocity: CGSize(width: 4 * move.width, height: 4 * move.height),
        predictedEndLocation: CGPoint(x: start.x + coasted.width, y: start.y + coasted.height),
        predictedEndTranslation: coasted)
      return Recognition(value: value)
    }
  }

  private func translation(of touch: Touch) -> CGSize? {
    let forwards = touch.isRightToLeft ? -Self.swipeLength : Self.swipeLength
    return switch touch.interaction {
    case .swipe(.up): CGSize(width: 0, height: -Self.swipeLength)
    case .swipe(.down): CGSize(width: 0, height: Self.swipeLength)
    case .swipe(.leading): CGSize(width: -forwards, height: 0)
    case .swipe(.trailing): CGSize(width: forwards, height: 0)
    case .tap, .longPress: minimumDistance > 0 ? nil : .zero
    default: nil
    }
  }
}

/// A tap, with its place.
public struct SpatialTapGesture: Gesture {
  /// Where the tap is.
  public struct Value: Equatable, Sendable {
    public var location: CGPoint
  }

  public let _erased: AnyGesture<Value>

  public init(count: Int = 1, coordinateSpace: CoordinateSpace = .local) {
    _erased = AnyGesture { touch in
      guard touch.interaction == .tap(count: count) else { return nil }
      return Recognition(value: Value(location: touch.center(in: coordinateSpace)))
    }
  }
}

/// A pinch, with its place.
public struct MagnifyGesture: Gesture {
  /// How far the pinch has gone.
  public struct Value: Equatable, Sendable {
    public var magnification: CGFloat
    public var velocity: CGFloat
    public var startAnchor: UnitPoint
    public var startLocation: CGPoint
  }

  public init(minimumScaleDelta: CGFloat = 0.01) {}
}

/// A twist.
public struct RotationGesture: Gesture {
  public typealias Value = Angle

  public init(minimumAngleDelta: Angle = .degrees(1)) {}
}

/// A twist, with its place.
public struct RotateGesture: Gesture {
  /// How far the twist has gone.
  public struct Value: Equatable, Sendable {
    public var rotation: Angle
    public var startAnchor: UnitPoint
  }

  public init(minimumAngleDelta: Angle = .degrees(1)) {}
}
