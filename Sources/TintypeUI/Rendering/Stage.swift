import Foundation
import TintypeScene

/// The surroundings that a view is laid out in.
package struct Stage {
  package enum Sizing {
    /// The picture is the view's frame.
    case frame(ProposedViewSize)
    /// The picture is the view's frame, grown to hold everything it paints.
    case ink(ProposedViewSize)
    /// The view is centred in the safe part of a canvas. The insets' leading edge is the left one.
    case canvas(CGSize, safeArea: EdgeInsets)
    /// A canvas that grows downwards until nothing needs scrolling.
    case unrolled(CGSize, safeArea: EdgeInsets)

    var isUnrolled: Bool { if case .unrolled = self { true } else { false } }

    var isScreen: Bool {
      switch self {
      case .frame, .ink: false
      case .canvas, .unrolled: true
      }
    }
  }

  package var sizing: Sizing
  package var environment: EnvironmentValues
  package var background: Color

  package init(sizing: Sizing, environment: EnvironmentValues, background: Color) {
    self.sizing = sizing
    self.environment = environment
    self.background = background
  }
}

/// A view, laid out and ready for any thread to rasterize.
package struct Rendering: Sendable {
  package var displayList: DisplayList
  package var tree: ViewRecord
  package var diagnostics: [Diagnostic]
  package var scale: Double
}
