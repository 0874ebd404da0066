/// Surroundings that several previews share.
@MainActor @preconcurrency
public protocol PreviewModifier {
  associatedtype Context = Void
  associatedtype Body: View
  /// The preview that is wrapped.
  typealias Content = PreviewModifierContent

  /// Makes what the previews share, once for each type of modifier. It must finish without suspending.
  @MainActor static func makeSharedContext() async throws -> Context
  /// Returns the wrapped preview.
  @ViewBuilder @MainActor func body(content: Content, context: Context) -> Body
}

/// The preview that a modifier wraps.
public struct PreviewModifierContent: View {
  fileprivate let content: AnyView

  public var body: some View { content }
}

extension PreviewModifier where Context == Void {
  public static func makeSharedContext() async throws {}
}

@MainActor
private final class SharedContext {
  static var all: [ObjectIdentifier: SharedContext] = [:]

  var outcome: Result<Any, any Error>?

  static func outcome<Modifier: PreviewModifier>(for type: Modifier.Type) -> Result<Any, any Error>? {
    if let known = all[ObjectIdentifier(type)] { return known.outcome }
    let attempt = SharedContext()
    let settled = SharedContext()
    Task.immediate { @MainActor in
      do { attempt.outcome = .success(try await type.makeSharedContext()) } catch { attempt.outcome = .failure(error) }
    }
    // A result that comes later is not used, or a picture would depend on when it was drawn.
    settled.outcome = attempt.outcome
    all[ObjectIdentifier(type)] = settled
    return settled.outcome
  }
}

extension PreviewModifier {
  @MainActor func apply(to content: AnyView) -> AnyView {
    let outcome = SharedContext.outcome(for: Self.self)
    if case .success(let value) = outcome, let shared = value as? Context {
      return AnyView(
        Modified { context in
          context.host.world.isPreview = true
          return context.expand(bodyOf: self, given: content) {
            $0.body(content: PreviewModifierContent(content: content), context: shared)
          }
        })
    }
    var cause = "suspends"
    if case .failure(let error) = outcome { cause = "throws \(error)" }
    return AnyView(PlaceholderView("\(Self.self)", because: "is a placeholder, since makeSharedContext() \(cause)."))
  }
}
