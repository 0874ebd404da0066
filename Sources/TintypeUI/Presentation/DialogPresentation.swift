import Foundation
import TintypeScene
import TintypeText

/// An alert or a confirmation dialog. Lengths that are not in the look are estimated.
struct DialogPresentation: Presentation {
  /// Around the title and the message, and between them.
  private typealias TextRoom = (insets: EdgeInsets, gap: CGFloat)

  /// Of an action sheet's heading and buttons, measured from a screenshot.
  private static let actionSheetBaselines: Look.Dialogs.Baselines = (first: 27, message: 22, last: 28)
  private static let screenMargin: Double = 8
  private static let popoverWidth: Double = 260
  private static let actionSheetButtonHeight: CGFloat = 57

  let isAlert: Bool
  let title: Text?
  let message: any View
  let actions: any View

  var name: String { isAlert ? "alert" : "confirmationDialog" }

  private enum Form { case alert, actionSheet, popover }

  /// The actions, in the order in which they are drawn.
  @MainActor
  private struct Controls {
    var fields: [Node] = []
    var buttons: [Node] = []
    var cancel: Node?
  }

  func layer(for occasion: Occasion) -> Layer {
    let look = occasion.look.dialogs
    var form = Form.alert
    if !isAlert { form = look.hasCapsules || occasion.environment.isPad ? .popover : .actionSheet }
    let context = occasion.context.changing { [form] environment in
      environment.common.isElevated = true
      environment.common.text = TextStyling()
      environment.common.paragraph = ParagraphSettings(fonts: environment.common.paragraph.fonts)
      environment.common.foreground = nil
      environment.isEnabled = true
      // Measured: an action sheet's text does not shrink.
      if form == .actionSheet { environment.dynamicTypeSize = max(environment.dynamicTypeSize, .large) }
    }
    let controls = controls(form, for: occasion, in: context.child(0))
    let room = occasion.safeArea.outset(by: -Self.screenMargin)
    let isLarge = context.environment.dynamicTypeSize.isAccessibilitySize
    var width = min(room.width, isLarge ? look.width.accessibility : look.width.usual)
    if form == .actionSheet { width = min(room.width, room.height) }
    if form == .popover, !isLarge { width = min(width, Self.popoverWidth) }
    let shape = RoundedRectangle(cornerRadius: look.cornerRadius)
    let plate = Rectangle().fill(Material.regular.quiet)
    let cancelHeight = form == .actionSheet ? controls.cancel?.size(Proposal(width: width)).height ?? 0 : 0
    let height = room.height - cancelHeight - Self.screenMargin
    let card = card(controls, form: form, size: Size(width: width, height: height), look: look, in: context.child(1))
    if form == .popover {
      let popover = Popover(source: occasion.source, arrowEdge: nil, occasion: occasion)
      var layer = popover.layer(
        holding: context.child(2).node(card), cornerRadius: look.cornerRadius,
        plate: Color(system: .secondarySystemBackground), in: context.child(3))
      layer.node = cancelling(layer.node, with: controls, occasion: occasion)
      return layer
    }
    let whole = VStack(spacing: Self.screenMargin) {
      card.background { plate }.clipShape(shape)
      if form == .actionSheet {
        controls.cancel?.asView.background(Color(system: .secondarySystemGroupedBackground), in: shape).systemPart()
      }
    }
    let node = context.child(2).node(whole.frame(width: width))
    let size = node.size(.unspecified)
    let y =
      form == .alert
      ? room.midY - size.height / 2
      : min(occasion.safeArea.maxY, occasion.bounds.maxY - Self.screenMargin) - size.height
    var layer = Layer(node: node, frame: Rect(origin: Point(x: room.midX - width / 2, y: y), size: size))
    if !isAlert { layer.node = cancelling(node, with: controls, occasion: occasion) }
    layer.dimming = context.environment.colorScheme == .dark ? 0.48 : 0.2
    layer.isDismissible = !isAlert
    return layer
  }

  /// A tap outside a confirmation dialog chooses its cancel button.
  private func cancelling(_ node: Node, with controls: Controls, occasion: Occasion) -> Node {
    node.responding(to: .dismiss, in: occasion.context) {
      controls.cancel?.traits[ItemTraits.self].item?.action()
      occasion.dismiss()
    }
  }

  private func controls(_ form: Form, for occasion: Occasion, in context: Context) -> Controls {
    let look = occasion.look.dialogs
    let style = ActionStyle(finish: occasion.dismiss) { Self.button($0, form: form, look: look, in: $1) }
    let inner = context.along(.vertical).changing { $0[ActionStyle.self] = style }
    let fieldStyle = AnyView(actions).addingStyle(()) { (_, field: TextField<_StylePart>) in
      Self.dress(field, look: look)
    }
    var controls = Controls()
    for node in inner.child(0).expand(fieldStyle) {
      if let item = node.traits[ItemTraits.self].item {
        if item.role == .cancel, controls.cancel == nil {
          controls.cancel = node
        } else {
          controls.buttons.append(node)
        }
      } else if isAlert, node.traits[LabelTraits.self].isField {
        controls.fields.append(node)
      }
    }
    guard controls.cancel == nil else { return controls }
    // As on iOS, there is always a way out that destroys nothing.
    let isAllDestructive = controls.buttons.allSatisfy { $0.traits[ItemTraits.self].item?.role == .destructive }
    if controls.buttons.isEmpty, isAlert {
      controls.buttons = inner.child(1).expand(Button("OK") {})
    } else if isAllDestructive || !isAlert {
      controls.cancel = inner.child(1).node(Button("Cancel", role: .cancel) {})
    }
    return controls
  }

