import Foundation
import TintypeAssets
import TintypeBase
import TintypeScene
import TintypeText

/// Finds a team's colours, images and strings by name.
enum AssetLibrary {
  private static let colorSets: Locked<[URL: Result<ColorSet, any Error>]> = Locked([:])
  private static let imageSets: Locked<[URL: Result<ImageSet, any Error>]> = Locked([:])
  private static let artworks: Locked<[ImageSet.Choice: Result<(Artwork, remarks: [String]), any Error>]> = Locked([:])
  private static let templates: Locked<[URL: Result<SymbolTemplate, any Error>]> = Locked([:])
  private static let differences: Locked<[[URL]: Bool]> = Locked([:])
  private static let suggestions: Locked<[[String]: String]> = Locked([:])

  static func accentColor(in environment: EnvironmentValues) -> RGBA {
    let sets = find("AccentColor", \.colorSets, bundle: nil)
    return color(in: sets, subject: "Color \"AccentColor\"", environment)
      ?? SystemColor.systemBlue.rgba(in: environment)
  }

  static func hasColor(named name: String, bundle: Bundle?) -> Bool { !find(name, \.colorSets, bundle: bundle).isEmpty }

  static func hasImage(named name: String, bundle: Bundle?) -> Bool {
    !find(name, \.imageSets, bundle: bundle).isEmpty || !loosePictures(named: name, bundle: bundle).isEmpty
  }

  static func color(named name: String, bundle: Bundle?, in environment: EnvironmentValues) -> RGBA {
    let sets = find(name, \.colorSets, bundle: bundle)
    let subject = "Color \"\(name)\""
    if let color = color(in: sets, subject: subject, environment) { return color }
    if name == "AccentColor", !sets.isEmpty { return SystemColor.systemBlue.rgba(in: environment) }
    environment.log.add(
      subject,
      sets.isEmpty
        ? "is in no asset catalog, so a stand-in colour is drawn. " + advice(for: name, \.colorSets, bundle: bundle)
        : "has no colour to use in its set, so a stand-in colour is drawn.")
    return RGBA(hex: name.utf8.shortHash & 0x7F_7F7F | 0x80_0080)
  }

  static func artwork(named name: String, bundle: Bundle?, findsLooseFiles: Bool, in environment: EnvironmentValues)
    -> Artwork
  {
    let sets = find(name, \.imageSets, bundle: bundle)
    let subject = "Image \"\(name)\""
    let loose = sets.isEmpty ? loosePictures(named: name, bundle: bundle) : []
    if differ(sets) { environment.log.add(subject, ambiguity(among: sets)) }
    if let file = loose.first, !findsLooseFiles {
      environment.log.add(
        subject,
        "is drawn from \(file.lastPathComponent), which is in no asset catalog, so SwiftUI would leave it blank. "
          + "Move it into one, or use UIImage(named:).")
    }
    do {
      let set = try sets.first.map(imageSet)
      if let choice = (set ?? ImageSet(looseFiles: loose)).choice(for: environment.assetTraits) {
        let (artwork, remarks) = try artworks.entry(for: choice) { Result { try read(choice) } }.get()
        for remark in remarks { environment.log.add(subject, remark) }
        return artwork
      }
      environment.log.add(
        subject,
        sets.isEmpty
          ? "is in no asset catalog, so a placeholder is drawn. " + advice(for: name, \.imageSets, bundle: bundle)
          : "has no picture to use in its set, so a placeholder is drawn.")
    } catch {
      environment.log.add(subject, "is drawn as a placeholder. \(error)")
    }
    return Artwork(placeholder: name, size: Size(width: 44, height: 44))
  }

  /// Nil unless the name is that of a `.symbolset`.
  static func customSymbol(named name: String, bundle: Bundle?, in environment: EnvironmentValues) throws
    -> CustomSymbol?
  {
    let sets = find(name, \.imageSets, bundle: bundle)
    guard let url = sets.first, url.pathExtension == "symbolset" else { return nil }
    let set = try imageSet(at: url)
    guard let choice = set.choice(for: environment.assetTraits) else { return nil }
    if differ(sets) { environment.log.add("Image \"\(name)\"", ambiguity(among: sets)) }
    let template = try templates.entry(for: choice.file) { Result { try SymbolTemplate(contentsOf: choice.file) } }
      .get()
    return CustomSymbol(template, intent: set.symbolIntent, isMirrored: choice.isMirrored, in: environment)
  }

  private static func imageSet(at url: URL) throws -> ImageSet {
    try imageSets.entry(for: url) { Result { try ImageSet(at: url) } }.get()
  }

  /// Finds the fonts of the package's resource bundles, and reports the unreadable ones if `name` is not among them.
  static func prepareFont(named name: String, in environment: EnvironmentValues) {
    _ = PackageFonts.failure
    guard !FontRegistry.contains(name) else { return }
    for error in AssetSource.builtBundles.flatMap(\.fontErrors) { environment.log.add("Font \"\(name)\"", "\(error)") }
  }

  /// The files of a name, from the first place that has any.
  private static func find(_ name: String, _ index: KeyPath<AssetSource, [String: [URL]]>, bundle: Bundle?) -> [URL] {
    for sources in AssetSource.searched(for: bundle) {
      let found = sources.flatMap { $0[keyPath: index][name] ?? [] }
      if found.count > 1 { return Set(found).sorted { $0.path < $1.path } }
      if !found.isEmpty { return found }
    }
    return []
  }

