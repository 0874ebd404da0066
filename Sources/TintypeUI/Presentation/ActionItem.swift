import TintypeScene

/// A control in a menu, a dialog or a row's swipe actions, where the system draws it and no style applies.
struct ActionItem {
  var label: any View
  var role: ButtonRole?
  /// Nil for an item that is never checked.
  var isChecked: Bool?
  var opensMenu: Bool = false
  var action: Responder.Action
}

/// How the enclosing menu, dialog or row draws its items.
struct ActionStyle: EnvironmentKey {
  static var defaultValue: ActionStyle? { nil }

  /// Runs after an item's action.
  var finish: Responder.Action?
  let dress: @MainActor (ActionItem, EnvironmentValues) -> any View
}

struct ItemTraits: TraitGroup {
  var item: ActionItem?
  var isDivider: Bool = false
}

extension Context {
  /// A control as an item, or nil where it is not in anything that has items.
  func item(_ item: ActionItem) -> Node? {
    guard let style = environment[ActionStyle.self] else { return nil }
    let inner = child(3).changing { environment in
      environment[ActionStyle.self] = nil
      environment.common.text = TextStyling()
      environment.common.paragraph = ParagraphSettings(fonts: environment.common.paragraph.fonts)
    }
    let traits: Semantics.Traits = item.isChecked == true ? [.button, .selected] : .button
    let face = style.dress(item, environment)
    let node = inner.control(.button, traits: traits, stacking: .horizontal) { $0.expand(face) }[0]
    node.traits[ItemTraits.self].item = item
    return node.responding(in: self) {
      item.action()
      if !item.opensMenu { style.finish?() }
    }
  }

  /// What a divider is among items: only a mark.
  var itemDivider: Node? {
    guard environment[ActionStyle.self] != nil else { return nil }
    let mark = stub
    mark.traits[ItemTraits.self].isDivider = true
    return mark
  }
}

extension ActionItem {
  /// The colour of its label.
  @MainActor func color(usually usual: some ShapeStyle, in environment: EnvironmentValues) -> AnyShapeStyle {
    guard environment.isEnabled else { return AnyShapeStyle(environment.disabledLabel) }
    return role == .destructive ? AnyShapeStyle(Color.red) : AnyShapeStyle(usual)
  }
}

extension Node {
  var asView: Modified { Modified { _ in [self] } }
}

extension View {
  /// As tall as its content, up to a height beyond which it scrolls.
  func scrolling(beyond height: Double, width: Double) -> Modified {
    Modified { context in
      let inner = context.child(0).changing { $0[ScrollSettings.self] = ScrollSettings() }
      let content = inner.child(0).node(frame(width: width))
      let scroller = ScrollNode(content, axes: .vertical, kind: "ScrollView", in: inner.child(1))
      let fitted = min(max(0, height), content.size(Proposal(width: width)).height)
      return context.child(1).expand(scroller.asView.frame(width: width, height: fitted))
    }
  }
}
