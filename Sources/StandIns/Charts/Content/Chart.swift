/// A view that plots marks, with axes and a legend.
public struct Chart<Content: ChartContent>: View {
  private let content: Content

  public init(@ChartContentBuilder content: () -> Content) { self.content = content() }

  /// Creates a chart with marks for each identifiable element.
  public init<Data: RandomAccessCollection, C: ChartContent>(
    _ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> C
  ) where Content == ForEach<Data, Data.Element.ID, C>, Data.Element: Identifiable {
    self.content = ForEach(over: data, id: { $0.id }, content: content)
  }

  /// Creates a chart with marks for each element that a key path identifies.
  public init<Data: RandomAccessCollection, ID: Hashable, C: ChartContent>(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ChartContentBuilder content: @escaping (Data.Element) -> C
  ) where Content == ForEach<Data, ID, C> {
    self.content = ForEach(over: data, id: { $0[keyPath: id] }, content: content)
  }

  public var body: some View {
    Freeform("Chart") { parts in ChartLayout(marks: MarkCollector(parts).marks(of: content), parts: parts) }.body
  }
}

/// The area in which marks are drawn, as `chartPlotStyle` is given it.
public struct ChartPlotContent: View {
  let plot: Freeform

  public var body: some View { plot.body }
}
