import Foundation

/// Which gestures are recognised.
@nonexhaustive public enum GestureMask: Sendable { case none, gesture, subviews, all }

/// What a content shape is for.
public struct ContentShapeKinds: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let interaction: Self = Self(rawValue: 1)
  public static let dragPreview: Self = Self(rawValue: 2)
  public static let contextMenuPreview: Self = Self(rawValue: 4)
  public static let hoverEffect: Self = Self(rawValue: 8)
  public static let accessibility: Self = Self(rawValue: 16)
}

/// What a pointer does to a view.
@nonexhaustive public enum HoverEffect: Sendable { case automatic, highlight, lift }

/// Attaching gestures. Each takes SwiftUI's arguments and means the same.
extension View {
  private func recognizing<Value>(_ gesture: AnyGesture<Value>, _ priority: Responder.Priority, mask: GestureMask)
    -> Modified
  {
    allowsHitTesting(mask == .all || mask == .subviews).wrapping { node, context in
      guard mask == .all || mask == .gesture else { return node }
      return node.responding(in: context, priority: priority) { interaction, frame in
        let isRightToLeft = context.environment.isRightToLeft
        let touch = Touch(interaction: interaction, frame: frame.cgRect, isRightToLeft: isRightToLeft)
        guard let found = gesture.recognize(touch) else { return nil }
        return { for action in found.changes + found.endings { action() } }
      }
    }
  }

  public func gesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
    recognizing(gesture._erased, .normal, mask: mask)
  }

  public func gesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
    self.gesture(gesture, including: isEnabled ? .all : .subviews)
  }

  public func simultaneousGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
    recognizing(gesture._erased, .simultaneous, mask: mask)
  }

  public func simultaneousGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
    simultaneousGesture(gesture, including: isEnabled ? .all : .subviews)
  }

  public func highPriorityGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
    recognizing(gesture._erased, .high, mask: mask)
  }

  public func highPriorityGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
    highPriorityGesture(gesture, including: isEnabled ? .all : .subviews)
  }

  public func _onButtonGesture(pressing: ((Bool) -> Void)? = nil, perform action: @escaping () -> Void) -> some View {
    responding { action() }
  }

  public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
    responding(to: .tap(count: count)) { action() }
  }

  @_disfavoredOverload
  public func onTapGesture(
    count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform: @escaping (CGPoint) -> Void
  ) -> some View {
    gesture(SpatialTapGesture(count: count, coordinateSpace: coordinateSpace).onEnded { perform($0.location) })
  }

  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, perform action: @escaping () -> Void,
    onPressingChanged: ((Bool) -> Void)? = nil
  ) -> some View {
    responding(to: .longPress) {
      onPressingChanged?(true)
      onPressingChanged?(false)
      action()
    }
  }

  @_disfavoredOverload
  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, pressing: ((Bool) -> Void)?,
    perform action: @escaping () -> Void
  ) -> some View {
    onLongPressGesture(perform: action, onPressingChanged: pressing)
  }
}

/// These change nothing in a still picture.
extension View {
  public func contentShape(_ shape: some Shape, eoFill: Bool = false) -> some View { self }
  public func contentShape(_ kind: ContentShapeKinds, _ shape: some Shape, eoFill: Bool = false) -> some View { self }
  public func hoverEffect(_ effect: HoverEffect = .automatic, isEnabled: Bool = true) -> some View { self }
  public func onHover(perform action: @escaping (Bool) -> Void) -> some View { self }
}
