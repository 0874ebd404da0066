import TintypeScene

/// The colours of the system's symbols in the multicolour mode. All are estimated, from how iOS shows them.
enum SymbolColors {
  /// By the first words of a name. The first colour is for the primary layer, and `-` stands for the foreground style.
  private static let drawings: [String: [String]] = table(
    """
    heart Red; star Yellow; bolt Yellow; sparkles Yellow; sparkle Yellow; bell Yellow; lightbulb Yellow; flame Orange; \
    flag Orange; pin Orange; bookmark Red; mappin Red; trash Red; alarm Orange; leaf Green; tree Green; phone Green; \
    video Green; message Green; drop Cyan; folder Cyan; paperclip Blue; link Blue; location Blue; wifi Blue; \
    sun Yellow; sunrise Yellow; sunset Yellow; moon white; snowflake white; wind white; cloud white Cyan; \
    cloud.sun white Yellow Cyan; cloud.moon white white; cloud.bolt white Yellow Cyan; cloud.fog white white; \
    cloud.snow white white; battery.100 Green -; battery.75 Green -; battery.50 Green -; battery.25 Red -
    """)
  /// The ground of a sign in an enclosure or a badge.
  private static let signs: [String: [String]] = table(
    """
    plus Green; checkmark Green; minus Red; xmark Red; exclamationmark Red; info Blue; questionmark Blue; clock Blue
    """)

  /// One for each layer, where nil is the foreground style; or nil if the symbol's colours are not known.
  static func colors(of name: String, in environment: EnvironmentValues) -> [RGBA?]? {
    names(for: name.split(separator: ".").map(String.init))?.map { name in
      name == "white" ? .white : SystemColor(rawValue: "system" + name)?.rgba(in: environment)
    }
  }

  private static func names(for all: [String]) -> [String]? {
    let words = all.filter { $0 != "fill" }.map { $0.replacing("percent", with: "") }
    if let badge = words.firstIndex(where: { $0.hasSuffix("badge") }), badge > 0 {
      let sign = words[badge] == "trianglebadge" ? ["Yellow"] : signs[words.dropFirst(badge + 1).joined()] ?? ["Red"]
      return sign + [names(for: Array(words[..<badge]))?.first ?? "-"]
    }
    let own = drawings[words.prefix(2).joined(separator: ".")] ?? words.first.flatMap { drawings[$0] }
    guard words.count == 2,
      ["circle", "square", "rectangle", "triangle", "octagon", "seal", "shield"].contains(words[1])
    else { return own }
    guard let ground = words == ["exclamationmark", "triangle"] ? ["Yellow"] : signs[words[0]] ?? own else {
      return nil
    }
    return all.last == "fill" ? ["white", ground[0]] : [ground[0]]
  }

  private static func table(_ source: String) -> [String: [String]] {
    let rows = source.split(separator: ";").map { $0.split(separator: " ").map(String.init) }
    return Dictionary(uniqueKeysWithValues: rows.map { ($0[0], Array($0.dropFirst())) })
  }
}
