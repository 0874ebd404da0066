import SwiftOperators
import SwiftParser
import SwiftSyntax

/// What a Tuist manifest and its helpers declare, by name.
struct ManifestDeclarations {
  struct Property {
    /// The last name of the type that has it.
    let owner: String?
    let isStatic: Bool
    let binding: PatternBindingSyntax
  }

  struct Function {
    let owner: String?
    let isStatic: Bool
    let signature: FunctionSignatureSyntax
    let body: CodeBlockItemListSyntax
  }

  private(set) var properties: [String: [Property]] = [:]
  /// An initialiser is named `init`.
  private(set) var functions: [String: [Function]] = [:]
  /// The types that are declared, and not only extended, with their cases and their stored properties.
  private(set) var cases: [String: [EnumCaseElementSyntax]] = [:]
  private(set) var fields: [String: [PatternBindingSyntax]] = [:]
  /// What each type alias stands for.
  private(set) var aliases: [String: String] = [:]
  private var paths: [SyntaxIdentifier: String] = [:]

  /// Notes what a file declares, and returns its statements.
  @discardableResult
  mutating func add(_ path: String) throws -> CodeBlockItemListSyntax {
    let file = try TextFile(path)
    let parsed = Parser.parse(source: file.text)
    guard !parsed.hasError else {
      let fault = parsed.tokens(viewMode: .all).first {
        $0.presence == .missing || $0.parent?.is(UnexpectedNodesSyntax.self) == true
      }
      throw file.error(line: fault.map(Self.line) ?? 1, "This is not valid Swift. Mend it.")
    }
    let tree = OperatorTable.standardOperators.foldAll(parsed) { _ in }
    paths[tree.id] = path
    let statements = tree.as(SourceFileSyntax.self)?.statements ?? []
    for item in statements { add(Syntax(item.item), owner: nil) }
    return statements
  }

  /// As in `Project.swift:12`.
  func place(of node: some SyntaxProtocol) -> String { "\(paths[node.root.id] ?? ""):\(Self.line(of: node))" }

  private static func line(of node: some SyntaxProtocol) -> Int {
    node.startLocation(converter: SourceLocationConverter(fileName: "", tree: node.root)).line
  }

  private mutating func add(_ node: Syntax, owner: String?) {
    let modifiers = node.asProtocol((any WithModifiersSyntax).self)?.modifiers.map(\.name.text) ?? []
    let isStatic = owner == nil || modifiers.contains("static") || modifiers.contains("class")
    if let variable = node.as(VariableDeclSyntax.self) {
      for binding in variable.bindings {
        properties[binding.pattern.word, default: []].append(
          Property(owner: owner, isStatic: isStatic, binding: binding))
        if let owner, !isStatic, binding.accessorBlock == nil { fields[owner, default: []].append(binding) }
      }
    } else if let function = node.as(FunctionDeclSyntax.self), let body = function.body?.statements {
      functions[function.name.word, default: []].append(
        Function(owner: owner, isStatic: isStatic, signature: function.signature, body: body))
    } else if let initializer = node.as(InitializerDeclSyntax.self), let body = initializer.body?.statements {
      functions["init", default: []].append(
        Function(owner: owner, isStatic: true, signature: initializer.signature, body: body))
    } else if let alias = node.as(TypeAliasDeclSyntax.self) {
      aliases[alias.name.word] = alias.initializer.value.elementName
    } else if let list = node.as(EnumCaseDeclSyntax.self), let owner {
      cases[owner, default: []] += list.elements
    } else if let group = node.asProtocol((any DeclGroupSyntax).self) {
      let declared = node.asProtocol((any NamedDeclSyntax).self)?.name.word
      if let declared { fields[declared, default: []] += [] }
      let name = declared ?? node.as(ExtensionDeclSyntax.self)?.extendedType.elementName
      for member in group.memberBlock.members { add(Syntax(member.decl), owner: name) }
    }
  }
}

extension SyntaxProtocol {
  /// Its text, without backticks.
  var word: String { trimmedDescription.filter { $0 != "`" } }
}

extension TypeSyntax {
  /// The last name in it: `Target` for `[ProjectDescription.Target]?`.
  var elementName: String? {
    trimmedDescription.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.last.map(String.init)
  }
}
