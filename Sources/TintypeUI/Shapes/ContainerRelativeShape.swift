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

/// A rectangle, or the container's shape where it covers the whole container, as in Apple's Backyard Birds.
private struct Cover: Shape {
  func path(in rect: CGRect) -> Path {
    guard let frame = ContainerRelativeShape.container.get()?.frame else { return Path(rect) }
    // The container's frame is rounded to pixels.
    let isWhole = abs(frame.width - rect.width) <= 1 && abs(frame.height - rect.height) <= 1
    return isWhole ? ContainerRelativeShape().path(in: rect) : Path(rect)
  }
}

/// What a style that is given no shape is painted in.
@MainActor func covering(with style: some ShapeStyle) -> some View {
  withEnvironment { environment in
    if environment[ContainerShape.self] == nil { Rectangle().fill(style) } else { Cover().fill(style) }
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
