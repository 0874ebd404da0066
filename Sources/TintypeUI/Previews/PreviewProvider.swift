import Foundation

/// A type that declares previews. Each element of its view is a preview of its own.
@MainActor @preconcurrency @_alwaysEmitConformanceMetadata
public protocol PreviewProvider {
  associatedtype Previews: View

  /// The previews.
  @ViewBuilder @MainActor @preconcurrency static var previews: Previews { get }
}

/// The canvas of a preview.
public enum PreviewLayout: Hashable, Sendable {
  case device, sizeThatFits
  case fixed(width: CGFloat, height: CGFloat)
}

/// The way that a preview's device is held.
public enum InterfaceOrientation: CaseIterable, Hashable, Identifiable, Sendable {
  case portrait, portraitUpsideDown, landscapeLeft, landscapeRight

  public var id: String { "\(self)" }
}

/// The name of a simulator.
public struct PreviewDevice: RawRepresentable, ExpressibleByStringLiteral, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }
  public init(stringLiteral value: String) { rawValue = value }
}

package struct PreviewSettings: TraitGroup, Sendable {
  package var name: String?
  package var layout: PreviewLayout?
  package var orientation: InterfaceOrientation?
}

/// These are read by a `PreviewProvider`. The innermost of a kind wins.
extension View {
  /// Names the preview, and so its snapshots.
  public func previewDisplayName(_ value: String?) -> some View { previewing { $0.name = $0.name ?? value } }

  /// Sets the preview's canvas.
  public func previewLayout(_ value: PreviewLayout) -> some View { previewing { $0.layout = $0.layout ?? value } }

  /// Sets the way that the preview's device is held.
  public func previewInterfaceOrientation(_ value: InterfaceOrientation) -> some View {
    previewing { $0.orientation = $0.orientation ?? value }
  }

  /// The matrix chooses the devices, so this is only reported.
  public func previewDevice(_ value: PreviewDevice?) -> some View {
    diagnosing("previewDevice", "is passed over: the matrix chooses the devices.", if: value != nil)
  }

  private func previewing(_ change: @escaping (inout PreviewSettings) -> Void) -> Modified {
    changingTraits { change(&$0[PreviewSettings.self]) }
  }
}

extension PreviewProvider {
  /// A provider whose views cannot be built stays whole, so that drawing it reports why.
  package static var elements: [PreviewElement] {
    let whole = Modified.previewing { previews }
    let host = Host(environment: EnvironmentValues(), isLazy: false)
    let settings = host.perform {
      defer { host.end() }
      let context = Context(host: host, environment: .current)
      return try? host.runPass { context.subviews(of: whole).map { $0.traits[PreviewSettings.self] } }
    }
    guard let settings, !settings.isEmpty else {
      return [PreviewElement(settings: PreviewSettings(), content: AnyView(whole))]
    }
    return settings.enumerated().map { index, settings in
      let element = Modified { $0.expand($0.subviews(of: whole).dropFirst(index).first) }
      return PreviewElement(settings: settings, content: AnyView(element))
    }
  }
}

extension Modified {
  /// A preview's content. It is made once, in a world that says it is a preview's, as Xcode's does.
  static func previewing(_ make: @escaping @MainActor () -> some View) -> Modified {
    let content = lazily { make() }
    return Modified { context in
      context.host.world.isPreview = true
      return context.expand(content)
    }
  }
}
