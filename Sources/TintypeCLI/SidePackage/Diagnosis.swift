import Foundation
import TintypeDiff
import TintypeStore

/// What stops a side package from building, found by leaving out the files with errors until the rest builds.
struct Diagnosis {
  struct Fault {
    let module: SourceList.Module
    let file: String
    /// Each distinct message, with the lines that it is given for.
    var errors: [(message: String, lines: [Int])]
    /// Whether it compiled until other files were left out.
    let isConsequence: Bool
  }

  static let maximumRounds: Int = 12

  private(set) var faults: [Fault] = []
  /// The end of the last build's output, if that failed too.
  private(set) var remainder: String?

  /// `build` is given the whole paths to leave out, and returns whether it succeeded and what it printed.
  init(of list: SourceList, build: ([String]) throws -> (Bool, String)) rethrows {
    var known: [String: (module: SourceList.Module, file: String)] = [:]
    for module in list.modules {
      for file in module.files(sidePackage: list.root) { known[module.original(of: file)] = (module, file) }
    }
    for round in 1...Self.maximumRounds {
      let (didBuild, log) = try build(faults.map { $0.module.original(of: $0.file) })
      if didBuild { return }
      let excludedModules = Set(faults.map(\.module.name))
      let found = Self.errors(in: log).sorted { $0.key < $1.key }.compactMap { path, errors in
        known.removeValue(forKey: path).map {
          Fault(module: $0, file: $1, errors: errors, isConsequence: excludedModules.contains($0.name))
        }
      }
      faults += found
      if found.isEmpty || round == Self.maximumRounds {
        let lines = log.split(separator: "\n")
        let errors = lines.filter { $0.contains("error") }
        remainder = (errors.isEmpty ? lines.suffix(20) : errors.prefix(20)).joined(separator: "\n")
        return
      }
    }
  }

  /// The compiler's errors by file. One inside a macro is put where the macro is used.
  static func errors(in log: String) -> [String: [(message: String, lines: [Int])]] {
    var found = [String: [String: Set<Int>]]()
    var pending = String?.none
    for line in log.replacing(#/\e\[[0-9;]*m/#, with: "").split(whereSeparator: \.isNewline)
    where line.contains(": error: ") || pending != nil {
      if let match = line.wholeMatch(of: #/(?:`- )?(/.+?):(\d+):\d+: (error|note): (.*?)(?: \[#.*\])?/#) {
        guard let message = match.3 == "error" ? String(match.4) : pending else { continue }
        found[String(match.1), default: [:]][message, default: []].insert(Int(match.2) ?? 0)
        pending = nil
      } else if let match = line.wholeMatch(of: #/macro expansion .*?: error: (.*)/#) {
        pending = String(match.1)
      }
    }
    return found.mapValues { $0.map { ($0.key, $0.value.sorted()) }.sorted { ($0.1[0], $0.0) < ($1.1[0], $1.0) } }
  }

  /// The list's text with the faulty files excluded.
  func amending(_ list: SourceList) -> String {
    var lines = list.lines
    for module in list.modules.reversed() {
      let files = faults.filter { $0.module.name == module.name }.map(\.file).sorted()
      lines.insert(contentsOf: files.map { "  exclude \($0)" }, at: module.lastLine + 1)
    }
    return lines.joined(separator: "\n")
  }
}
