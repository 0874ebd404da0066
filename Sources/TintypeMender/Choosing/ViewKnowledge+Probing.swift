import Foundation
import SwiftSyntax
import TintypeSyntax

extension ViewKnowledge {
  /// Stock views with methods of their own. The first has only those of every view.
  private static let stockViews: [String] = [
    "EmptyView", "Text", "Image", "Color", "Rectangle", "Path", "ForEach<[Int], Int, Text>",
  ]

  /// Asks the compiler which of the methods that a module calls are views' own.
  init(of sources: [SwiftSource], names: AppNames, probe path: String, frontend: Frontend) throws {
    let called = Set(sources.flatMap(\.calls).compactMap { ExprSyntax($0).methodName }).sorted()
    let parameters = Self.stockViews.enumerated().map { "v\($0): \($1)" }.joined(separator: ", ")
    let uses = called.map { name in Self.stockViews.indices.map { "_ = v\($0).`\(name)`" }.joined(separator: "; ") }
    let text = "import SwiftUI; @MainActor func probe(\(parameters)) {\n\(uses.joined(separator: "\n"))\n}\n"
    try Data(text.utf8).write(to: URL(fileURLWithPath: path))
    let errors = try frontend.checkTypes(in: [path], among: [path]).filter { $0.rank == .absentName }
    let lacking = Dictionary(grouping: errors) { $0.quoted.dropFirst().last ?? "" }
    let stock = called.filter { name in lacking[name]?.contains { $0.quoted.first == Self.stockViews[0] } != true }
    self.init(
      modifiers: Set(stock).union(names.members(of: "View")),
      undeclared: Set(called.filter { lacking[$0]?.count == Self.stockViews.count && !names.all.contains($0) }))
  }
}
