import Foundation
import TintypeText

extension Font.TextStyle {
  var role: TextRole {
    switch self {
    case .largeTitle: .largeTitle
    case .title: .title
    case .title2: .title2
    case .title3: .title3
    case .headline: .headline
    case .subheadline: .subheadline
    case .body: .body
    case .callout: .callout
    case .footnote: .footnote
    case .caption: .caption
    case .caption2: .caption2
    }
  }
}

extension Font {
  /// What the text engine is asked for, given Dynamic Type and Bold Text.
  package func request(in environment: EnvironmentValues) -> FontRequest {
    let step = environment.dynamicTypeSize.step
    var request = FontRequest(
      size: 0, weight: explicitWeight?.value, customName: customName, isItalic: isItalic,
      hasTabularDigits: hasTabularDigits)
    // Measured: the system font at a size of its own turns semibold, as body text does.
    var emphasis: FontWeight = customName == nil ? .semibold : .bold
    switch sizing {
    case .fixed(let size): request.size = size
    case .scaled(let size, let style): request.size = style.role.scaled(size, at: step).rounded()
    case .style(let style):
      request.size = style.role.pointSize(at: step)
      let adjustment: Double =
        switch lineSpacing {
        case .tight: -2
        case .loose: 2
        default: 0
        }
      request.leading = style.role.leading(at: step) + adjustment
      request.weight = request.weight ?? style.role.weight
      emphasis = style.role.emphasizedWeight
    }
    // As on iOS, a size that makes no sense gives 12 pt.
    request.size = request.size > 0 && request.size.isFinite ? request.size : 12
    request.design =
      switch design {
      case .serif: .serif
      case .rounded: .rounded
      case .monospaced: .monospaced
      default: .standard
      }
    if isBold { request.weight = max(request.weight ?? .regular, emphasis) }
    if environment.legibilityWeight == .bold, customName == nil {
      request.weight = (request.weight ?? .regular).emboldened
    }
    if let customName { AssetLibrary.prepareFont(named: customName, in: environment) }
    if let missingFeature { environment.log.add("Font", "is drawn without its \(missingFeature).") }
    return request
  }

  /// `body 17 pt`, or `Inter 16 pt semibold italic`.
  func description(of request: FontRequest) -> String {
    var words = [customName ?? "system", request.size.brief, "pt"]
    var usual = FontWeight.regular
    if case .style(let style) = sizing { (words[0], usual) = (style.role.rawValue, style.role.weight) }
    if let weight = request.weight, weight != usual { words.append("\(weight)") }
    if request.design != .standard { words.append("\(request.design)") }
    if request.isItalic { words.append("italic") }
    if request.hasTabularDigits { words.append("tabular") }
    if lineSpacing != .standard { words.append("\(lineSpacing)") }
    return words.joined(separator: " ")
  }
}

/// Registering a team's own fonts. These are Tintype's own: fonts installed on the host are never used.
extension Font {
  /// Makes the faces in a TrueType or OpenType file available to `Font.custom` and as fallbacks, and returns their names.
  ///
  /// - Throws: An error that names the file and the cause, if it cannot be read.
  @discardableResult
  public static func register(contentsOf file: URL) throws -> [String] { try FontRegistry.register(contentsOf: file) }
}

extension View {
  /// Draws the system font with a registered family, in place of the built-in typeface. This is Tintype's own.
  public func systemFontFamily(_ family: String?) -> some View {
    changingEnvironment { $0.common.paragraph.fonts.systemFamily = family }
  }

  /// Takes characters that a font lacks from these registered families, in order. This is Tintype's own.
  public func fallbackFontFamilies(_ families: [String]) -> some View {
    changingEnvironment { $0.common.paragraph.fonts.fallbackFamilies = families }
  }
}
