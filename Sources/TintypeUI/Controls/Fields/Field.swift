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

  func expand(as kind: ViewOrigin.Stock, in context: Context) -> [Node] {
    let string = value.string(in: context.environment)
    guard !isBare else { return context.expand(line(isEmpty: string.isEmpty, in: context.environment)) }
    var bare = self
    bare.isBare = true
    let name = [context.spokenText(of: label), prompt?.string(in: context.environment)].compactMap { $0 }
    let nodes = context.control(kind, traits: .textField, value: string.isEmpty ? nil : string, label: EmptyView()) {
      $0.styled(TextField<_StylePart>(bare)) { $0 }
    }
    guard let title = name.first(where: { !$0.isEmpty }) else { return nodes }
    return nodes.map {
      $0.amended { output, _ in
        output.record.title = title
        output.record.semantics.append(.fallbackLabel(title))
      }
    }
  }

  private func line(isEmpty: Bool, in environment: EnvironmentValues) -> some View {
    let alignment = environment.multilineTextAlignment
    let edge: Alignment = alignment == .center ? .center : alignment == .trailing ? .trailing : .leading
    let metrics = environment.fontMetrics
    return ZStack {
      if isEmpty {
        (prompt.map { AnyView($0) } ?? label).foregroundStyle(Color(system: .placeholderText))
      } else if isSecure {
        dots(count: value.string(in: environment).count, size: environment.fontRequest.size)
      } else {
        value
      }
    }
    .changingEnvironment {
      if axis == .horizontal {
        $0.lineLimit = 1
        $0.textCase = nil
      }
    }
    .fixedSize(horizontal: false, vertical: true)
    // A field's line is rounded up to a whole point, and has one more for the caret.
    .padding(.vertical, (metrics.lineHeight.rounded(.up) + 1 - environment.roundedUp(metrics.lineHeight)) / 2)
    .frame(minWidth: 0, maxWidth: .infinity, alignment: edge)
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
