import Foundation
import TintypeScene

/// The styles set above a control, innermost last. A style's body sees only those outside it.
private struct StyleStack<Configuration>: EnvironmentGroup {
  var styles: [@MainActor (Configuration, Context) -> [Node]] = []
}

extension View {
  /// Adds a style for the controls that `Configuration` describes. Its property wrappers are bound as a view's are.
  func addingStyle<Style, Configuration>(
    _ style: Style, named name: String? = nil, body: @escaping @MainActor (Style, Configuration) -> some View
  ) -> Modified {
    let identity = Cell(())
    return changingEnvironment { environment in
      environment[StyleStack<Configuration>.self].styles.append { configuration, context in
        let nodes = context.expand(bodyOf: style, given: (identity, configuration)) { body($0, configuration) }
        nodes.first?.traits[LabelTraits.self].styleName = name ?? TypeDescription.of(style).name
        return nodes
      }
    }
  }
}

extension Context {
  /// A control's elements in the nearest style, or else in the standard one.
  func styled<Configuration>(_ configuration: Configuration, standard: (Configuration) -> some View) -> [Node] {
    var inner = self
    guard let style = inner.environment[StyleStack<Configuration>.self].styles.popLast() else {
      return expand(standard(configuration))
    }
    return style(configuration, inner)
  }

  /// A control as one node, with a record and one accessibility element of its own.
  func control(
    _ kind: ViewOrigin.Stock, traits: Semantics.Traits = [], value: String? = nil, label: (any View)? = nil,
    stacking axis: Axis = .vertical, _ expand: @escaping @MainActor (Context) -> [Node]
  ) -> [Node] {
    let isEnabled = environment.isEnabled
    // A label names its control even where the style does not draw it.
    let name = label.map { spokenText(of: $0) }
    let face = node(Modified(expand), stacking: axis)
    let styleName = face.traits[LabelTraits.self].styleName.take()
    let node = face.named(kind).amended { output, _ in
      if let styleName { output.note("style", styleName) }
      output.record.title = name ?? output.record.first { $0.origin == .stock(.text) }?.title ?? ""
      output.record.semantics = [
        .element(name == nil ? .combine : .ignore), .removeTraits([.staticText, .image]),
        .addTraits(isEnabled ? traits : traits.union(.disabled)),
      ]
      if let name, !name.isEmpty { output.record.semantics.append(.label(name)) }
      if let value {
        output.record.semantics.append(.value(value))
        output.note("value", value)
      }
      if !isEnabled { output.note("disabled", "yes") }
    }
    return [node]
  }

  /// The text in a view that is not being drawn.
  func spokenText(of view: some View) -> String { spokenTexts(of: view).joined(separator: ", ") }

  /// That text, for each of the view's elements that has any.
  func spokenTexts(of view: some View) -> [String] {
    func strings(in node: Node) -> [String] {
      if let label = node.traits[LabelTraits.self].accessibilityLabel { return [label] }
      return (node as? TextNode).map { [$0.string] } ?? node.children.flatMap(strings)
    }
    let quiet = child(-2).along(axis).changing { $0.log = DiagnosticLog() }
    return quiet.expand(view).map { strings(in: $0).filter { !$0.isEmpty }.joined(separator: ", ") }.filter {
      !$0.isEmpty
    }
  }
}

struct LabelTraits: TraitGroup {
  /// Whether it is a label whose icon is in the column that a list keeps for icons.
  var hasRowIcon: Bool = false
  var accessibilityLabel: String?
  var styleName: String?
  var isField: Bool = false
}

/// A part of a control that its style arranges, such as the label. Name it as SwiftUI does: `Configuration.Label`.
public struct _StylePart {
  let content: any View

  init(_ content: some View) { self.content = content }
}

extension _StylePart: View {
  public var body: some View { Splice { $0.expand(content) } }
}
