/// Makes an English noun phrase agree with its number, by the regular endings and a list of common exceptions.
package enum EnglishGrammar {
  private typealias Forms = (one: String, many: String)

  private static let verbs: [Forms] = forms("is/are was/were has/have this/these that/those")
  private static let irregular: [Forms] = forms(
    """
    person/people child/children man/men woman/women foot/feet tooth/teeth goose/geese mouse/mice ox/oxen die/dice \
    leaf/leaves loaf/loaves half/halves calf/calves shelf/shelves wolf/wolves thief/thieves scarf/scarves elf/elves \
    knife/knives life/lives wife/wives hero/heroes potato/potatoes tomato/tomatoes echo/echoes quiz/quizzes \
    analysis/analyses crisis/crises axis/axes criterion/criteria cactus/cacti vertex/vertices matrix/matrices \
    bus/buses status/statuses bonus/bonuses campus/campuses virus/viruses lens/lenses alias/aliases canvas/canvases \
    movie/movies cookie/cookies calorie/calories pie/pies tie/ties selfie/selfies smoothie/smoothies cache/caches \
    epoch/epochs sheep/sheep fish/fish deer/deer series/series species/species aircraft/aircraft news/news
    """)
  /// Words that end the part of a phrase which its noun is in.
  private static let followers: Set<Substring> = Set(
    "of in on at to by for per from with ago left remaining due found sent read done available".split(separator: " "))

  /// Without a count, the phrase's own digits give one. A phrase with neither stays as it is.
  package static func agreeing(_ phrase: String, count: Int?) -> String {
    var words = phrase.split(separator: " ", omittingEmptySubsequences: false).map(String.init)
    let place = words.firstIndex { $0.contains(where: \.isNumber) }
    guard let isOne = count.map({ $0.magnitude == 1 }) ?? place.map({ words[$0] == "1" }) else { return phrase }
    let first = place.map { $0 + 1 } ?? 0
    let candidates = words.indices.dropFirst(first).prefix { $0 == first || !endsNounPhrase(words[$0].lowercased()) }
    for index in words.indices {
      let stem = words[index].drop { !$0.isLetter }.prefix(while: \.isLetter)
      let word = stem.lowercased()
      let verb = form(of: word, among: verbs, isOne: isOne)
      guard !word.isEmpty, let new = verb ?? (index == candidates.last ? noun(word, isOne: isOne) : nil) else {
        continue
      }
      let shared = zip(word, new).prefix(while: ==).count
      let isShouted = stem.count > 3 && stem.allSatisfy(\.isUppercase)
      let ending = isShouted ? new.dropFirst(shared).uppercased() : String(new.dropFirst(shared))
      words[index].replaceSubrange(stem.startIndex..<stem.endIndex, with: stem.prefix(shared) + ending)
    }
    return words.joined(separator: " ")
  }

  private static func endsNounPhrase(_ word: String) -> Bool {
    let isParticiple = word.count > 4 && word.hasSuffix("ed") && !word.hasSuffix("eed")
    return word.isEmpty || isParticiple || followers.contains(word[...])
      || form(of: word, among: verbs, isOne: true) != nil
  }

  private static func noun(_ word: String, isOne: Bool) -> String {
    if let known = form(of: word, among: irregular, isOne: isOne) { return known }
    let hissing = ["ss", "us", "x", "z", "ch", "sh"]
    if word.hasSuffix("s"), !hissing.contains(where: word.hasSuffix) {
      guard isOne else { return word }
      if word.hasSuffix("ies") { return word.dropLast(3) + "y" }
      return String(word.dropLast(["sses", "xes", "ches", "shes"].contains(where: word.hasSuffix) ? 2 : 1))
    }
    guard !isOne else { return word }
    if word.hasSuffix("y"), let before = word.dropLast().last, !"aeiou".contains(before) {
      return word.dropLast() + "ies"
    }
    return word + (hissing.contains(where: word.hasSuffix) ? "es" : "s")
  }

  private static func form(of word: String, among known: [Forms], isOne: Bool) -> String? {
    known.first { $0.one == word || $0.many == word }.map { isOne ? $0.one : $0.many }
  }

  private static func forms(_ list: String) -> [Forms] {
    list.split(separator: " ").map { $0.split(separator: "/") }.map { (String($0[0]), String($0[1])) }
  }
}
