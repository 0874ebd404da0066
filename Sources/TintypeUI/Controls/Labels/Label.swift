import Foundation
import TintypeScene

/// A title with an icon.
public struct Label<Title: View, Icon: View> {
  private let configuration: LabelStyleConfiguration

  public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
    configuration = LabelStyleConfiguration(title: _StylePart(title()), icon: _StylePart(icon()))
  }

  /// Creates the label that a style was given, in the next style outside it.
  public init(_ configuration: LabelStyleConfiguration) where Title == _StylePart, Icon == _StylePart {
    self.configuration = configuration
  }
}

extension Label: View {
  public var body: some View {
    Primitive { context in
      let title = context.spokenText(of: configuration.title)
      let styled = Modified { $0.styled(configuration, standard: DefaultLabelStyle().makeBody) }
      let node = context.node(styled, stacking: .horizontal).named(.label).amended { output, _ in
        output.record.title = title
        if !title.isEmpty { output.record.semantics = [.element(.ignore), .label(title), .addTraits(.staticText)] }
      }
      node.traits[LabelTraits.self].accessibilityLabel = title.isEmpty ? nil : title
      return [node]
    }
  }
}

extension Label where Title == Text, Icon == Image {
  public init(_ titleKey: LocalizedStringKey, systemImage name: String) {
    self.init(title: { Text(titleKey) }, icon: { Image(systemName: name) })
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage name: String) {
    self.init(title: { Text(title) }, icon: { Image(systemName: name) })
  }

  public init(_ titleKey: LocalizedStringKey, image name: String) {
    self.init(title: { Text(titleKey) }, icon: { Image(name) })
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, image name: String) {
    self.init(title: { Text(title) }, icon: { Image(name) })
  }
}

/// A look of your own for labels.
@MainActor @preconcurrency
public protocol LabelStyle {
  associatedtype Body: View
  typealias Configuration = LabelStyleConfiguration

  /// Returns the label's view.
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

/// What a `LabelStyle` draws.
public struct LabelStyleConfiguration {
  public typealias Title = _StylePart
  public typealias Icon = _StylePart

  public let title: Title
  public let icon: Icon
}

/// The style that suits the label's place: a tinted icon in a list, and the icon alone in a bar.
public struct DefaultLabelStyle: LabelStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    withEnvironment { environment in
      switch environment.controls.habitat {
      case .plain, .listHeader, .listFooter: TitleAndIconLabelStyle().makeBody(configuration: configuration)
      case .bar: configuration.icon.imageScale(.large)
      case .listRow:
        let widths = environment.look.lists.iconWidth
        let isWide = environment.look.lists.isWide(environment.screenSize.width)
        let slot = environment.scaled(isWide ? widths.wide : widths.narrow)
        let gap = environment.look.lists.iconGap
        let isLarge = environment.dynamicTypeSize.isAccessibilitySize
        // The icon may overhang its slot, and is small at accessibility sizes. Where rows are not snug, it must not
        // make them taller.
        let lineHeight: CGFloat = min(environment.scaled(20), environment.fontMetrics.lineHeight)
        let height: CGFloat? = environment.look.lists.snugRowInset == nil || isLarge ? lineHeight : nil
        let icon = configuration.icon.imageScale(isLarge ? .small : .large)
          .changingEnvironment { inner in
            inner[TintSettings.self].tint = inner[ListSettings.self].iconTint
            inner.setStockForeground(.tint)
          }
          .fixedSize().frame(width: slot, height: height)
        if isLarge, let title = configuration.title.content as? Text {
          // The title flows on beneath the icon, which would otherwise take a third of the row.
          (Self.indent(slot + gap) + title).overlay(alignment: .topLeading) {
            icon.frame(height: environment.fontMetrics.lineHeight)
          }
        } else {
          let font: Font? = environment.font == environment.controls.stockFont ? nil : environment.font
          // Measured: a title that has a font of its own has the icon at its middle in both looks.
          let isPlain = font == nil && (configuration.title.content as? Text)?.styling.font == nil
          HStack(alignment: isPlain ? environment.look.lists.iconAlignment : .center, spacing: gap) {
            icon.alignmentGuide(.firstLineMiddle) { $0.height / 2 }
            titled(configuration.title).font(font)
          }
          .changingTraits { $0[LabelTraits.self].hasRowIcon = true }
        }
      }
    }
  }

  private static func indent(_ width: Double) -> Text {
    let blank = Artwork(size: Size(width: width, height: 1), fingerprint: "") { _, _, _ in [] }
    return Text(Image(source: .artwork(blank, name: "indent")))
  }
}

/// The icon, and then the title.
public struct TitleAndIconLabelStyle: LabelStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    withEnvironment { environment in
      let hasListGap = environment.isInListRow || [.listHeader, .listFooter].contains(environment.controls.habitat)
      HStack(alignment: .firstLineMiddle, spacing: hasListGap ? environment.look.lists.iconGap : 8) {
        configuration.icon
        // Measured: the lines of a title start together, even in a button, which centres those of a bare text.
        titled(configuration.title).changingEnvironment {
          if $0.common.paragraph.isCentredByButton { $0.multilineTextAlignment = .leading }
        }
      }
    }
  }
}

/// The title alone.
public struct TitleOnlyLabelStyle: LabelStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.title }
}

/// The icon alone. VoiceOver still reads the title.
public struct IconOnlyLabelStyle: LabelStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.icon }
}

extension LabelStyle where Self == DefaultLabelStyle {
  public static var automatic: Self { Self() }
}

extension LabelStyle where Self == TitleAndIconLabelStyle {
  public static var titleAndIcon: Self { Self() }
}

extension LabelStyle where Self == TitleOnlyLabelStyle {
  public static var titleOnly: Self { Self() }
}

extension LabelStyle where Self == IconOnlyLabelStyle {
  public static var iconOnly: Self { Self() }
}

extension View {
  /// Sets the style of the labels inside.
  public func labelStyle(_ style: some LabelStyle) -> some View {
    addingStyle(style) { $0.makeBody(configuration: $1) }
  }
}
