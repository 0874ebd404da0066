/// Views whose glass may flow together. Each is drawn on its own.
public struct GlassEffectContainer<Content: View>: View {
  private let content: Content

  public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View { content }
}

/// Glass is an approximation that reports itself, so these add nothing.
extension View {
  public func glassEffectID(_ id: (some Hashable)?, in namespace: Namespace.ID) -> some View { self }
  public func glassEffectUnion(id: (some Hashable)?, namespace: Namespace.ID) -> some View { self }
}
