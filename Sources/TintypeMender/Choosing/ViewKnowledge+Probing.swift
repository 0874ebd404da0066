import Foundation
import SwiftSyntax
import TintypeSyntax

extension ViewKnowledge {
  /// Stock views with methods of their own. The first has only those of every view.
  private static let stockViews: [String] = [
    "EmptyView", "Text", "Image", "Color", "Rectangle", "Path", "ForEach<[Int], Int, Text>",
  ]
  /// Names that a type gains from its protocols or from the compiler, and that no probe outside it finds.
  private static let impliedNames: Set<String> = [
    "AllCases", "AnimatableData", "Body", "CodingKeys", "Configuration", "Content", "Context", "Element", "Failure",
    "ID", "Index", "Key", "Output", "RawValue", "Self", "Subviews", "Value", "Wrapped",
  ]

  /// Asks the compiler, in lines too short to stall it, which of the methods and types that a module names exist.
  init(of sources: [SwiftSource], names: AppNames, probe path: String, frontend: Frontend) throws {
    let called = Set(sources.flatMap(\.calls).compactMap { ExprSyntax($0).methodName }).sorted()
    let types = Set(sources.flatMap(Self.typeNames).map(\.bareName)).subtracting(names.all).subtracting(
      Self.impliedNames)
    let modules = Set(sources.flatMap(\.importedModules)).union(["FoundationNetworking", "FoundationXML", "SwiftUI"])
    let parameters = Self.stockViews.enumerated().map { "v\($0): \($1)" }.joined(separator: ", ")
    let head =
      modules.sorted().flatMap { ["#if canImport(\($0))", "import \($0)", "#endif"] }
      + ["@MainActor func probe(\(parameters)) {"]
    func absentNames(in lines: [String]) throws -> [CompilerError] {
      try Data((head + lines + ["}"]).joined(separator: "\n").utf8).write(to: URL(fileURLWithPath: path))
      return try frontend.checkTypes(in: [path], among: [path]).filter { $0.rank == .absentName }
    }
    let errors = try absentNames(
      in: called.flatMap { name in Self.stockViews.indices.map { "_ = v\($0).`\(name)`" } }
        + types.sorted().map { "_ = `\($0)`" })
    let lacking = Dictionary(grouping: errors) { $0.quoted.dropFirst().last ?? "" }
    let stock = called.filter { name in lacking[name]?.contains { $0.quoted.first == Self.stockViews[0] } != true }
    var absent = Set(called.filter { lacking[$0]?.count == Self.stockViews.count && !names.all.contains($0) })
    // A chain may begin with what is no view, such as a chart's mark, and which has methods of its own.
    let uses = sources.flatMap(\.calls).map(ExprSyntax.init).compactMap { call -> (type: String, method: String)? in
      guard let method = call.methodName, absent.contains(method), let type = call.headName, types.contains(type)
      else { return nil }
      return (type, method)
    }
    if !uses.isEmpty {
      let failed = Set(try absentNames(in: uses.map { "_ = `\($0.type)`.`\($0.method)`" }).map(\.line))
      absent.subtract(uses.indices.filter { !failed.contains(head.count + 1 + $0) }.map { uses[$0].method })
    }
    self.init(
      modifiers: Set(stock).union(names.members(of: "View")),
      absentModifiers: absent,
      ownViews: names.viewMembers,
      viewTypes: Set(names.inheritance.filter { $1.contains("View") }.keys).union(Self.stockViews),
      absentTypes: types.intersection(errors.filter { $0.name.hasPrefix("cannot_find") }.compactMap(\.quoted.first)))
  }

  /// The names with a capital that begin an expression.
  static func typeNames(in source: SwiftSource) -> [TokenSyntax] {
    source.nodes(.declReferenceExpr, as: DeclReferenceExprSyntax.self).filter { reference in
      reference.baseName.text.first?.isUppercase == true
        && reference.keyPathInParent != \MemberAccessExprSyntax.declName
        && reference.parent?.is(KeyPathPropertyComponentSyntax.self) == false
    }.map(\.baseName)
  }
}
