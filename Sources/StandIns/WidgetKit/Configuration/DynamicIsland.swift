/// A Live Activity's views around the camera. It compiles, and a preview of it is a placeholder.
public struct DynamicIsland {
  public init<Expanded: View>(
    @DynamicIslandExpandedContentBuilder expanded: @escaping () -> DynamicIslandExpandedContent<Expanded>,
    @ViewBuilder compactLeading: @escaping () -> some View, @ViewBuilder compactTrailing: @escaping () -> some View,
    @ViewBuilder minimal: @escaping () -> some View
  ) {}

  public func widgetURL(_ url: URL?) -> DynamicIsland { self }
  public func keylineTint(_ color: Color?) -> DynamicIsland { self }
  public func contentMargins(_ edges: Edge.Set = .all, _ length: Double, for mode: DynamicIslandMode) -> DynamicIsland {
    self
  }
}

/// One of the island's presentations.
@nonexhaustive public enum DynamicIslandMode: Sendable { case expanded, compactLeading, compactTrailing, minimal }

/// A part of the expanded island.
@nonexhaustive public enum DynamicIslandExpandedRegionPosition: Sendable { case leading, trailing, center, bottom }

/// Where a view goes that is too wide for its part of the island.
@nonexhaustive public enum DynamicIslandExpandedRegionVerticalPlacement: Sendable { case `default`, belowIfTooWide }

/// The view for a part of the expanded island.
public struct DynamicIslandExpandedRegion<Content: View> {
  public init(
    _ position: DynamicIslandExpandedRegionPosition, priority: Double = 0, @ViewBuilder content: () -> Content
  ) {}

  public func contentMargins(_ edges: Edge.Set = .all, _ length: Double) -> Self { self }
}

/// The regions of the expanded island.
public struct DynamicIslandExpandedContent<Content: View> {}

/// Builds the expanded island from the statements of a closure.
@resultBuilder
public struct DynamicIslandExpandedContentBuilder {
  public typealias Regions = DynamicIslandExpandedContent<EmptyView>

  public static func buildExpression(_ region: DynamicIslandExpandedRegion<some View>) -> Regions { Regions() }
  public static func buildExpression(_ content: DynamicIslandExpandedContent<some View>) -> Regions { Regions() }
  public static func buildBlock(_ regions: Regions...) -> Regions { Regions() }
}

extension View {
  /// Places a view in the island, which is not drawn.
  public func dynamicIsland(verticalPlacement: DynamicIslandExpandedRegionVerticalPlacement) -> some View { self }
}
