import Foundation
import SwiftSyntax
import TintypeBase
import TintypeSyntax

/// Asks the compiler about a module again and again, cutting what it refuses, until it refuses nothing.
///
/// Every choice follows from the compiler's errors alone, so the same source gives the same cuts on any machine.
package final class ModuleMender {
  /// Files go to the compiler in groups of about this many, since each start takes as long as several files.
  private static let batchSize: Int = 12

  private let module: MendableModule
  private let frontend: Frontend
  private let progress: (String) -> Void
  private let files: [MendedFile]
  private let views: ViewKnowledge
  private let typingErrors: TypingErrors
  /// The members whose bodies are still to be checked, by the file's index.
  private var unchecked: [Int: Set<Syntax>] = [:]
  /// The members that were cut or changed since their flow was last checked.
  private var unproven: [Int: Set<Syntax>] = [:]
  private var round: Int = 0
  private var log: String = ""

  package init(_ module: MendableModule, frontend: Frontend, progress: @escaping (String) -> Void) throws {
    self.module = module
    self.frontend = frontend
    self.progress = progress
    let sources = module.files.map(\.original.source)
    files = module.files.enumerated().map { index, file in
      let stem = URL(fileURLWithPath: file.name).lastPathComponent
      return MendedFile(
        name: file.name, original: file.original, copyPath: "\(module.folder)/\(index)-\(stem)",
        keeping: file.settledCuts ?? [:])
    }
    views = try ViewKnowledge(
      of: sources, names: module.names, probe: module.folder + "/Probe.swift", frontend: frontend)
    typingErrors = TypingErrors(in: sources, names: module.names, views: views, accepted: module.absentNames)
  }

  /// Returns the cuts, by file. With `isThorough`, the flow of code that has no cut is checked too.
  package func mend(isThorough: Bool = false) throws -> MendList.ModuleCuts {
    var foreseen: [Fault] = []
    for index in files.indices where module.files[index].settledCuts == nil {
      let members = files[index].original.source.members
      unchecked[index] = members
      if isThorough { unproven[index] = members }
      foreseen += views.foreseenErrors(in: files[index].original.source).map { Fault($0, in: files[index], at: $1) }
    }
    try cut(answering: foreseen)
    try mendDeclarations()
    while !unchecked.isEmpty || !unproven.isEmpty {
      let changed = try unchecked.isEmpty ? mendFlow() : mendBodies()
      guard !changed.isEmpty else { continue }
      reopen(mentionsOf: changed.union(try mendDeclarations()))
    }
    return Dictionary(uniqueKeysWithValues: files.map { ($0.name, $0.cuts) }).filter { !$1.isEmpty }
  }

  /// Writes the module for those that import it.
  package func emit(to path: String) throws {
    for file in files { try file.write() }
    let errors = try frontend.emitModule(from: paths, to: path)
    guard errors.isEmpty else { throw failure(errors) }
  }

  private var paths: [String] { files.map(\.copyPath) + module.otherPaths }

  /// Returns the names whose declarations it changed.
  @discardableResult
  private func mendDeclarations() throws -> Set<String> {
    var changed: Set<String> = []
    while true {
      report("declarations")
      for file in files { try file.write() }
      let errors = try frontend.checkDeclarations(in: paths)
      guard !errors.isEmpty else { return changed }
      // One absent type can break conformances and inferred types all over the module.
      let absent = errors.filter { $0.rank == .absentName }
      changed.formUnion(try answer(absent.isEmpty ? errors : absent))
    }
  }

  private func mendBodies() throws -> Set<String> {
    report(Wording.count(unchecked.count, "file"))
    let errors = try check(unchecked, with: frontend.checkTypes)
    unchecked = [:]
    return try answer(errors)
  }

  private func mendFlow() throws -> Set<String> {
    report("the flow of \(Wording.count(unproven.count, "file"))")
    let errors = try check(unproven, with: frontend.checkFlow)
    // An error can end the check before it has seen the other files.
    let faulty = Set(errors.map(\.path))
    let stopped = batches(of: unproven).filter { $0.contains { faulty.contains(files[$0].copyPath) } }.joined()
    unproven = unproven.filter { stopped.contains($0.key) }
    return try answer(errors)
  }

  private func check(
    _ members: [Int: Set<Syntax>], with ask: @escaping @Sendable ([String], [String]) throws -> [CompilerError]
  ) throws -> [CompilerError] {
    for (index, chosen) in members { try files[index].write(checking: chosen) }
    let all = paths
    let results = batches(of: members).map { $0.map { all[$0] } }.concurrentMap { chosen in
      Result { try ask(chosen, all) }
    }
    return try results.flatMap { try $0.get() }
  }

  private func batches(of members: [Int: Set<Syntax>]) -> [[Int]] {
    let count = max(min(2, members.count), members.count / Self.batchSize)
    let indices = members.keys.sorted()
    return (0..<count).map { batch in stride(from: batch, to: indices.count, by: count).map { indices[$0] } }
  }

  /// Cuts what the errors call for, and returns the names whose declarations that changed.
  private func answer(_ errors: [CompilerError]) throws -> Set<String> {
    guard !errors.isEmpty else { return [] }
    let faults = errors.compactMap { error in files.first { $0.copyPath == error.path }.map { Fault(error, in: $0) } }
    let made = try cut(answering: faults)
    guard !made.isEmpty else { throw failure(errors) }
    return Set(made.flatMap(\.changedNames))
  }

  @discardableResult
  private func cut(answering faults: [Fault]) throws -> [CutSite] {
    let causes = Fault.causes(among: faults)
    try refuseTypingErrors(among: causes)
    // All are chosen before any is made, so that two errors for one cause climb only one rung.
    let choices = causes.compactMap { fault in
      Ladder(error: fault.error, start: fault.node, views: views).rungs.first { !fault.file.hasTried($0) }
        .map { (fault: fault, site: $0) }
    }
    try note(choices)
    for (fault, site) in choices {
      fault.file.add(site, because: fault.error.message, isFirstCause: fault.isFirstCause)
    }
    for fault in faults {
      guard let index = files.firstIndex(where: { $0 === fault.file }) else { continue }
      unchecked[index, default: []].insert(fault.node.member)
      unproven[index, default: []].insert(fault.node.member)
    }
    return choices.map(\.site)
  }

  /// Keeps each error with the cut that answered it, for whoever wonders why a cut is as wide as it is.
  private func note(_ choices: [(fault: Fault, site: CutSite)]) throws {
    for (fault, site) in choices {
      log += "\(fault.file.location(of: fault.node)): round \(round): \(fault.error.message) [\(fault.error.name)]\n"
      log += "  \(site.kind.rawValue): \(fault.file.original.source.spelling(of: site.piece))\n"
    }
    try Data(log.utf8).write(to: URL(fileURLWithPath: module.folder + "/rounds.log"))
  }

  private func refuseTypingErrors(among faults: [Fault]) throws {
    let lines = faults.filter { $0.cut == nil }.compactMap { fault in
      typingErrors.advice(for: fault.error, at: fault.node).map {
        "\(fault.file.location(of: fault.node)): error: \(fault.error.message). \($0)"
      }
    }
    guard !lines.isEmpty else { return }
    throw MendingError("What looks like a typing error is not cut:\n" + Set(lines).sorted().joined(separator: "\n"))
  }

  /// Bodies that were checked against a declaration must be checked again once it has changed.
  private func reopen(mentionsOf names: Set<String>) {
    for (index, file) in files.enumerated() {
      let members = file.original.source.tokens.filter { names.contains($0.bareName) }.map { Syntax($0).member }
      if !members.isEmpty { unchecked[index, default: []].formUnion(members) }
    }
  }

  private func failure(_ errors: [CompilerError]) -> MendingError {
    let lines = errors.prefix(20).map { error in
      let file = files.first { $0.copyPath == error.path }
      let place =
        file.map { $0.location(of: $0.place(of: error).node) } ?? "\(error.path):\(error.line):\(error.column)"
      return "\(place): error: \(error.message)"
    }
    return MendingError(
      "No cut mends \(module.name). Correct these, or exclude or replace their files in sources.txt:\n"
        + lines.joined(separator: "\n"))
  }

  private func report(_ work: String) {
    round += 1
    let count = Wording.count(files.map(\.sites.count).reduce(0, +), "cut")
    progress("Mending \(module.name), round \(round): \(count) so far, checking \(work)")
  }
}

extension CutSite {
  /// The names by which code elsewhere reaches what this changes. A cut inside a body changes none.
  fileprivate var changedNames: [String] {
    let outer = node.parent
    guard kind != .body, outer?.enclosingBody == nil, outer?.member.isPreview != true, !node.isPreview else {
      return []
    }
    let whole = kind == .declaration || kind == .file ? node.descendants : [node.member]
    let owner = node.member.is(InitializerDeclSyntax.self) || kind == .conformance ? node.enclosingType?.name : nil
    return whole.filter { $0.is(DeclSyntax.self) }.flatMap(\.declaredNames) + [owner].compactMap(\.self)
  }
}
