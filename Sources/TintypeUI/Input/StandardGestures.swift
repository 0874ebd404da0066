import Foundation

/// One or more taps.
public struct TapGesture: Gesture {
  public typealias Value = Void

  public init(count: Int = 1) {}
}

/// A touch that is held.
public struct LongPressGesture: Gesture {
  public typealias Value = Bool

  public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {}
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

  public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {}
}

/// A tap, with its place.
public struct SpatialTapGesture: Gesture {
  /// Where the tap is.
  public struct Value: Equatable, Sendable {
    public var location: CGPoint
  }

  public init(count: Int = 1, coordinateSpace: CoordinateSpace = .local) {}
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
