import TintypeScene

/// A view's record, with what it inherits from the views around it.
struct ListedView: Sendable {
  /// What finds the same view in another variant, though the layout around it may have changed.
  struct Identity: Hashable, Sendable {
    var kind: String
    var title: String
    var occurrence: Int
  }

  var record: ViewRecord
  var index: Int
  /// The indices of the views around it, from the root.
  var ancestors: [Int] = []
  var identity: Identity
  /// Those that its own modifiers give it.
  var traits: Semantics.Traits
  /// Its own and those of the views around it.
  var surroundingTraits: Semantics.Traits = []
  var isDrawn: Bool = true
  var isHiddenFromVoiceOver: Bool = false
  var isInSystemPart: Bool = false
  var isOnStockPlate: Bool = false
  var isInBackground: Bool = false
  /// The tags of the scroll views around it, from the outermost.
  var scrollers: [Int] = []
  var waivers: [AccessibilityRule: String] = [:]

  var isControl: Bool { traits.isControl }
  var touchArea: Rect { record.facts.touchArea ?? record.frame }

  /// `Text "Save"`.
  var description: String {
    var title = record.title
    for case .label(let label) in record.semantics where record.title.isEmpty { title = label }
    if title.count > 60 { title = title.prefix(59) + "…" }
    return title.isEmpty ? record.kind : "\(record.kind) \(title.quoted)"
  }

  func contains(_ other: ListedView) -> Bool {
    other.ancestors.count > ancestors.count && other.ancestors[ancestors.count] == index
  }
}

/// The views of a tree, depth first.
struct ViewList: Sendable {
  private(set) var all: [ListedView] = []
  /// Those that are drawn, and not behind a modal view.
  private(set) var inUse: [ListedView] = []
  private var counts: [ListedView.Identity: Int] = [:]

  init(_ root: ViewRecord) {
    add(root, inside: nil)
    let hasModal = all.contains { $0.traits.contains(.modal) && !$0.isHiddenFromVoiceOver }
    inUse = all.filter { $0.isDrawn && (!hasModal || $0.surroundingTraits.contains(.modal)) }
  }

  private mutating func add(_ record: ViewRecord, inside parent: ListedView?) {
    var identity = ListedView.Identity(kind: record.kind, title: record.title, occurrence: 0)
    counts[identity, default: 0] += 1
    identity.occurrence = counts[identity, default: 0]
    var view = parent ?? ListedView(record: record, index: 0, identity: identity, traits: [])
    if let parent {
      view.ancestors.append(parent.index)
      if parent.record.facts.isScrollView, let tag = parent.record.facts.tag { view.scrollers.append(tag) }
    }
    view.record = record
    view.index = all.count
    view.identity = identity
    view.traits = record.ownTraits
    view.surroundingTraits.formUnion(view.traits)
    view.waivers.merge(record.facts.waivers) { _, inner in inner }
    if record.facts.isInvisible || record.facts.isCovered { view.isDrawn = false }
    if record.facts.isCovered || record.semantics.contains(.hidden(true)) { view.isHiddenFromVoiceOver = true }
    if record.facts.isSystemPart { view.isInSystemPart = true }
    if record.facts.hasStockPlate { view.isOnStockPlate = true }
    if record.origin == .stock(.background) { view.isInBackground = true }
    all.append(view)
    for child in record.children { add(child, inside: view) }
  }
}

extension ViewRecord {
  fileprivate var ownTraits: Semantics.Traits {
    semantics.reduce([]) { traits, semantics in
      switch semantics {
      case .addTraits(let added): traits.union(added)
      case .representation(let records): records.reduce(traits) { $0.union($1.ownTraits) }
      default: traits
      }
    }
  }
}
