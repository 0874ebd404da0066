import SwiftSyntax

/// A condition is false. The names that it binds stay, as absent values.
struct ConditionCut: CutRule {
  func piece(of node: Syntax) -> Range<Int>? { node.as(ConditionElementSyntax.self)?.condition.span }

  func edits(for cutting: Cutting) -> [Edit] {
    let condition = cutting.node.as(ConditionElementSyntax.self)?.condition
    let pattern =
      condition?.as(OptionalBindingConditionSyntax.self)?.pattern
      ?? condition?.as(MatchingPatternConditionSyntax.self)?.pattern
    let bindings = (pattern?.boundNames ?? []).map { ", let `\($0)` = nil as _Absent?" }
    return [cutting.calling("_cutChoice", then: " as Swift.Bool" + bindings.joined())]
  }
}
