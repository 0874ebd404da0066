import SwiftSyntax

/// A macro or a property wrapper goes. A property that its wrapper would have filled is blank.
struct AttributeCut: CutRule {
  func piece(of node: Syntax) -> Range<Int>? { node.is(AttributeSyntax.self) ? node.span : nil }

  func edits(for cutting: Cutting) -> [Edit] {
    let owner = cutting.node.parent?.parent
    // Of several on one declaration, the first makes up for all.
    let isFirst = owner?.attributeList.first { cutting.isCut(.attribute, at: $0) }?.id == cutting.node.id
    if isFirst, let variable = owner?.as(VariableDeclSyntax.self), let edits = edits(filling: variable, for: cutting) {
      return edits
    }
    guard isFirst, let model = owner?.as(ClassDeclSyntax.self) else { return [.removing(cutting.node)] }
    let last = model.inheritanceClause.map(Syntax.init) ?? model.genericParameterClause.map(Syntax.init)
    let separator = model.inheritanceClause == nil ? ":" : ","
    return [
      .removing(cutting.node), .appending("\(separator) _AbsentModel", to: last ?? Syntax(model.name)),
    ]
  }

  private func edits(filling variable: VariableDeclSyntax, for cutting: Cutting) -> [Edit]? {
    guard let binding = variable.bindings.first, binding.accessorBlock == nil,
      let attribute = cutting.node.as(AttributeSyntax.self)
    else { return nil }
    let type = variable.parent?.is(MemberBlockItemSyntax.self) == true ? variable.enclosingType : nil
    let isPreviewState = variable.attributeList.contains { $0.name == "Previewable" }
    let isInView =
      isPreviewState
      || type.map { cutting.file.module.views.contains($0.path) && !$0.isClass } ?? false
        && !variable.modifierNames.contains("static")
    let becomesState = Edit.replacing(attribute, with: "@SwiftUI.State")
    guard binding.initializer == nil else { return isInView ? [becomesState] : nil }
    guard !isAssigned(variable, in: type) else { return nil }
    let value = "_cutRequired(\(cutting.mark))"
    guard let annotation = binding.typeAnnotation else {
      return [
        .removing(attribute), .appending(": _Absent " + accessors("_cut(\(cutting.mark))", in: type), to: binding),
      ]
    }
    // Without arguments, it may be given by the memberwise initialiser.
    let isInBareClass = type.map { $0.isClass && !$0.members.contains { $0.is(InitializerDeclSyntax.self) } } ?? false
    if attribute.arguments == nil, !variable.isPrivate, !isInBareClass {
      return isInView ? [becomesState, .appending(" = " + value, to: binding)] : nil
    }
    if annotation.type.is(OptionalTypeSyntax.self), !isInView { return nil }
    return [.removing(attribute), .appending(" " + accessors(value, in: type), to: binding)]
  }

  private func accessors(_ value: String, in type: TypeDeclaration?) -> String {
    "{ get { \(value) } \(type?.node.is(StructDeclSyntax.self) == true ? "nonmutating " : "")set {} }"
  }

  /// Whether an initialiser gives the property its value.
  private func isAssigned(_ variable: VariableDeclSyntax, in type: TypeDeclaration?) -> Bool {
    let targets = variable.declaredNames.flatMap { [$0, "self." + $0] }
    let code = type?.members.filter { $0.is(InitializerDeclSyntax.self) }.flatMap(\.descendants) ?? []
    return code.compactMap { $0.as(InfixOperatorExprSyntax.self) }.contains {
      $0.operator.is(AssignmentExprSyntax.self) && targets.contains($0.leftOperand.compactText)
    }
  }
}
