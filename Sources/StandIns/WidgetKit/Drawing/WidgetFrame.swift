/// The measures of what is around a widget, in points. The margin is from Apple's guidelines, and the rest estimated.
enum WidgetLook {
  static let margin: CGFloat = 16
  static let cornerRadii: [SystemLook: CGFloat] = [.iOS18: 22, .iOS26: 28]
  static let inlineFont: Font = .system(size: 19, weight: .medium)
  static let accessoryPlate: Color = .white.opacity(0.2)
  /// What stands for the wallpapers.
  static let homeScreen: Color = Color(white: 0.5).opacity(0.4)
  static let lockScreen: Color = Color(white: 0.2)
  static let activitySideMargin: CGFloat = 14
  static let activityHeightLimit: CGFloat = 160
  static let activityCornerRadius: CGFloat = 24
}

/// Gives a view a widget's size, margins, background and environment.
struct WidgetFrame: ViewModifier {
  let family: WidgetFamily
  let settings: _WidgetSettings

  @Environment(\.screenSize) private var screen: CGSize
  @Environment(\.systemLook) private var look: SystemLook

  private var surroundings: WidgetSurroundings {
    let margin = family.isAccessory ? 0 : WidgetLook.margin
    return WidgetSurroundings(
      family: family, margins: EdgeInsets(top: margin, leading: margin, bottom: margin, trailing: margin),
      renderingMode: family.isAccessory ? .vibrant : .fullColor,
      showsBackground: !family.isAccessory || !settings.isBackgroundRemovable)
  }

  func body(content: Content) -> some View {
    let size = family.size(onScreen: screen)
    let framed = inlined(content).padding(settings.hasMargins ? surroundings.margins : EdgeInsets())
      .frame(width: size.width, height: size.height)
      .backgroundPreferenceValue(WidgetBackgroundKey.self) { background($0) }
      .environment(\.widget, surroundings)
    Group {
      if family.isAccessory {
        framed.clipShape(family == .accessoryCircular ? AnyShape(Circle()) : AnyShape(Rectangle()))
          .grayscale(1).tint(.white).colorScheme(.dark).background(WidgetLook.lockScreen)
      } else {
        let shape = RoundedRectangle(cornerRadius: WidgetLook.cornerRadii[look] ?? 0)
        framed.containerShape(shape).clipShape(shape).background(WidgetLook.homeScreen)
      }
    }
    .diagnosing(
      "Widget", "is drawn as \(family), which is not among its supportedFamilies.",
      if: settings.families?.contains(family) == false)
  }

  /// iOS sets an inline widget in one line of its own font.
  @ViewBuilder private func inlined(_ content: Content) -> some View {
    if family == .accessoryInline { content.font(WidgetLook.inlineFont).lineLimit(1) } else { content }
  }

  @ViewBuilder private func background(_ own: AnyView?) -> some View {
    if !family.isAccessory {
      Rectangle().fill(.background)
        .diagnosing("Widget", "has no containerBackground(for: .widget), which iOS asks for.", if: own == nil)
        .overlay { own }
    } else if surroundings.showsBackground {
      own
    }
  }
}

/// A Live Activity as the Lock Screen shows it.
struct LockScreenActivity: View {
  fileprivate enum TintKey: PreferenceKey {
    static func reduce(value: inout Color?, nextValue: () -> Color?) { value = value ?? nextValue() }
  }

  let settings: _WidgetSettings
  let context: Any

  @Environment(\.screenSize) private var screen: CGSize

  var body: some View {
    let widestPhone: CGFloat = 440
    VStack { settings.content(context) ?? AnyView(WidgetView.mismatch(context)) }
      .frame(width: min(screen.width, screen.height, widestPhone) - 2 * WidgetLook.activitySideMargin)
      .frame(maxHeight: WidgetLook.activityHeightLimit)
      .fixedSize()
      .backgroundPreferenceValue(TintKey.self) { $0 ?? Color(.secondarySystemGroupedBackground) }
      .clipShape(.rect(cornerRadius: WidgetLook.activityCornerRadius))
      .background(WidgetLook.homeScreen)
  }
}

extension View {
  /// Sets the colour behind a Live Activity on the Lock Screen.
  public func activityBackgroundTint(_ color: Color?) -> some View {
    preference(key: LockScreenActivity.TintKey.self, value: color)
  }
}
