// What sorting and searching need of Apple's Foundation, and Linux's lacks.

extension String.StandardComparator {
  /// A fetch sorts text as the Finder does. Elsewhere this compares code points, as Linux's Foundation must.
  public static var localizedStandard: Self { .lexical }
  /// The same as `localizedStandard`.
  public static var localized: Self { .lexical }
}

/// A comparison of two strings in a predicate.
public struct _StringTest<Root: PredicateExpression, Other: PredicateExpression, Output>: StandardPredicateExpression,
  Sendable
where Root: StandardPredicateExpression, Other: StandardPredicateExpression {
  let root: Root
  let other: Other
  let test: @Sendable (Root.Output, Other.Output) -> Output

  init(_ root: Root, _ other: Other, test: @escaping @Sendable (Root.Output, Other.Output) -> Output) {
    self.root = root
    self.other = other
    self.test = test
  }

  public func evaluate(_ bindings: PredicateBindings) throws -> Output {
    test(try root.evaluate(bindings), try other.evaluate(bindings))
  }

  public init(from decoder: any Decoder) throws { throw CocoaError(.featureUnsupported) }
  public func encode(to encoder: any Encoder) throws { throw CocoaError(.featureUnsupported) }
}

/// `#Predicate` calls these.
extension PredicateExpressions {
  public static func build_localizedStandardContains<Root, Other>(_ root: Root, _ other: Other)
    -> _StringTest<Root, Other, Bool> where Root.Output: StringProtocol, Other.Output: StringProtocol
  {
    _StringTest(root, other) { $0.localizedStandardContains($1) }
  }

  public static func build_localizedCompare<Root, Other>(_ root: Root, _ other: Other)
    -> _StringTest<Root, Other, ComparisonResult> where Root.Output: StringProtocol, Other.Output: StringProtocol
  {
    _StringTest(root, other) { $0.localizedCompare($1) }
  }

  public static func build_caseInsensitiveCompare<Root, Other>(_ root: Root, _ other: Other)
    -> _StringTest<Root, Other, ComparisonResult> where Root.Output: StringProtocol, Other.Output: StringProtocol
  {
    _StringTest(root, other) { $0.caseInsensitiveCompare($1) }
  }
}
