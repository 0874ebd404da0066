import SwiftSyntax
import TintypeBase
import TintypeSyntax

/// Tells a slip in the app's own names from a name that Linux lacks. A slip is never cut.
struct TypingErrors {
  /// A name that is used more often than this was meant.
  private static let mostUses: Int = 2
  /// Shorter names are too often one letter apart by chance.
  private static let shortestName: Int = 4

  private let names: AppNames
  private let views: ViewKnowledge
  private let accepted: Set<String>
  private var uses: [String: Int] = [:]

  init(in sources: [SwiftSource], names: AppNames, views: ViewKnowledge, accepted: Set<String>) {
    self.names = names
    self.views = views
    self.accepted = accepted
    for token in sources.flatMap(\.tokens) { uses[token.bareName, default: 0] += 1 }
  }

  /// What to tell the team, if the error looks like theirs.
  func advice(for error: CompilerError, at node: Syntax) -> String? {
    if node.member.hasError, node.root.hasError, error.rank != .absentName { return "Correct the syntax." }
    let quoted = error.quoted
    if error.name.hasPrefix("wrong_argument_label"), quoted.count == 2 {
      let pairs = zip(quoted[0].split(separator: ":"), quoted[1].split(separator: ":"))
      return pairs.lazy.compactMap { advice(for: String($0), among: names.all.intersection([String($1)])) }.first
    }
    guard error.rank == .absentName, let word = node.as(TokenSyntax.self)?.bareName, error.message.contains(word)
    else { return nil }
    let name = String(word.trimmingPrefix("$").trimmingPrefix("_"))
    if error.name.hasPrefix("could_not_find") || error.name.hasPrefix("invalid_member_type") {
      return advice(forMember: name, of: quoted.first { $0 != word } ?? "")
    }
    return names.all.contains(name) ? nil : advice(for: name, among: names.all)
  }

  private func advice(forMember name: String, of described: String) -> String? {
    let path = described.trimmingPrefix("some ").trimmingPrefix("any ").prefix { !"<?".contains($0) }
    let type = String(path.split(separator: ".").last { $0 != "Type" } ?? "")
    let members = type == "View" ? views.modifiers : names.members(of: type)
    guard !members.contains(name) else { return nil }
    if let near = advice(for: name, among: members) { return near }
    // Nothing absent can have added a member to a type that inherits nothing.
    let isPlain = names.inheritance[type]?.isEmpty == true && !names.attributedTypes.contains(type)
    return isPlain && !accepted.contains(name) ? remedy(for: name) : nil
  }

  private func advice(for name: String, among candidates: Set<String>) -> String? {
    guard !accepted.contains(name), name.count >= Self.shortestName, uses[name, default: 0] <= Self.mostUses,
      let meant = candidates.filter({ Self.isSlip(name, for: $0) }).min()
    else { return nil }
    return "Did you mean \(meant)? " + remedy(for: name)
  }

  private func remedy(for name: String) -> String {
    "If \(name) is from a package or a framework, add the line \"absent \(name)\" to \(MendList.fileName)."
  }

  /// One letter is wrong, missing or extra, or two have changed places. A type's name is no slip for a variable's.
  private static func isSlip(_ typed: String, for meant: String) -> Bool {
    guard abs(typed.count - meant.count) <= 1, typed.first?.isUppercase == meant.first?.isUppercase else {
      return false
    }
    let differences = zip(typed, meant).enumerated().filter { $1.0 != $1.1 }
    let isSwap =
      differences.count == 2 && differences[1].offset == differences[0].offset + 1 && typed.sorted() == meant.sorted()
    return isSwap || typed.editDistance(to: meant) == 1
  }
}
