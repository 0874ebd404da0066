/// One section of a view, which a container of your own can arrange.
public struct SectionConfiguration: Identifiable {
  fileprivate var subviews: [Subview]

  /// The section's identity among its siblings.
  public let id: Subview.ID

  @MainActor public var header: SubviewsCollection { part(.header) }
  @MainActor public var content: SubviewsCollection { part(.row) }
  @MainActor public var footer: SubviewsCollection { part(.footer) }

  /// The values that the section passes to its container, as its first element has them.
  @MainActor public var containerValues: ContainerValues { subviews[0].containerValues }

  @MainActor private func part(_ role: SectionTraits.Role) -> SubviewsCollection {
    SubviewsCollection(subviews.filter { $0.traits[SectionTraits.self].role == role })
  }
}

/// The sections of a view. Elements between sections make one of their own.
public struct SectionCollection: RandomAccessCollection {
  private var sections: [SectionConfiguration] = []

  fileprivate init() {}

  @MainActor fileprivate init(_ subviews: SubviewsCollection) {
    var current: Place?
    for subview in subviews {
      let section = subview.traits[SectionTraits.self].section
      if sections.isEmpty || section != current { sections.append(SectionConfiguration(subviews: [], id: subview.id)) }
      sections[sections.count - 1].subviews.append(subview)
      current = section
    }
  }

  public var startIndex: Int { 0 }
  public var endIndex: Int { sections.count }

  public subscript(position: Int) -> SectionConfiguration { sections[position] }
}

extension Group {
  /// Creates views from the sections of another.
  @MainActor @preconcurrency
  public init<Base: View, Result: View>(
    sections view: Base, @ViewBuilder transform: @escaping (SectionCollection) -> Result
  )
  where Content == GroupElementsOfContent<Base, Result> {
    self.init(subviews: view) { transform(SectionCollection($0)) }
  }
}

extension ForEach {
  /// Creates a view for each section of another.
  @MainActor @preconcurrency
  public init(sections view: some View, @ViewBuilder content: @escaping (SectionConfiguration) -> Content)
  where Data == SectionCollection, ID == Subview.ID, Content: View {
    self.init(data: SectionCollection(), content: content, identify: \.id)
    lateElements = { Array(SectionCollection(SubviewsCollection(of: view, in: $0))) }
  }
}
