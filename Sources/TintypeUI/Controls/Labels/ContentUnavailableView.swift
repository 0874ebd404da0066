/// A symbol, a title and a description, for a screen with nothing to show.
public struct ContentUnavailableView<Label: View, Description: View, Actions: View>: View {
  private let label: Label
  private let description: Description
  private let actions: Actions

  public init(
    @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description = { EmptyView() },
    @ViewBuilder actions: () -> Actions = { EmptyView() }
  ) {
    self.label = label()
    self.description = description()
    self.actions = actions()
  }

  public init(_ title: LocalizedStringKey, systemImage name: String, description: Text? = nil)
  where Label == TintypeUI.Label<Text, Image>, Description == Text?, Actions == EmptyView {
    self.init(label: { Label(title, systemImage: name) }, description: { description })
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage name: String, description: Text? = nil)
  where Label == TintypeUI.Label<Text, Image>, Description == Text?, Actions == EmptyView {
    self.init(label: { Label(title, systemImage: name) }, description: { description })
  }

  public var body: some View {
    withEnvironment { environment in
      let across: CGFloat = environment.dynamicTypeSize.isAccessibilitySize ? 16 : 32
      column.padding(EdgeInsets(across: across, down: 16))
        .frame(maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
    }
  }

  /// Measured from simulator snapshots of both looks, from the medium text size to the largest.
  private var column: some View {
    VStack(spacing: 10 / 3) {
      label.addingStyle(()) { (_, label: LabelStyleConfiguration) in
        VStack(spacing: 44 / 3) {
          withEnvironment { label.icon.font(.system(size: $0.scaled(48, as: .title2))).foregroundStyle(.secondary) }
          label.title.font(.title2.bold())
        }
      }
      description.font(.subheadline).changingEnvironment { if !$0.hasChosenForeground { $0.muteForeground() } }
        .padding(.bottom, 26 / 3)
      // The room for the actions is kept even when there are none, unless there is no description either.
      VStack(spacing: 14) { actions.frame(minHeight: 28) }.font(.subheadline).controlSize(.small)
        .wrapping { node, context in
          let isBare = node.size(.unspecified).height == 0 && context.child(0).expand(description).isEmpty
          return context.child(1).node(node.asView.padding(.top, isBare ? 0 : 8))
        }
    }
    .fixedSize(horizontal: false, vertical: true)
    .multilineTextAlignment(.center)
  }
}

extension ContentUnavailableView
where Label == TintypeUI.Label<Text, Image>, Description == Text?, Actions == EmptyView {
  /// Says that a search found nothing.
  public static var search: Self { searchFailure("No Results") }

  /// Says that a search for a text found nothing.
  public static func search(text: String) -> Self { text.isEmpty ? search : searchFailure("No Results for “\(text)”") }

  private static func searchFailure(_ title: LocalizedStringKey) -> Self {
    Self(title, systemImage: "magnifyingglass", description: Text("Check the spelling or try a new search."))
  }
}
