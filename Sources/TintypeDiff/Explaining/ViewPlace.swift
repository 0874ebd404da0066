import TintypeBase
import TintypeScene

/// A view and those around it, which is enough to name it so that its author can find it.
final class ViewPlace {
  /// Kinds that say little about where in the source a view is. Any other ancestor is taken for a team's own.
  private static let stockContainers: Set<String> = [
    "VStack", "HStack", "ZStack", "LazyVStack", "LazyHStack", "LazyVGrid", "LazyHGrid", "Grid", "GridRow", "Group",
    "ForEach", "AnyView", "ScrollView", "List", "Form", "Section", "GeometryReader", "ViewThatFits", "LabeledContent",
    "Label", "TextField", "SecureField", "NavigationStack", "background", "overlay", "mask",
  ]

  let view: ViewRecord
  private let parent: ViewPlace?

  init(root: ViewRecord) {
    view = root
    parent = nil
  }
  init(_ view: ViewRecord, in parent: ViewPlace?) {
    self.view = view
    self.parent = parent
  }

  var children: [ViewPlace] { view.children.map { ViewPlace($0, in: self) } }

  /// Its kind and those around it, less the stock containers.
  var trail: [String] {
    sequence(first: self, next: \.parent).map(\.view.kind).filter { !Self.stockContainers.contains($0) }
  }

  /// `Text "Middle"`, or for a view without a title `RoundedRectangle in NameField "Middle"`.
  var label: String { view.title.isEmpty ? untitledLabel : "\(kind) \(Wording.quoted(view.title))" }

  /// The label that holds when the title is what changed.
  var untitledLabel: String {
    let owner = owner
    let place = owner.map { " in \($0.kind)" } ?? ""
    if view.title.isEmpty, let inner = Self.firstTitle(in: view).map({ Wording.quoted($0) }) {
      // The outermost of a team's views is the one under test, and needs nothing to tell it from others.
      if !Self.stockContainers.contains(view.kind) { return owner == nil ? kind : "\(kind) \(inner)" }
      return "\(kind) around \(inner)\(place)"
    }
    let name = (parent?.view.kind == "background" ? "background " : "") + kind + place
    guard view.title.isEmpty, let holder = sequence(first: self, next: \.parent).first(where: \.hasTitle),
      let title = Self.firstTitle(in: holder.view).map({ Wording.quoted($0) })
    else { return name }
    guard let owner, Self.firstTitle(in: owner.view) == Self.firstTitle(in: holder.view) else {
      return "\(name) near \(title)"
    }
    return owner.owner == nil ? name : "\(name) \(title)"
  }

  /// Whether it is part of a background or an overlay, and so takes its size from another view.
  var isDecoration: Bool { sequence(first: self, next: \.parent).contains { $0.view.isLayer } }

  private var hasTitle: Bool { Self.firstTitle(in: view) != nil }

  /// The nearest view of a team's own around this one. A leaf, such as a text with a background, is not one.
  private var owner: ViewPlace? {
    sequence(first: self, next: \.parent).dropFirst().first {
      !Self.stockContainers.contains($0.view.kind) && !$0.view.children.allSatisfy(\.isLayer)
    }
  }

  /// The deepest view whose frame holds all the areas.
  func innermost(around areas: [Rect]) -> ViewPlace {
    let all = areas.reduce(Rect.zero) { $1.union($0) }
    let inner = children.last {
      let frame = $0.view.frame.outset(by: 1)
      return frame.x <= all.x && frame.y <= all.y && frame.maxX >= all.maxX && frame.maxY >= all.maxY
    }
    return inner?.innermost(around: areas) ?? self
  }

  private var kind: String { Wording.printable(view.kind) }

  static func firstTitle(in view: ViewRecord) -> String? {
    guard !view.isMasked else { return nil }
    guard view.title.isEmpty else { return view.title }
    for child in view.children {
      if let title = firstTitle(in: child) { return title }
    }
    return nil
  }
}

extension ViewRecord {
  /// Whether it stands for a modifier's content, such as `background` or `overlay`, and not for a type.
  var isLayer: Bool { kind.first?.isLowercase ?? false }
}
