/// Rows under a header and above a footer.
public struct Section<Parent: View, Content: View, Footer: View>: View {
  private let header: Parent
  private let content: Content
  private let footer: Footer
  private var isExpanded: Binding<Bool>?

  public init(
    @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent, @ViewBuilder footer: () -> Footer
  ) {
    self.header = header()
    self.content = content()
    self.footer = footer()
  }

  public init(header: Parent, footer: Footer, @ViewBuilder content: () -> Content) {
    self.header = header
    self.content = content()
    self.footer = footer
  }

  public var body: some View {
    Splice { context in
      let metrics = context.environment.isInListRow ? ListMetrics(context.environment) : nil
      let roles = SectionTraits.Role.allCases
      return context.fork(count: roles.count) { index, fork in
        var inner = fork.child(index)
        metrics?.style(roles[index], in: &inner.environment)
        let nodes =
          switch roles[index] {
          case .header: inner.expand(branch: heading(metrics).accessibilityAddTraits(metrics == nil ? [] : .isHeader))
          case .row: inner.expand(branch: isExpanded?.wrappedValue == false ? nil : content)
          case .footer: inner.expand(branch: footer)
          }
        for node in nodes {
          node.traits[SectionTraits.self] = SectionTraits(section: context.place, role: roles[index])
        }
        return nodes
      }
    }
  }

  /// In a sidebar, the header of a section that can collapse has a chevron, and takes taps.
  @MainActor private func heading(_ metrics: ListMetrics?) -> Modified {
    guard let isExpanded, metrics?.settings.hasCollapsibleSections == true else {
      return Modified { $0.expand(header) }
    }
    let row = HStack {
      header
      Spacer()
      Image(systemName: isExpanded.wrappedValue ? "chevron.down" : "chevron.forward")
        .font(.footnote.weight(.semibold)).foregroundStyle(.tint).accessibilityHidden(true)
    }
    return row.accessibilityElement(children: .combine).accessibilityAddTraits(.isButton)
      .responding { isExpanded.wrappedValue.toggle() }
  }
}

extension Section where Footer == EmptyView {
  public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) {
    self.init(header: header(), content: content)
  }

  public init(header: Parent, @ViewBuilder content: () -> Content) {
    self.init(header: header, footer: EmptyView(), content: content)
  }

  public init(@ViewBuilder content: () -> Content) where Parent == EmptyView {
    self.init(header: EmptyView(), content: content)
  }

  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) where Parent == Text {
    self.init(header: Text(titleKey), content: content)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) where Parent == Text {
    self.init(header: Text(title), content: content)
  }
}

extension Section where Footer == EmptyView {
  /// Creates a section that shows its rows only while it is expanded.
  public init(isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) {
    self.init(content: content, header: header)
    self.isExpanded = isExpanded
  }

  public init(_ titleKey: LocalizedStringKey, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content)
  where Parent == Text {
    self.init(isExpanded: isExpanded, content: content) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content)
  where Parent == Text {
    self.init(isExpanded: isExpanded, content: content) { Text(title) }
  }
}

extension Section where Parent == EmptyView {
  public init(@ViewBuilder content: () -> Content, @ViewBuilder footer: () -> Footer) {
    self.init(footer: footer(), content: content)
  }

  public init(footer: Footer, @ViewBuilder content: () -> Content) {
    self.init(header: EmptyView(), footer: footer, content: content)
  }
}

struct SectionTraits: TraitGroup {
  enum Role: CaseIterable { case header, row, footer }

  /// Shared by the views of one section.
  var section: Place?
  var role: Role = .row
}
