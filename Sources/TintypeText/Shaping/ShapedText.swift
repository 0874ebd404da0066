/// One grapheme cluster or attachment, with its lengths in points.
struct Cluster: Sendable {
  var character: Character
  var run: Int
  var kind: BreakClass
  var ink: CharacterArt = .none
  var advance: Double = 0
  /// Applies only while the next cluster is on the same line.
  var kerning: Double = 0
  var mayStartLine: Bool = false
  var continuesLigature: Bool = false
  /// Its embedding level and its paragraph's. An odd one runs from right to left.
  var level: UInt8 = 0
  var baseLevel: UInt8 = 0

  var isRightToLeft: Bool { level & 1 == 1 }

  /// A bracket faces the other way in text that runs from right to left.
  var shownCharacter: Character {
    guard isRightToLeft, character.unicodeScalars.count == 1 else { return character }
    return character.unicodeScalars.first?.mirrored.map(Character.init) ?? character
  }

  private static let tabInterval: Double = 28

  /// Where the cluster ends, before kerning, when it starts at `x`.
  func end(from x: Double) -> Double {
    guard kind == .space, character == "\t" else { return x + advance }
    return ((x / Self.tabInterval).rounded(.down) + 1) * Self.tabInterval
  }
}

/// A paragraph's runs as one row of clusters, at one scale factor.
struct ShapedText: Sendable {
  let runs: [TextRun]
  /// One for each run.
  private(set) var fonts: [ResolvedFont]
  let scale: Double
  let isEnglish: Bool
  private(set) var clusters: [Cluster] = []
  private(set) var problems: [String] = []

  init(runs: [TextRun], fonts fontSet: FontSet, scale: Double) {
    self.runs = runs
    self.scale = scale
    let language = TextLanguage.of(locale: fontSet.locale)
    isEnglish = language.isEnglish
    fonts = runs.map { ResolvedFont($0.font, fonts: fontSet, scale: scale) }
    for (index, run) in runs.enumerated() {
      switch run.content {
      case .string(let string):
        clusters += string.map { Cluster(character: $0, run: index, kind: BreakClass($0)) }
      case .attachment(let width, _, _):
        clusters.append(Cluster(character: "\u{FFFC}", run: index, kind: .ideograph, advance: width * scale))
      }
    }
    Self.resolveLevels(of: &clusters, language: language)
    shapeClusters()
    for (index, isAllowed) in BreakClass.opportunities(in: clusters.map(\.kind)).enumerated() {
      clusters[index].mayStartLine = isAllowed && !clusters[index].continuesLigature
    }
  }

  /// A character that layout adds, such as an ellipsis, in the font of a run.
  func inserted(_ character: Character, run: Int) -> Cluster {
    var cluster = Cluster(character: character, run: run, kind: .letter)
    if let face = fonts[run].faces.first(where: { $0.covers(character) }) {
      apply(face.shape([character], options: ShapingOptions(allowsLigatures: false))[0], to: &cluster)
    }
    return cluster
  }

  /// Shapes each stretch that one face draws. Kerning carries across a change of paint, and across invisibles.
  private mutating func shapeClusters() {
    var stretch: [Int] = []
    var stretchFace = 0
    // Letters join across a change of font or paint too.
    let forms = clusters.contains { $0.level > 0 } ? JoiningForm.forms(of: clusters.map(\.character)) : []
    func flush() { shape(&stretch, face: stretchFace, forms: forms) }
    for index in clusters.indices {
      let cluster = clusters[index]
      let isText = if case .string = runs[cluster.run].content { true } else { false }
      if !isText || cluster.character.isInvisible {
        if !isText || cluster.kind == .newline || cluster.kind == .space { flush() }
        continue
      }
      guard let face = fonts[cluster.run].faceIndex(for: cluster.shownCharacter) else {
        flush()
        let box = MissingGlyph.shaped(cluster.shownCharacter, pointSize: fonts[cluster.run].size)
        clusters[index] = shaped(cluster, as: box)
        continue
      }
      if let last = stretch.last,
        face != stretchFace || clusters[last].level != cluster.level || !shapeAlike(clusters[last].run, cluster.run)
      {
        flush()
      }
      stretch.append(index)
      stretchFace = face
    }
    flush()
  }

  private func shapeAlike(_ first: Int, _ second: Int) -> Bool {
    first == second
      || runs[first].font == runs[second].font && runs[first].baselineOffset == runs[second].baselineOffset
  }

  private mutating func shape(_ stretch: inout [Int], face: Int, forms: [JoiningForm?]) {
    guard let first = stretch.first, let last = stretch.last else { return }
    let run = clusters[first].run
    // A ligature has one paint, and cannot hold a soft hyphen or a non-joiner.
    let isPlain = run == clusters[last].run && last - first + 1 == stretch.count
    let options = ShapingOptions(
      allowsLigatures: isPlain && runs[run].tracking == 0, isRightToLeft: clusters[first].isRightToLeft,
      forms: forms.isEmpty ? [] : stretch.map { forms[$0] })
    let results = fonts[run].faces[face].shape(stretch.map { clusters[$0].shownCharacter }, options: options)
    for (index, result) in zip(stretch, results) { clusters[index] = shaped(clusters[index], as: result) }
    problems += results.compactMap(\.problem)
    stretch.removeAll(keepingCapacity: true)
  }

  private func shaped(_ cluster: Cluster, as result: ShapedCharacter) -> Cluster {
    var cluster = cluster
    apply(result, to: &cluster)
    return cluster
  }

  private func apply(_ result: ShapedCharacter, to cluster: inout Cluster) {
    let run = runs[cluster.run]
    let size = fonts[cluster.run].size
    let asked = run.tracking != 0 ? run.tracking : run.kerning
    let spacing = result.continuesLigature ? 0 : asked
    cluster.ink = result.ink
    cluster.continuesLigature = result.continuesLigature
    cluster.advance = result.advance * size + spacing * scale
    cluster.kerning = result.kerning * size
  }
}
