import Foundation
import TintypeHooks

/// How far an image from the network has got.
public enum AsyncImagePhase: Sendable {
  case empty
  case success(Image)
  case failure(any Error)

  public var image: Image? { if case .success(let image) = self { image } else { nil } }
  public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}

/// An image from the network. It shows a file, or what `snapshotResponse(for:data:)` supplies, or else stays empty.
public struct AsyncImage<Content: View>: View {
  private let url: URL?
  private let scale: CGFloat
  private let content: @MainActor (AsyncImagePhase) -> AnyView
  private var name: String = "AsyncImage"

  public init(url: URL?, scale: CGFloat = 1) where Content == Image {
    self.url = url
    self.scale = scale
    content = { $0.image.map { AnyView($0) } ?? AnyView(Color(system: .secondarySystemBackground)) }
  }

  public init<I: View, P: View>(
    url: URL?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> I,
    @ViewBuilder placeholder: @escaping () -> P
  ) where Content == _ConditionalContent<I, P> {
    self.url = url
    self.scale = scale
    self.content = { $0.image.map { AnyView(content($0)) } ?? AnyView(placeholder()) }
  }

  public init(
    url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
    @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
  ) {
    self.url = url
    self.scale = scale
    self.content = { AnyView(content($0)) }
  }

  /// Stands in for a package's view, under that view's name.
  package init(_ name: String, url: URL?, @ViewBuilder content: @escaping (AsyncImagePhase) -> Content) {
    self.init(url: url, content: content)
    self.name = name
  }

  public var body: some View {
    Primitive { context in
      let data = url.flatMap { context.host.world.answers[$0]?.data ?? Self.contents(ofFile: $0) }
      let shown = Modified { $0.expand(given: (self, data)) { content(phase(for: data)) } }
      let node = context.node(shown, stacking: nil).named(name)
      guard url != nil, data == nil else { return [node] }
      let remedy = "Supply an image with snapshotResponse(for:data:)."
      return [node.diagnosed(name, "loads nothing, so its placeholder is drawn. \(remedy)")]
    }
  }

  private static func contents(ofFile url: URL) -> Data? { url.isFileURL ? try? Data(contentsOf: url) : nil }

  private func phase(for data: Data?) -> AsyncImagePhase {
    guard let data else { return .empty }
    do {
      return .success(try Image(pngData: data, scale: scale))
    } catch {
      EnvironmentValues.report(name, "was given data that it cannot read, and so fails. \(error)")
      return .failure(error)
    }
  }
}

extension View {
  /// Answers the picture's requests for a URL, from a `URLSession` or an `AsyncImage`. This modifier is Tintype's own.
  ///
  /// No picture reaches the network: a request that has no answer fails as if offline, and is reported.
  public func snapshotResponse(for url: URL, data: Data, statusCode: Int = 200, headers: [String: String] = [:])
    -> some View
  {
    modified { context in
      context.host.world.answers[url] = World.Answer(data: data, statusCode: statusCode, headers: headers)
      return context.expand(self)
    }
  }
}
