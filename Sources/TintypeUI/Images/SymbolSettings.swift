import TintypeText

/// How a symbol's layers are coloured.
@nonexhaustive public enum SymbolRenderingMode: Hashable, Sendable {
  case monochrome, multicolor, hierarchical, palette
}

/// Forms of a symbol to prefer, where it has them.
public struct SymbolVariants: Hashable, Sendable {
  fileprivate var suffixes: Set<String> = []

  public static let none: SymbolVariants = Self()
  public static let fill: SymbolVariants = Self().fill
  public static let circle: SymbolVariants = Self().circle
  public static let square: SymbolVariants = Self().square
  public static let rectangle: SymbolVariants = Self().rectangle
  public static let slash: SymbolVariants = Self().slash

  public var fill: SymbolVariants { Self(suffixes: suffixes.union(["fill"])) }
  public var circle: SymbolVariants { Self(suffixes: suffixes.union(["circle"])) }
  public var square: SymbolVariants { Self(suffixes: suffixes.union(["square"])) }
  public var rectangle: SymbolVariants { Self(suffixes: suffixes.union(["rectangle"])) }
  public var slash: SymbolVariants { Self(suffixes: suffixes.union(["slash"])) }

  /// The names to try for a symbol, from the one with every variant down to its own.
  func names(for base: String) -> [String] {
    guard !suffixes.isEmpty else { return [base] }
    let parts = base.split(separator: ".").map(String.init)
    let missing = ["slash", "circle", "square", "rectangle", "fill"].filter {
      // A symbol that is partly filled has no other filled form.
      suffixes.contains($0) && !parts.contains($0) && !($0 == "fill" && parts.contains("filled"))
    }
    return (0...missing.count).reversed().map { (parts + missing.prefix($0)).joined(separator: ".") }
  }
}

struct SymbolSettings: EnvironmentGroup {
  var scale: Image.Scale = .medium
  var mode: SymbolRenderingMode?
  var variants: SymbolVariants = .none
}

extension Symbol.Scale {
  init(_ scale: Image.Scale) { self = [.small: .small, .large: .large][scale] ?? .medium }
}

extension EnvironmentValues {
  /// The size of symbols beside their font.
  public var imageScale: Image.Scale {
    get { self[SymbolSettings.self].scale }
    set { self[SymbolSettings.self].scale = newValue }
  }

  /// How symbols' layers are coloured.
  public var symbolRenderingMode: SymbolRenderingMode? {
    get { self[SymbolSettings.self].mode }
    set { self[SymbolSettings.self].mode = newValue }
  }

  /// Forms of symbols to prefer.
  public var symbolVariants: SymbolVariants {
    get { self[SymbolSettings.self].variants }
    set { self[SymbolSettings.self].variants = newValue }
  }
}

extension View {
  /// Sets the size of symbols beside their font.
  public func imageScale(_ scale: Image.Scale) -> some View { environment(\.imageScale, scale) }

  /// Sets how symbols' layers are coloured.
  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View {
    environment(\.symbolRenderingMode, mode)
  }

  /// Prefers a form of the symbols inside.
  public func symbolVariant(_ variant: SymbolVariants) -> some View {
    changingEnvironment { $0.symbolVariants.suffixes.formUnion(variant.suffixes) }
  }
}
