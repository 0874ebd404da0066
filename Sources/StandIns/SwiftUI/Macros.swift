@_exported import Combine
@_exported import TintypeUI
@_exported import UIKit

/// Declares a view for `assertPreviews` to snapshot.
@freestanding(declaration)
public macro Preview(_ name: String? = nil, @_PreviewBodyBuilder body: @escaping @MainActor () -> Any) =
  #externalMacro(module: "TintypeMacros", type: "Preview")

/// Declares a view for `assertPreviews` to snapshot, with a layout, an orientation or modifiers.
@freestanding(declaration)
public macro Preview(
  _ name: String? = nil, traits: PreviewTrait<Preview.ViewTraits>,
  _ additionalTraits: PreviewTrait<Preview.ViewTraits>..., @_PreviewBodyBuilder body: @escaping @MainActor () -> Any
) = #externalMacro(module: "TintypeMacros", type: "Preview")

/// Declares a view for `assertPreviews` to snapshot once for each argument.
@freestanding(declaration)
public macro Preview<Argument>(
  _ name: String? = nil, traits: PreviewTrait<Preview.ViewTraits>..., arguments: [Argument],
  @_PreviewBodyBuilder body: @escaping @MainActor (Argument) -> Any
) = #externalMacro(module: "TintypeMacros", type: "Preview")

/// Makes a declaration at the top of a `#Preview` a property of its view, so that `@State` works there.
@attached(peer)
public macro Previewable() = #externalMacro(module: "TintypeMacros", type: "Previewable")

/// Declares a value, in an extension of `EnvironmentValues`, `ContainerValues` or `Transaction`.
@attached(accessor) @attached(peer, names: prefixed(__Key_))
public macro Entry() = #externalMacro(module: "TintypeMacros", type: "Entry")

/// Lets the body of a `#Preview` be views of any framework. Its expansion is checked in full.
@resultBuilder
public enum _PreviewBodyBuilder {
  public static func buildBlock(_ parts: Any...) -> Any { parts }
  public static func buildOptional(_ part: Any?) -> Any { part as Any }
  public static func buildEither(first: Any) -> Any { first }
  public static func buildEither(second: Any) -> Any { second }
  public static func buildLimitedAvailability(_ part: Any) -> Any { part }
}
