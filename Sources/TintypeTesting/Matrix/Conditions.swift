import TintypeAudit
import TintypeStore
import TintypeUI

/// One cell of a matrix.
struct Conditions: Equatable, Sendable {
  var device: Device
  var textSize: DynamicTypeSize = .large
  var appearance: ColorScheme = .light
  var orientation: Orientation = .portrait
  var legibilityWeight: LegibilityWeight = .regular
  var contrast: ColorSchemeContrast = .standard
  var layoutDirection: LayoutDirection = .leftToRight
  var look: SystemLook = .iOS26
  var locale: Locale = Locale(identifier: "en_US")
  var colorVision: ColorVision = .typical

  /// Its name in the store. These words are in teams' file names, so none may ever change.
  var variant: Variant {
    let more: [(name: String, value: String, isUsual: Bool)] = [
      ("orientation", "landscape", orientation == .portrait),
      ("boldText", "boldText", legibilityWeight == .regular),
      ("contrast", "increasedContrast", contrast == .standard),
      ("direction", "rightToLeft", layoutDirection == .leftToRight),
      ("look", "iOS18", look == .iOS26),
      ("locale", locale.identifier, locale.identifier == "en_US"),
      ("colorVision", colorVision.rawValue, colorVision == .typical),
    ]
    return Variant(
      device: device.name, textSize: "\(textSize)", appearance: appearance == .dark ? "dark" : "light",
      more: more.filter { !$0.isUsual }.map { Variant.Axis($0.name, $0.value) })
  }

  func stage(for layout: SnapshotLayout) -> Stage {
    let screen = device.screen(orientation)
    var environment = EnvironmentValues()
    environment.displayScale = device.scale
    environment.screenSize = screen.size
    environment.horizontalSizeClass = screen.horizontalSizeClass
    environment.verticalSizeClass = screen.verticalSizeClass
    environment.dynamicTypeSize = textSize
    environment.legibilityWeight = legibilityWeight
    environment.colorScheme = appearance
    environment.colorSchemeContrast = contrast
    environment.systemLook = look
    environment.layoutDirection = layoutDirection
    environment.locale = locale
    if layout == .screen { environment.screenSafeArea = screen.safeArea }
    return Stage(sizing: layout.sizing(on: screen), environment: environment, background: Color(.systemBackground))
  }

  /// Builds and lays out a view on the main actor, from any thread, and takes some steps in it.
  func render(
    _ view: @MainActor () -> some View, layout: SnapshotLayout, steps: [SnapshotStep] = [], isAudited: Bool = false
  ) throws -> Rendering {
    try MainActor.runAndWait {
      var stage = stage(for: layout)
      stage.environment.isAudited = isAudited
      return try EnvironmentValues.whileCurrent(stage.environment) {
        guard !steps.isEmpty else { return try ViewRenderer.render(view(), on: stage) }
        return try ViewRenderer.play({ view() }, on: stage) { picture in
          try StepRunner(picture: picture, isRightToLeft: layoutDirection == .rightToLeft).take(steps)
          return try picture.rendering()
        }
      }
    }
  }

  /// The view at the start and after each step, as far as the first that fails.
  func renderEach(_ view: @MainActor () -> some View, layout: SnapshotLayout, steps: [SnapshotStep])
    -> (renderings: [Rendering], failure: (any Error)?)
  {
    MainActor.runAndWait {
      let stage = stage(for: layout)
      var renderings: [Rendering] = []
      do {
        try EnvironmentValues.whileCurrent(stage.environment) {
          try ViewRenderer.play({ view() }, on: stage) { picture in
            renderings = [try picture.rendering()]
            try StepRunner(picture: picture, isRightToLeft: layoutDirection == .rightToLeft).take(steps) {
              renderings.append(try picture.rendering())
            }
          }
        }
        return (renderings, nil)
      } catch {
        return (renderings, error)
      }
    }
  }
}
