/// The compiler settings that change what a module's code means.
///
/// A mirror compiles in Swift 5 mode, since the stand-ins' isolation is not exactly Apple's. So it takes the upcoming
/// features that change meaning, and none that only adds errors.
struct Dialect: Equatable {
  private struct Feature {
    let name: String
    /// What follows `SWIFT_UPCOMING_FEATURE_` in Xcode.
    let setting: String
    let isInSwift6: Bool
    /// Whether Xcode's "Approachable Concurrency" turns it on.
    let isApproachable: Bool

    init(_ name: String, _ setting: String, isInSwift6: Bool = true, isApproachable: Bool = false) {
      self.name = name
      self.setting = setting
      self.isInSwift6 = isInSwift6
      self.isApproachable = isApproachable
    }
  }

  /// Every mirror has three more, which only let more code compile.
  private static let features: [Feature] = [
    Feature("ConciseMagicFile", "CONCISE_MAGIC_FILE"),
    Feature("DisableOutwardActorInference", "DISABLE_OUTWARD_ACTOR_ISOLATION", isApproachable: true),
    Feature("ForwardTrailingClosures", "FORWARD_TRAILING_CLOSURES"),
    Feature("ImplicitOpenExistentials", "IMPLICIT_OPEN_EXISTENTIALS"),
    Feature("InferIsolatedConformances", "INFER_ISOLATED_CONFORMANCES", isInSwift6: false, isApproachable: true),
    Feature("InferSendableFromCaptures", "INFER_SENDABLE_FROM_CAPTURES", isApproachable: true),
    Feature(
      "NonisolatedNonsendingByDefault", "NONISOLATED_NONSENDING_BY_DEFAULT", isInSwift6: false, isApproachable: true),
  ]

  var isSwift6: Bool = false
  var isMainActorByDefault: Bool = false
  var upcomingFeatures: Set<String> = []
  var conditions: Set<String> = []

  init() {}

  init(_ settings: BuildSettings) {
    isSwift6 = Self.isSwift6(version: settings["SWIFT_VERSION"])
    isMainActorByDefault = settings["SWIFT_DEFAULT_ACTOR_ISOLATION"] == "MainActor"
    conditions = Set(settings.words("SWIFT_ACTIVE_COMPILATION_CONDITIONS"))
    let isApproachable = settings["SWIFT_APPROACHABLE_CONCURRENCY"] == "YES"
    for feature in Self.features {
      let own = settings["SWIFT_UPCOMING_FEATURE_" + feature.setting]
      if own == "YES" || own.isEmpty && isApproachable && feature.isApproachable {
        upcomingFeatures.insert(feature.name)
      }
    }
    add(flags: settings.words("OTHER_SWIFT_FLAGS"))
  }

  static func isSwift6(version: String) -> Bool { Int(version.prefix(while: \.isNumber)) ?? 0 >= 6 }

  /// Takes what it knows from a compiler's command line.
  mutating func add(flags: [String]) {
    let words = flags.flatMap { $0.hasPrefix("-default-isolation=") ? $0.split(separator: "=").map(String.init) : [$0] }
    for (flag, value) in zip(words, words.dropFirst() + [""]) {
      switch flag {
      case "-D": conditions.insert(value)
      case _ where flag.hasPrefix("-D"): conditions.insert(String(flag.dropFirst(2)))
      case "-enable-upcoming-feature", "-enable-experimental-feature": upcomingFeatures.insert(value)
      case "-default-isolation": isMainActorByDefault = value == "MainActor"
      case "-swift-version", "-language-mode": isSwift6 = Self.isSwift6(version: value)
      default: break
      }
    }
  }

  /// As a manifest spells them. SwiftPM defines `DEBUG` itself.
  var spellings: [String] {
    let defined = conditions.filter { $0 != "DEBUG" && $0 == $0.asIdentifier }.sorted()
    let enabled = Self.features.filter { upcomingFeatures.contains($0.name) || isSwift6 && $0.isInSwift6 }
    return defined.map { ".define(\"\($0)\")" } + (isMainActorByDefault ? [".defaultIsolation(MainActor.self)"] : [])
      + enabled.map { ".enableUpcomingFeature(\"\($0.name)\")" }
  }
}