  /// Where room is short the text scrolls, and leaves the buttons up to half of it.
  private func card(_ controls: Controls, form: Form, size: Size, look: Look.Dialogs, in context: Context) -> some View
  {
    let title = title.flatMap { $0.string(in: context.environment).isEmpty ? nil : $0 }
    let hasText = title != nil || !context.spokenText(of: AnyView(message)).isEmpty || !controls.fields.isEmpty
    let head = context.child(0).node(
      VStack(spacing: 0) { if hasText { heading(title, fields: controls.fields, form: form, in: context.environment) } }
    )
    let foot = context.child(1).node(
      VStack(spacing: 0) { buttons(controls, form: form, width: size.width, look: look, isFirst: !hasText) })
    let offer = Proposal(width: size.width)
    let footHeight = min(foot.size(offer).height, max(size.height / 2, size.height - head.size(offer).height))
    return VStack(spacing: 0) {
      head.asView.scrolling(beyond: size.height - footHeight, width: size.width)
      foot.asView.scrolling(beyond: footHeight, width: size.width)
    }
    .systemPart()
  }

  private static func textRoom(
    _ baselines: Look.Dialogs.Baselines, title: Font, message: Font, in environment: EnvironmentValues
  ) -> TextRoom {
    func metrics(of font: Font) -> FontMetrics {
      var inner = environment
      inner.font = font
      return inner.fontMetrics
    }
    let title = metrics(of: title)
    let message = metrics(of: message)
    var insets = environment.look.presentations.dialogs.textInsets
    insets.top = environment.scaled(baselines.first) - title.ascent
    insets.bottom = environment.scaled(baselines.last, as: .footnote) - message.descent
    return (insets, environment.scaled(baselines.message, as: .footnote) - title.descent - message.ascent)
  }

  @ViewBuilder
  private func heading(_ title: Text?, fields: [Node], form: Form, in environment: EnvironmentValues) -> some View {
    let look = environment.look.presentations.dialogs
    let isQuiet = form != .alert && !look.hasCapsules
    let classicInk: Color = isQuiet ? .secondary : .primary
    let titleFont: Font = isQuiet ? .footnote.weight(.semibold) : .headline
    let messageFont: Font = isQuiet ? .footnote : look.messageFont
    let baselines = isQuiet ? Self.actionSheetBaselines : look.baselines
    let room = baselines.map { Self.textRoom($0, title: titleFont, message: messageFont, in: environment) }
    VStack(alignment: look.hasCapsules ? .leading : .center, spacing: room?.gap ?? 8) {
      title.font(titleFont)
        .foregroundStyle(classicInk).accessibilityAddTraits(.isHeader)
      AnyView(message).font(messageFont).foregroundStyle(
        look.hasCapsules ? GlassRecipe.secondaryLabel : classicInk)
    }
    .multilineTextAlignment(look.hasCapsules ? .leading : .center)
    .frame(maxWidth: .infinity, alignment: look.hasCapsules ? .leading : .center)
    .padding(room?.insets ?? look.textInsets)
    if !fields.isEmpty {
      VStack(spacing: 6) { Modified { _ in fields } }.padding([.horizontal, .bottom], 16)
    }
  }

  /// Two buttons of an alert lie side by side if they fit, with cancel first. In a column, cancel is last.
  @ViewBuilder
  private func buttons(_ controls: Controls, form: Form, width: Double, look: Look.Dialogs, isFirst: Bool) -> some View
  {
    let cancel = form == .alert ? controls.cancel.map { [$0] } ?? [] : []
    let row = cancel + controls.buttons
    let room = look.hasCapsules ? (width - 40) / 2 : width / 2
    let isRow = form == .alert && row.count == 2 && row.allSatisfy { $0.size(.unspecified).width <= room }
    let nodes = isRow ? row : controls.buttons + cancel
    let gap: CGFloat = look.hasCapsules ? 8 : 0
    let each = ForEach(nodes.indices, id: \.self) { index in
      if index > 0, !look.hasCapsules { Divider() }
      nodes[index].asView
    }
    if !look.hasCapsules, !isFirst { Divider() }
    Group {
      if isRow {
        HStack(spacing: gap) { each }.fixedSize(horizontal: false, vertical: true)
      } else {
        VStack(spacing: gap) { each }
      }
    }
    .padding(isFirst ? .all : [.horizontal, .bottom], 2 * gap)
  }

  private static func button(_ item: ActionItem, form: Form, look: Look.Dialogs, in environment: EnvironmentValues)
    -> some View
  {
    let isTall = form != .alert && !look.hasCapsules
    let weight: Font.Weight = item.role == .cancel ? .semibold : .regular
    let usual = look.hasCapsules ? AnyShapeStyle(Color.primary) : AnyShapeStyle(.tint)
    return HStack { AnyView(item.label).labelStyle(.titleOnly) }
      .font((isTall ? Font.title3 : .body).weight(look.hasCapsules ? .medium : weight))
      .multilineTextAlignment(.center).foregroundStyle(item.color(usually: usual, in: environment))
      .padding(EdgeInsets(across: 12, down: 10))
      .frame(maxWidth: .infinity, minHeight: isTall ? actionSheetButtonHeight : look.buttonHeight)
      .background {
        if look.hasCapsules {
          RoundedRectangle(cornerRadius: look.buttonHeight / 2).fill(GlassRecipe.buttonFill)
        }
      }
  }

  @ViewBuilder private static func dress(_ field: some View, look: Look.Dialogs) -> some View {
    if look.hasCapsules {
      field.font(.body).padding(EdgeInsets(across: 14, down: 12))
        .background(Color(system: .tertiarySystemFill), in: .rect(cornerRadius: 23))
    } else {
      field.font(.footnote).padding(EdgeInsets(across: 7, down: 6))
        .background(Color(system: .systemBackground), in: .rect(cornerRadius: 7))
    }
  }
}
