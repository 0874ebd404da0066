import Foundation
import TintypeScene

/// What text fields and secure fields share.
@MainActor
struct Field {
  var value: Text
  var prompt: Text?
  var label: AnyView
  var axis: Axis = .horizontal
  var isSecure: Bool = false
  /// Set on the copy that a style is given, which only draws.
  var isBare: Bool = false
  var hasCaret: Bool = false
  /// Takes what is typed, or nil to empty the field.
  var edit: (String?) -> Void = { _ in }
  var onEditingChanged: ((Bool) -> Void)?
  var onCommit: (() -> Void)?

  private static let caretWidth: Double = 2
  /// At accessibility sizes iOS shrinks a prompt that is too wide. How far it will go is estimated.
  private static let leastPromptScale: CGFloat = 0.5

  func expand(as kind: ViewOrigin.Stock, in context: Context) -> [Node] {
    let string = value.string(in: context.environment)
    guard !isBare else { return context.expand(line(isEmpty: string.isEmpty, in: context.environment)) }
    var bare = self
    bare.isBare = true
    bare.hasCaret = context.hasFocus
    let name = [context.spokenText(of: label), prompt?.string(in: context.environment)].compactMap { $0 }
    let nodes = context.control(kind, traits: .textField, value: string.isEmpty ? nil : string, label: EmptyView()) {
      $0.styled(TextField<_StylePart>(bare)) { $0 }
    }.map { editable($0, in: context) }
    guard let title = name.first(where: { !$0.isEmpty }) else { return nodes }
    return nodes.map {
      $0.amended { output, _ in
        output.record.title = title
        output.record.semantics.append(.fallbackLabel(title))
      }
    }
  }

  /// Lets the node take the focus, and then typing.
  func editable(_ node: Node, in context: Context) -> Node {
    let settings = context.environment[FieldSettings.self]
    let focus = context.host.focus
    let holder = Focus.Holder(place: context.place, links: settings.links, onEditingChanged: onEditingChanged)
    let own = context.child(marked: .type(ObjectIdentifier(Focus.self)))
    let hasFocus = context.hasFocus
    node.traits[LabelTraits.self].isField = true
    return node.amended { output, placement in
      guard !placement.isCovered, context.environment.isEnabled else { return }
      if hasFocus { output.note("focused", "yes") }
      own.watch(holder.isWanted, initial: holder.isWanted) { _, _ in focus.follow(holder) }
      let presence = own.remembered(Presence.init)
      presence.onDisappear = { focus.resign(holder) }
      _ = presence.arrive(in: context.host)
    }
    .responding(in: context) { interaction, _ in
      let work: () -> Void
      switch interaction {
      case .tap: work = {}
      case .type(let text): work = { edit(text) }
      case .clear: work = { edit(nil) }
      case .submit:
        work = {
          focus.resign(holder)
          onCommit?()
          for submission in settings.submissions where submission.triggers.contains(settings.trigger) {
            submission.action()
          }
        }
      default: return nil
      }
      return {
        focus.move(to: holder)
        work()
      }
    }
  }

  /// Draws the caret after the text, or where the text would start.
  static func caret(on text: some View, isEmpty: Bool, if isShown: Bool) -> Modified {
    text.wrapping { node, context in
      guard isShown else { return node }
      let environment = context.environment
      return node.amended { output, placement in
        let lines = output.record.first { $0.facts.text != nil }?.facts.text?.lineFrames ?? []
        let line = lines.count > 1 && !isEmpty ? lines[lines.count - 1] : placement.frame
        let isAtRight = environment.isRightToLeft == (isEmpty && environment.multilineTextAlignment == .leading)
        let height = environment.fontMetrics.lineHeight + caretWidth
        let y = isEmpty ? line.y + height / 2 - caretWidth / 2 : line.midY
        let x = isAtRight ? line.maxX : line.x - caretWidth / 2
        let box = placement.snap(Rect(x: x, y: y - height / 2, width: caretWidth, height: height))
        let outline = Capsule().outline(in: box, inset: 0)
        output.commands += TintShapeStyle().ink(in: environment, level: 0).filling(outline, over: box)
      }
    }
  }

