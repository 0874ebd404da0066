@_exported import Nuke
import SwiftUI

/// How far a `LazyImage` has got.
public protocol LazyImageState {
  var image: Image? { get }
  var error: (any Error)? { get }
  var isLoading: Bool { get }
}

private struct LoadState: LazyImageState {
  let image: Image?
  let error: (any Error)?

  var isLoading: Bool { image == nil && error == nil }
}

/// Shows what `snapshotResponse(for:data:)` supplies, and otherwise stays loading.
public struct LazyImage<Content: View>: View {
  private var request: ImageRequest?
  private let content: (any LazyImageState) -> AnyView

  public init(url: URL?) where Content == Image { self.init(request: ImageRequest(url: url)) }

  public init(request: ImageRequest?) where Content == Image {
    self.request = request
    content = { $0.image.map { AnyView($0) } ?? AnyView(Color(uiColor: .secondarySystemBackground)) }
  }

  public init(
    url: URL?, transaction: Transaction = Transaction(), @ViewBuilder content: @escaping (any LazyImageState) -> Content
  ) {
    self.init(request: ImageRequest(url: url), content: content)
  }

  public init(
    request: ImageRequest?, transaction: Transaction = Transaction(),
    @ViewBuilder content: @escaping (any LazyImageState) -> Content
  ) {
    self.request = request
    self.content = { AnyView(content($0)) }
  }

  public var body: some View { AsyncImage("LazyImage", url: request?.url) { content(state(in: $0)) } }

  public func priority(_ priority: ImageRequest.Priority?) -> Self { self }

  public func processors(_ processors: [any ImageProcessing]?) -> Self {
    var image = self
    image.request?.processors = processors ?? []
    return image
  }

  private func state(in phase: AsyncImagePhase) -> LoadState {
    if phase.image != nil, request?.processors.isEmpty == false {
      EnvironmentValues.report("LazyImage", "draws its image without its processors.")
    }
    // Nuke fails at once if it has nothing to load.
    return LoadState(image: phase.image, error: request?.url == nil ? URLError(.badURL) : phase.error)
  }
}
