import Foundation
import TintypeScene

/// An open menu: of a button, of a picker, or of a view that is held.
struct MenuPresentation: Presentation {
  /// Estimated.
  fileprivate static let screenMargin: Double = 8
  private static let rowInset: CGFloat = 16
  private static let leastSourceHeight: Double = 48
  private static let checkWidth: Double = 20

  var name: String = "Menu"
  let content: any View
  /// Whether the view is lifted over a blurred screen, and what is shown in its place.
  var liftsSource: Bool = false
  var preview: (any View)?

  func layer(for occasion: Occasion) -> Layer {
    let look = occasion.look.menus
    let room = occasion.safeArea.outset(by: -Self.screenMargin)
    let width = min(
      room.width, occasion.environment.dynamicTypeSize.isAccessibilitySize ? look.width.accessibility : look.width.usual
    )
    let context = occasion.context.changing { environment in
      environment.common.isElevated = true
      // A menu's icons keep their size, though the bar that holds it has large ones.
      environment.imageScale = .medium
    }
    let shape = RoundedRectangle(cornerRadius: look.cornerRadius)
    let rows = VStack(alignment: .leading, spacing: 0) { self.rows(for: occasion) }.padding(
      .vertical, look.verticalPadding)
    let menu = rows.scrolling(beyond: room.height, width: width).clipShape(shape)
      .background { shape.fill(Material.thick.quiet) }.systemPart()
    let node = context.child(0).node(menu)
    guard liftsSource else {
      let frame = frame(of: node.size(.unspecified), from: occasion.source, covers: look.growsFromSource, in: room)
      return Layer(node: node, frame: frame, underlay: [Layer.shadow(of: shape.outline(in: frame, inset: 0))])
    }
    return lifting(node, for: occasion, in: room, context: context.child(1))
  }

  /// Below its source if there is room, and in line with the side of the source that is nearer the screen's edge.
  private func frame(of size: Size, from label: Rect, covers: Bool, in room: Rect) -> Rect {
    // A bar's button has glass around its label.
    let source = covers ? label.outset(by: max(0, Self.leastSourceHeight - label.height) / 2) : label
    var x = source.midX - size.width / 2
    if abs(source.midX - room.midX) > room.width / 8 {
      x = source.midX < room.midX ? source.x : source.maxX - size.width
    }
    let below = covers ? source.y : source.maxY + Self.screenMargin
    let above = (covers ? source.maxY : source.y - Self.screenMargin) - size.height
    let y = below + size.height <= room.maxY || above < room.y ? below : above
    return Rect(origin: Point(x: x, y: y), size: size).moved(into: room)
  }

  private func lifting(_ menu: Node, for occasion: Occasion, in room: Rect, context: Context) -> Layer {
    let source = occasion.source.outset(by: Self.screenMargin)
    let previewNode = preview.map { context.child(0).node($0) }
    let menuSize = menu.size(.unspecified)
    var size = previewNode?.size(.unspecified) ?? source.size
    size.width = min(size.width, room.width)
    size.height = max(0, min(size.height, room.height - menuSize.height - Self.screenMargin))
    let copy = Color.clear.amending { output, placement in
      let shift = placement.frame.point(at: .center) - source.point(at: .center)
      let map = Transform(tx: placement.snap(shift.x), ty: placement.snap(shift.y))
      output.commands = [.transform(map, occasion.sourceCommands)]
    }
    let card = (previewNode?.asView ?? copy).frame(width: size.width, height: size.height)
      .background(Color(system: .systemBackground)).clipShape(RoundedRectangle(cornerRadius: 13))
    let node = context.child(1).node(
      VStack(alignment: .leading, spacing: Self.screenMargin) {
        card
        menu.asView
      })
    let origin = Point(x: source.midX - size.width / 2, y: source.midY - size.height / 2)
    let frame = Rect(origin: origin, size: node.size(.unspecified)).moved(into: room)
    let blur = DrawCommand.backdrop(Outline(rect: occasion.bounds), sigma: 8, ColorMatrix())
    return Layer(node: node, frame: frame, dimming: 0.2, underlay: [blur])
  }

