import TestViews
import TintypeAudit
import TintypeScene
import TintypeUI

@testable import TintypeTesting

/// A screen after some steps.
struct Played {
  let rendering: Rendering

  init(
    _ steps: [SnapshotStep] = [], on device: Device = .iPhone16, textSize: DynamicTypeSize = .large,
    look: SystemLook = .iOS26, direction: LayoutDirection = .leftToRight, @ViewBuilder view: @MainActor () -> some View
  ) throws {
    let conditions = Conditions(device: device, textSize: textSize, layoutDirection: direction, look: look)
    rendering = try conditions.render(view, layout: .screen, steps: steps)
  }

  private var elements: [AccessibilityNode] { AccessibilityTree(rendering.tree, isRightToLeft: false).elements }

  /// The names that VoiceOver reads, in order.
  var labels: [String] { elements.map(\.name) }
  var diagnostics: [String] { rendering.diagnostics.map(\.description) }

  func element(_ name: String) -> AccessibilityNode? { elements.first { $0.name == name } }
  func all(_ kind: String) -> [ViewRecord] { rendering.tree.descendants.filter { $0.kind == kind } }
}

/// Why some steps fail, or nothing.
func failure(
  of steps: [SnapshotStep], textSize: DynamicTypeSize = .large, @ViewBuilder view: @MainActor () -> some View
) -> String {
  do {
    _ = try Played(steps, textSize: textSize, view: view)
    return ""
  } catch {
    return "\(error)"
  }
}

/// Owns a state, and hands its content the binding.
struct Owning<Value, Content: View>: View {
  @State private var value: Value
  private let content: (Binding<Value>) -> Content

  init(_ value: Value, @ViewBuilder content: @escaping (Binding<Value>) -> Content) {
    _value = State(initialValue: value)
    self.content = content
  }

  var body: some View { VStack { content($value) } }
}

struct CloseButton: View {
  @Environment(\.dismiss) private var dismiss

  var body: some View { Button("Close") { dismiss() } }
}