  private static func loosePictures(named name: String, bundle: Bundle?) -> [URL] {
    let plain = find(name, \.loosePictures, bundle: bundle)
    guard plain.isEmpty, let dot = name.lastIndex(of: ".") else { return plain }
    return find(String(name[..<dot]), \.loosePictures, bundle: bundle).filter { $0.path.hasSuffix(name[dot...]) }
  }

  private static func color(in sets: [URL], subject: String, _ environment: EnvironmentValues) -> RGBA? {
    let values = sets.compactMap { url -> (url: URL, value: ColorSet.Value)? in
      do {
        let set = try colorSets.entry(for: url) { Result { try ColorSet(at: url) } }.get()
        return set.value(for: environment.assetTraits).map { (url, $0) }
      } catch {
        environment.log.add(subject, "\(error)")
        return nil
      }
    }
    if values.contains(where: { $0.value != values[0].value }) {
      environment.log.add(subject, ambiguity(among: values.map(\.url)))
    }
    switch values.first?.value {
    case nil: return nil
    case .components(let rgba): return rgba
    case .reference(let name):
      let stem = name.hasSuffix("Color") ? String(name.dropLast(5)) : name
      let color = SystemColor(rawValue: stem)?.rgba(in: environment) ?? fixedColors[stem]
      if color == nil { environment.log.add(subject, "refers to \(name), which is not a colour of iOS.") }
      return color
    }
  }

  private static let fixedColors: [String: RGBA] = [
    "darkText": .black, "lightText": RGBA.white.faded(by: 0.6), "black": .black, "white": .white, "clear": .clear,
  ]

  private static func read(_ choice: ImageSet.Choice) throws -> (Artwork, remarks: [String]) {
    let picture = try ImageFile(contentsOf: choice.file)
    let file = choice.file.lastPathComponent
    let size = Size(width: picture.width / choice.scale, height: picture.height / choice.scale)
    if case .undecoded(let format) = picture.content {
      return (
        Artwork(placeholder: file, size: size, fingerprint: picture.fingerprint),
        ["is drawn as a placeholder, since \(file) is \(format). Image sets of SVG, PDF, PNG and JPEG are drawn."]
      )
    }
    func cut(_ span: ImageSet.Slicing.Span?) -> Artwork.Cut {
      guard let span else { return Artwork.Cut() }
      return Artwork.Cut(
        before: span.before / choice.scale, after: span.after / choice.scale, middle: span.middle / choice.scale,
        tiles: choice.slicing?.tiles == true && span.middle > 1)
    }
    let cuts = choice.slicing.map { (cut($0.across), cut($0.down)) }
    let artwork = Artwork(size: size, isTemplate: choice.isTemplate, fingerprint: picture.fingerprint, cuts: cuts) {
      frame, sampling, _ in
      let commands = picture.commands(in: frame, sampling: sampling)
      return choice.isMirrored ? [.transform(Transform(mirroring: frame), commands)] : commands
    }
    return (artwork, picture.omissions.map { "is drawn without \($0), which \(file) uses." })
  }

  /// An app and its widget often have copies of one set.
  private static func differ(_ sets: [URL]) -> Bool {
    guard sets.count > 1 else { return false }
    return differences.entry(for: sets) {
      let contents = sets.map { set in
        let names = (try? FileManager.default.contentsOfDirectory(atPath: set.path)) ?? []
        return names.sorted().map { try? Data(contentsOf: set.appendingPathComponent($0)) }
      }
      return Set(contents).count > 1
    }
  }

  private static func ambiguity(among sets: [URL]) -> String {
    "is in more than one catalog: \(sets[0].path) is used, and not \(sets[1].path)."
  }

  private static func advice(for name: String, _ index: KeyPath<AssetSource, [String: [URL]]>, bundle: Bundle?)
    -> String
  {
    let sources = AssetSource.searched(for: bundle).joined()
    return suggestions.entry(for: [name, index == \.colorSets ? "colour" : "image"] + sources.map(\.path)) {
      let wanted = name.prefix(200).lowercased()
      let ranked = sources.flatMap { $0[keyPath: index].keys }.map { known in
        let leaf = known.split(separator: "/").last?.lowercased()
        return (leaf == wanted ? 0 : known.lowercased().difference(from: wanted).count, known)
      }
      let hint =
        ranked.min(by: <).map { "Did you mean \"\($1)\"?" }
        ?? "Pass the bundle that holds its catalog, or call Assets.register with its folder."
      return ([hint] + sources.flatMap(\.catalogErrors).prefix(1).map(\.description)).joined(separator: " ")
    }
  }
}

extension EnvironmentValues {
  var assetTraits: AssetTraits {
    var traits = AssetTraits(
      isDark: colorScheme == .dark, isHighContrast: colorSchemeContrast == .increased,
      idiom: horizontalSizeClass == .regular && verticalSizeClass == .regular ? "ipad" : "iphone", scale: displayScale,
      isRightToLeft: isRightToLeft, language: locale.identifier)
    if horizontalSizeClass == .regular { traits.widthClass = "regular" }
    if verticalSizeClass == .compact { traits.heightClass = "compact" }
    return traits
  }
}