  private func rows(for occasion: Occasion) -> Modified {
    let look = occasion.look.menus
    let finish: Responder.Action = {
      // It stays for one more pass, in which an `onChange` inside it sees the choice.
      occasion.context.host.schedule(occasion.dismiss)
      occasion.closeOuterMenu?()
    }
    return Modified { context in
      let inner = context.child(0).changing { environment in
        environment[ActionStyle.self] = ActionStyle(finish: finish) { Self.row($0, look: look, in: $1) }
        environment.font = .footnote
        environment.setForeground(Color.secondary)
      }
      let nodes = inner.expand(content)
      let hasChecks = nodes.contains { $0.traits[ItemTraits.self].item?.isChecked != nil }
      var rows: [Node] = []
      var previous: Node?
      for (index, node) in nodes.enumerated() {
        defer { previous = node }
        guard !node.traits[ItemTraits.self].isDivider else { continue }
        let startsSection =
          previous?.traits[ItemTraits.self].isDivider == true
          || previous?.traits[SectionTraits.self].section != node.traits[SectionTraits.self].section
        let own = context.child(1).child(index)
        if !rows.isEmpty { rows += own.child(0).expand(Self.separator(isBetweenSections: startsSection, look: look)) }
        rows += own.child(1).expand(Self.line(node, hasChecks: hasChecks, look: look, in: context.environment))
      }
      return rows
    }
  }

  @ViewBuilder private static func separator(isBetweenSections: Bool, look: Look.Menus) -> some View {
    if look.growsFromSource {
      if isBetweenSections { Color(system: .separator).frame(height: 1).padding(EdgeInsets(across: 24, down: 10)) }
    } else if isBetweenSections {
      Color(light: .black.opacity(0.08), dark: .black.opacity(0.16)).frame(height: 8)
    } else {
      Divider()
    }
  }

  /// An item or a caption, after the column for checks.
  private static func line(_ node: Node, hasChecks: Bool, look: Look.Menus, in environment: EnvironmentValues)
    -> some View
  {
    let item = node.traits[ItemTraits.self].item
    let inset = look.growsFromSource ? rowInset + 8 : rowInset
    return HStack(spacing: 4) {
      if hasChecks {
        Image(systemName: "checkmark").font(.footnote.weight(.semibold)).foregroundStyle(Color.primary)
          .opacity(item?.isChecked == true ? 1 : 0).frame(width: environment.scaled(checkWidth)).accessibilityHidden(
            true)
      }
      node.asView.padding(.vertical, item == nil ? 8 : 0)
    }
    .padding(EdgeInsets(top: 0, leading: hasChecks ? inset - 6 : inset, bottom: 0, trailing: inset))
  }

  private static func row(_ item: ActionItem, look: Look.Menus, in environment: EnvironmentValues) -> some View {
    let hasIcon = !environment.dynamicTypeSize.isAccessibilitySize
    let label = titled(AnyView(item.label)).addingStyle(()) { (_, label: LabelStyleConfiguration) in
      let icon = label.icon.frame(width: environment.scaled(24), height: environment.scaled(20))
      return HStack(spacing: 12) {
        if look.growsFromSource, hasIcon { icon }
        titled(label.title).frame(maxWidth: .infinity, alignment: .leading)
        if !look.growsFromSource, hasIcon { icon }
      }
    }
    return HStack(spacing: 8) {
      label.frame(maxWidth: .infinity, alignment: .leading)
      if item.opensMenu {
        Image(systemName: "chevron.forward").font(.footnote.weight(.semibold)).accessibilityHidden(true)
      }
    }
    .font(.body).foregroundStyle(item.color(usually: Color.primary, in: environment))
    .padding(.vertical, 10).frame(minHeight: look.rowHeight)
  }
}

extension PresentationRequest {
  /// A context menu lifts the whole of a list's row.
  func inRow(_ box: Rect) -> PresentationRequest {
    var request = self
    if (presentation as? MenuPresentation)?.liftsSource == true {
      request.source = box.outset(by: -MenuPresentation.screenMargin)
    }
    return request
  }
}

/// Whether a menu closes after a choice.
@nonexhaustive public enum MenuActionDismissBehavior: Sendable { case automatic, enabled, disabled }

extension View {
  /// Gives the view a menu that a long press opens.
  public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some View {
    holding(MenuPresentation(name: "contextMenu", content: menuItems(), liftsSource: true))
  }

  /// Gives the view a menu that a long press opens, under a preview.
  public func contextMenu(@ViewBuilder menuItems: () -> some View, @ViewBuilder preview: () -> some View) -> some View {
    holding(MenuPresentation(name: "contextMenu", content: menuItems(), liftsSource: true, preview: preview()))
  }

  /// Sets whether the items inside close their menu.
  public func menuActionDismissBehavior(_ behavior: MenuActionDismissBehavior) -> some View {
    changingEnvironment { if behavior == .disabled { $0[ActionStyle.self]?.finish = nil } }
  }

  private func holding(_ menu: MenuPresentation) -> Modified {
    wrapping { node, context in
      guard context.host.isInteractive else { return node }
      let isOpen = context.child(0).state(false)
      return node.responding(to: .longPress, in: context) { isOpen.wrappedValue = true }
        .presenting(menu, while: isOpen, in: context.child(1))
    }
  }
}
