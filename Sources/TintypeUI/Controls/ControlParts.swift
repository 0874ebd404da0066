import Foundation

/// A label at the leading edge and a control at the trailing one, or the control alone where labels are hidden.
@MainActor
func labelledRow(
  _ label: some View, stacksAtLargeSizes: Bool = false, sharesBaseline: Bool = false,
  @ViewBuilder control: () -> some View
)
  -> Modified
{
  let control = control()
  return withEnvironment { environment in
    let isLarge = environment.dynamicTypeSize.isAccessibilitySize
    let column = VStack(alignment: .leading, spacing: environment.look.lists.stackedGap) {
      titled(label)
      control
    }
    .frame(maxWidth: .infinity, alignment: .leading)
    if environment.controls.hidesLabels {
      control
    } else if isLarge, stacksAtLargeSizes {
      column
    } else if isLarge, environment.isInListRow {
      ViewThatFits(in: .horizontal) {
        oneLine(label, beside: control)
        column
      }
    } else {
      oneLine(label, beside: control, alignment: sharesBaseline ? environment.look.lists.valueAlignment : .center)
    }
  }
}

/// A label and a control at either end of one line.
@MainActor
func oneLine(_ label: some View, beside control: some View, alignment: VerticalAlignment = .center) -> Modified {
  let line = HStack(alignment: alignment, spacing: 0) {
    titled(label)
    Spacer()
    control
  }
  // Measured: stacked in a list's row, such lines keep the gaps that their text wants.
  return withEnvironment { if $0.isInListRow { line } else { line.plainlySpaced() } }
}

extension View {
  /// A control is spaced as a control, not as the text in it.
  func plainlySpaced() -> Modified { wrapping { PlainlySpacedNode($0, in: $1.environment) } }

  func dimmedIfDisabled() -> Modified { withEnvironment { if $0.isEnabled { self } else { opacity(0.5) } } }
}

/// Measured: in a row, the icon of a label stands beside its title and the subtitles that follow it.
@MainActor
private func sharingIcon(_ label: some View) -> some View {
  Label {
    label.labelStyle(.titleOnly)
  } icon: {
    Modified { Array($0.expand(label.labelStyle(.iconOnly)).prefix(1)) }
  }
}

extension Context {
  /// Whether no stack lies between the view and its list. Only then does a control reach into the row's insets.
  var isWholeRow: Bool { environment.isInListRow && axis == nil }
}

private final class PlainlySpacedNode: WrapperNode {
  override func findSpacing() -> ViewSpacing { .plain }
}

/// A label whose first view is its title, and whose others are subtitles.
@MainActor
func titled(_ label: some View) -> Modified {
  Modified { context in
    let parts = context.along(.vertical).expand(label)
    guard parts.count > 1 else { return parts }
    if context.environment.isInListRow, parts[0].traits[LabelTraits.self].hasRowIcon {
      return context.expand(sharingIcon(label))
    }
    let muted = { (font: Font) in
      context.along(.vertical).changing { environment in
        environment.font = font
        environment.muteForeground()
      }
      .expand(label)
    }
    var lines = [parts[0], muted(.subheadline)[1]]
    if parts.count > 2 { lines += muted(.footnote).dropFirst(2) }
    let gap: CGFloat? = context.environment.look.lists.stackedGap
    let rule = StackRule(axis: .vertical, alignment: HorizontalAlignment.leading.key, spacing: gap?.native)
    return [StackNode(lines, rule: rule, in: context.environment)]
  }
}

/// The white knob of a switch or a slider.
@MainActor
func knob(width: CGFloat, height: CGFloat, shadowRadius: CGFloat = 4) -> some View {
  Capsule(style: .circular).fill(.white).frame(width: width, height: height)
    .shadow(color: .black.opacity(0.15), radius: shadowRadius, y: 3)
}
