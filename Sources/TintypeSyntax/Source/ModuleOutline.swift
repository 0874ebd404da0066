import SwiftSyntax

/// What the rewriting of one file needs to know about all the files of its module.
package struct ModuleOutline: Sendable {
  private static let uiKitClasses: Set<String> = [
    "CAGradientLayer", "CALayer", "CAShapeLayer", "UIActivityIndicatorView", "UIButton", "UICollectionReusableView",
    "UICollectionView", "UICollectionViewCell",
    "UICollectionViewController", "UIControl", "UIHostingController", "UIImageView", "UILabel", "UINavigationBar",
    "UINavigationController", "UIPageControl", "UIProgressView", "UIScrollView", "UISegmentedControl", "UISlider",
    "UIStackView", "UISwitch", "UITabBar", "UITabBarController", "UITableView", "UITableViewCell",
    "UITableViewController", "UITableViewHeaderFooterView", "UITextField", "UITextView", "UIToolbar", "UIView",
    "UIViewController", "UIVisualEffectView", "UIWindow",
  ]
  private static let representableProtocols: Set<String> = ["UIViewRepresentable", "UIViewControllerRepresentable"]

  /// Types are named with those that enclose them, as in `Card.Header`.
  private(set) var representables: Set<String> = []
  /// The types whose properties SwiftUI binds: views, modifiers and styles.
  private(set) var views: Set<String> = []
  /// UIKit's views and controllers, and their subclasses.
  private(set) var uiKitTypes: Set<String> = uiKitClasses
  /// The names of the members that those subclasses add, and of the two by which a view is measured.
  private(set) var overridableNames: Set<String> = ["intrinsicContentSize", "sizeThatFits"]
  /// Each pair of words with a dot between and a capital after it, as in `Field.Coordinator`.
  private(set) var qualifiedNames: Set<String> = []
  /// What the module adds to other types, as in `Date.now`.
  package private(set) var extensionMembers: Set<String> = []

  package init(_ sources: [SwiftSource]) {
    var superclasses: [String: String] = [:]
    var ownMembers: [String: [String]] = [:]
    for type in sources.flatMap(\.types) {
      let path = type.path
      let members = type.members
      ownMembers[path, default: []] += members.filter { !$0.modifierNames.contains("override") }.flatMap(
        \.declaredNames)
      if type.isClass { superclasses[path] = type.inherited.first ?? "" }
      if type.inherited.contains(where: Self.representableProtocols.contains) { representables.insert(path) }
      if type.inherited.contains(where: Self.isViewProtocol) { views.insert(path) }
      if type.isExtension { extensionMembers.formUnion(members.flatMap(\.declaredNames).map { "\(type.name).\($0)" }) }
    }
    for source in sources { noteQualifiedNames(in: source.tokens) }
    noteSubclasses(superclasses)
    overridableNames.formUnion(uiKitTypes.flatMap { ownMembers[$0] ?? [] })
  }

  private static func isViewProtocol(_ name: String) -> Bool {
    ["View", "ViewModifier", "App", "ToolbarContent"].contains(name) || name.hasSuffix("Style")
      || representableProtocols.contains(name)
  }

  private mutating func noteQualifiedNames(in tokens: [TokenSyntax]) {
    for dot in tokens.indices.dropFirst().dropLast() where tokens[dot].tokenKind == .period {
      let member = tokens[dot + 1].text
      if member.first?.isUppercase == true { qualifiedNames.insert(tokens[dot - 1].text + "." + member) }
    }
  }

  /// A superclass is known by its last name only, so every class of that name must be UIKit's.
  private mutating func noteSubclasses(_ superclasses: [String: String]) {
    let namesakes = Dictionary(grouping: superclasses.keys) { String($0.split(separator: ".").last ?? "") }
    var count = 0
    while count < uiKitTypes.count {
      count = uiKitTypes.count
      for (path, superclass) in superclasses
      where (namesakes[superclass] ?? [superclass]).allSatisfy(uiKitTypes.contains) {
        uiKitTypes.insert(path)
      }
    }
  }
}
