import Foundation

/// A view to snapshot, as `#Preview` declares it.
@MainActor
public struct Preview {
  /// Marks the traits that suit a preview of a view.
  public enum ViewTraits {}

  /// One, or one for each argument.
  package let elements: [PreviewElement]

  public init(_ name: String? = nil, @ViewBuilder body: @escaping @MainActor () -> any View) {
    self.init(name, traits: .defaultLayout, body: body)
  }

  public init(
    _ name: String? = nil, traits: PreviewTrait<ViewTraits>, _ additionalTraits: PreviewTrait<ViewTraits>...,
    @ViewBuilder body: @escaping @MainActor () -> any View
  ) {
    let all = PreviewTrait(combining: [traits] + additionalTraits)
    elements = [PreviewElement(name: name, trait: all, body: body)]
  }

  /// Creates a preview for each argument.
  public init<Argument>(
    _ name: String? = nil, traits: PreviewTrait<ViewTraits>..., arguments: [Argument],
    @ViewBuilder body: @escaping @MainActor (Argument) -> any View
  ) {
    let words = arguments.compactMap(Self.word)
    let areDistinct = Set(words.map { $0.lowercased() }).count == arguments.count
    elements = arguments.enumerated().map { index, argument in
      let parts = [name, areDistinct ? words[index] : "\(index + 1)"].compactMap { $0 }
      return PreviewElement(name: parts.joined(separator: "."), trait: PreviewTrait(combining: traits)) {
        body(argument)
      }
    }
  }

  /// What to call an argument, if it is of a kind whose description is short and the same in every run.
  private static func word(for argument: some Any) -> String? {
    if argument is any StringProtocol || argument is any BinaryInteger || argument is Bool { return "\(argument)" }
    let mirror = Mirror(reflecting: argument)
    return mirror.displayStyle == .enum ? mirror.children.first?.label ?? "\(argument)" : nil
  }
}

/// One preview: its view, and how it asks to be drawn.
package struct PreviewElement {
  package let settings: PreviewSettings
  package let content: AnyView
}

extension PreviewElement {
  @MainActor fileprivate init(
    name: String?, trait: PreviewTrait<Preview.ViewTraits>, body: @escaping @MainActor () -> any View
  ) {
    settings = PreviewSettings(name: name, layout: trait.layout, orientation: trait.orientation)
    content = trait.modifiers.reduce(AnyView(Modified.previewing { AnyView(body()) })) { $1($0) }
  }
}

/// What `#Preview` expands to. `assertPreviews` finds the types that conform.
@_alwaysEmitConformanceMetadata
public protocol _PreviewRegistry {
  /// The file's path, the first type that the preview's source names, and a digest of that source.
  nonisolated static var _origin: (filePath: String, subject: String, digest: String) { get }
  /// The line of the `#Preview` in that file, or 0 if it is not known.
  nonisolated static var _line: Int { get }
  @MainActor static func _makePreview() -> Preview
}

extension _PreviewRegistry {
  public nonisolated static var _line: Int { 0 }
}

/// A setting of a preview.
@MainActor @preconcurrency
public struct PreviewTrait<T> {
  fileprivate var layout: PreviewLayout?
  fileprivate var orientation: InterfaceOrientation?
  fileprivate var modifiers: [@MainActor (AnyView) -> AnyView] = []
}

extension PreviewTrait where T == Preview.ViewTraits {
  /// Combines several traits.
  public init(_ traits: PreviewTrait<T>...) { self.init(combining: traits) }

  fileprivate init(combining traits: [PreviewTrait<T>]) {
    self.init(
      layout: traits.compactMap(\.layout).last, orientation: traits.compactMap(\.orientation).last,
      modifiers: traits.flatMap(\.modifiers))
  }

  public static var defaultLayout: Self { Self(layout: .device) }
  public static var sizeThatFitsLayout: Self { Self(layout: .sizeThatFits) }
  public static var portrait: Self { Self(orientation: .portrait) }
  public static var portraitUpsideDown: Self { Self(orientation: .portraitUpsideDown) }
  public static var landscapeLeft: Self { Self(orientation: .landscapeLeft) }
  public static var landscapeRight: Self { Self(orientation: .landscapeRight) }

  public static func fixedLayout(width: CGFloat, height: CGFloat) -> Self {
    Self(layout: .fixed(width: width, height: height))
  }

  /// Wraps the preview in a modifier.
  public static func modifier(_ modifier: some PreviewModifier) -> Self {
    Self(modifiers: [{ modifier.apply(to: $0) }])
  }
}
