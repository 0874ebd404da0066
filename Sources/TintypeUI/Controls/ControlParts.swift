import Foundation

/// A label at the leading edge and a control at the trailing one, or the control alone where labels are hidden.
@MainActor
func labelledRow(_ label: some View, stacksAtLargeSizes: Bool = false, @ViewBuilder control: () -> some View)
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
      oneLine(label, beside: control)
    }
  }
}

/// A label and a control at either end of one line.
@MainActor
func oneLine(_ label: some View, beside control: some View) -> Modified {
  HStack(spacing: 0) {
    titled(label)
    Spacer()
    control
  }
  .plainlySpaced()
}

extension View {
  /// A control is spaced as a control, not as the text in it.
  func plainlySpaced() -> Modified { wrapping { PlainlySpacedNode($0, in: $1.environment) } }

  func dimmedIfDisabled() -> Modified { withEnvironment { if $0.isEnabled { self } else { opacity(0.5) } } }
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
    let muted = context.along(.vertical).changing { environment in
      environment.font = .subheadline
      environment.setForeground(.secondary)
    }
    let rule = StackRule(axis: .vertical, alignment: HorizontalAlignment.leading.key, spacing: 2)
    return [StackNode([parts[0]] + muted.expand(label).dropFirst(), rule: rule, in: context.environment)]
  }
}

/// The white knob of a switch or a slider.
@MainActor
func knob(width: CGFloat, height: CGFloat, shadowRadius: CGFloat = 4) -> some View {
  Capsule(style: .circular).fill(.white).frame(width: width, height: height)
    .shadow(color: .black.opacity(0.15), radius: shadowRadius, y: 3)
}
