/// Why a view could not be drawn.
package enum RenderError: Error, Equatable, CustomStringConvertible {
  case tooDeep
  case tooManyViews
  case tooManyShapes
  /// A font that the package lists is missing, or is another.
  case fonts(String)
  case empty(width: Double, height: Double)
  case tooLarge(width: Double, height: Double, scale: Double)
  case invalidScale(Double)
  case missingObject(type: String, modifier: String)

  package static let maximumDepth: Int = 1_000
  package static let maximumViewCount: Int = 1_000_000
  package static let maximumPixelCount: Int = 128_000_000
  package static let maximumSide: Int = 500_000

  package var description: String {
    switch self {
    case .tooDeep:
      "Views and modifiers are nested more than 1,000 deep. Look for a body that contains its own view."
    case .fonts(let explanation): explanation
    case .tooManyViews:
      "The hierarchy has more than 1,000,000 views and modifiers. Snapshot it with less data."
    case .tooManyShapes:
      "The picture's shapes are together over 50 million pixels tall, which would take over 300 MB. Draw less data."
    case .empty(let width, let height):
      "The view is \(width.brief) x \(height.brief) pt, so there is nothing to draw. "
        + "Give it content, or snapshot it with layout: .fixed(width:height:)."
    case .tooLarge(let width, let height, let scale):
      "The picture would be \(width.brief) x \(height.brief) pt at \(scale.brief)x, which is over the limit of "
        + "128 million pixels, or 500,000 on a side. Snapshot less content, or use layout: .screen."
    case .invalidScale(let scale):
      "The scale is \(scale.brief). Use a positive number, such as 2 or 3."
    case .missingObject(let type, let modifier):
      "A view needs an object of type \(type) from the environment, and there is none. Add .\(modifier)(_:) above it."
    }
  }
}
