import Foundation
import TintypeScene

/// The nearest `containerShape`, inset by the distance to its nearest edge. Without one it is a rectangle.
public struct ContainerRelativeShape: InsettableShape {
  /// The container, with its frame in the coordinates of the shape that is being drawn.
  ///
  /// `path(in:)` has no environment, and other shapes call it.
  static let container: TaskLocal<(shape: any InsettableShape, frame: CGRect)?> = TaskLocal(wrappedValue: nil)

  private var amount: CGFloat = 0

  public init() {}

  public var layoutDirectionBehavior: LayoutDirectionBehavior { .fixed }

  public func path(in rect: CGRect) -> Path {
    guard let (shape, frame) = Self.container.get() else { return Rectangle().inset(by: amount).path(in: rect) }
    let gaps = [rect.minX - frame.minX, rect.minY - frame.minY, frame.maxX - rect.maxX, frame.maxY - rect.maxY]
    let gap = max(0, gaps.min() ?? 0)
    // The container's shape may itself be a relative one.
    return Self.container.withValue(nil) { shape.inset(by: gap + amount).path(in: rect.insetBy(dx: -gap, dy: -gap)) }
  }

  public func inset(by amount: CGFloat) -> some InsettableShape {
    var shape = self
    shape.amount += amount
    return shape
  }
}

enum ContainerShape: EnvironmentKey {
  /// The frame is set just before the container's content is placed.
  static var defaultValue: (shape: any InsettableShape, frame: Cell<Rect>)? { nil }
}

extension View {
  /// Sets the shape that a `ContainerRelativeShape` inside follows.
  public func containerShape(_ shape: some InsettableShape) -> some View {
    let frame = Cell(Rect.zero)
    return changingEnvironment { $0[ContainerShape.self] = (shape, frame) }
      .drawing { content, placement, _ in
        frame.value = placement.pixelFrame
        return content.place(placement)
      }
  }
}

extension Shape where Self == ContainerRelativeShape {
  public static var containerRelative: Self { Self() }
}