  private func line(isEmpty: Bool, in environment: EnvironmentValues) -> some View {
    let alignment = environment.multilineTextAlignment
    let edge: Alignment =
      switch alignment {
      case .center: .center
      case .trailing: .trailing
      default: .leading
      }
    let shrinksPrompt = axis == .horizontal && environment.dynamicTypeSize.isAccessibilitySize
    let grows = axis == .vertical
    let heights = FieldHeights(grows: grows, isSecure: isSecure, isEmpty: isEmpty, in: environment)
    let text = ZStack {
      if isEmpty {
        (prompt.map { AnyView($0) } ?? label).foregroundStyle(Color(system: .placeholderText))
          .minimumScaleFactor(shrinksPrompt ? Self.leastPromptScale : environment.minimumScaleFactor)
      } else if isSecure {
        dots(count: value.string(in: environment).count, size: environment.fontRequest.size)
      } else {
        value
      }
    }
    .changingEnvironment {
      $0.common.paragraph.avoidsOrphans = isEmpty
      $0.common.paragraph.reservedLines = 0
      if axis == .horizontal {
        $0.lineLimit = 1
        if !isEmpty { $0.textCase = nil }
      }
    }
    return Self.caret(on: text, isEmpty: isEmpty, if: hasCaret).fixedSize(horizontal: false, vertical: true)
      .frame(minHeight: heights.line, alignment: grows ? .top : .center)
      .padding(heights.insets).frame(minHeight: heights.least, alignment: .top).clippedIfOverfull(canGrow: grows)
      .frame(minWidth: 0, maxWidth: .infinity, alignment: edge).plainlySpaced()
  }

  /// iOS's dots are larger and further apart than the bullet of its text.
  private func dots(count: Int, size: CGFloat) -> some View {
    let row = Path { path in
      for index in 0..<min(count, 500) {
        let side = size * 0.44
        path.addEllipse(in: CGRect(x: size * (0.08 + 0.6 * CGFloat(index)), y: size * 0.39, width: side, height: side))
      }
    }
    return Text(verbatim: " ").frame(
      minWidth: 0, idealWidth: size * 0.6 * CGFloat(count), maxWidth: size * 0.6 * CGFloat(count)
    )
    .overlay { row }.clipped()
  }
}

extension View {
  /// Measured: a field that grows downwards stops at the height that it is offered, and hides the rest of its text.
  fileprivate func clippedIfOverfull(canGrow: Bool) -> some View {
    drawing { content, placement, _ in
      guard canGrow, content.size(Proposal(width: placement.proposal.width)).height > placement.frame.height else {
        return content.place(placement)
      }
      var output = content.place(placement.clipped(to: placement.frame))
      output.commands = [.clip(Outline(rect: placement.pixelFrame), .nonZero, output.commands)]
      return output
    }
  }
}

extension Field {
  /// A field of text, which typing adds to.
  init(text: Binding<String>, prompt: Text?, label: some View) {
    self.init(value: Text(verbatim: text.wrappedValue), prompt: prompt, label: AnyView(label))
    edit = { typed in text.wrappedValue = typed.map { text.wrappedValue + $0 } ?? "" }
  }

  /// A field of a formatted value, which typing replaces. What does not parse leaves a required value as it was.
  init<F: ParseableFormatStyle>(value: Binding<F.FormatInput?>, format: F, prompt: Text?, label: Text)
  where F.FormatOutput == String {
    let text = value.wrappedValue.map { Text($0, format: format) } ?? Text(verbatim: "")
    self.init(value: text, prompt: prompt, label: AnyView(label))
    edit = { typed in value.wrappedValue = try? format.parseStrategy.parse(typed ?? "") }
  }

  init<V>(value: Binding<V>, formatter: Formatter, prompt: Text?, label: Text) {
    self.init(value: Text(value.wrappedValue, formatter: formatter), prompt: prompt, label: AnyView(label))
    edit = { typed in
      let number = (formatter as? NumberFormatter)?.number(from: typed ?? "")
      let parsed: Any? = number ?? (formatter as? DateFormatter)?.date(from: typed ?? "")
      if let parsed = parsed as? V {
        value.wrappedValue = parsed
      } else {
        EnvironmentValues.report("TextField", "keeps its value, since its formatter did not parse what was typed.")
      }
    }
  }
}

extension Context {
  var hasFocus: Bool { host.focus.holder?.place == place }
}
