@_exported import Foundation
import SwiftUI

public typealias WebImagePhase = AsyncImagePhase

/// What shows while an image loads.
public enum Indicator: Sendable { case activity, progress }

/// Shows what `snapshotResponse(for:data:)` supplies, and otherwise its placeholder.
public struct WebImage<Content: View>: View {
  private let url: URL?
  private let content: (WebImagePhase) -> AnyView
  private var adjust: (Image) -> Image = { $0 }
  private var placeholder: AnyView?
  private var indicator: Indicator?

  public init(url: URL?, isAnimating: Binding<Bool> = .constant(true)) where Content == Image {
    self.url = url
    content = { $0.image.map { AnyView($0) } ?? AnyView(Color.clear) }
  }

  public init<I: View, P: View>(
    url: URL?, isAnimating: Binding<Bool> = .constant(true), @ViewBuilder content: @escaping (Image) -> I,
    @ViewBuilder placeholder: @escaping () -> P
  ) where Content == _ConditionalContent<I, P> {
    self.url = url
    self.content = { $0.image.map { AnyView(content($0)) } ?? AnyView(placeholder()) }
  }

  public init(
    url: URL?, isAnimating: Binding<Bool> = .constant(true), transaction: Transaction = Transaction(),
    @ViewBuilder content: @escaping (WebImagePhase) -> Content
  ) {
    self.url = url
    self.content = { AnyView(content($0)) }
  }

  public var body: some View {
    AsyncImage("WebImage", url: url) { phase in
      if let image = phase.image {
        content(.success(adjust(image)))
      } else {
        ZStack {
          placeholder ?? content(phase)
          if url != nil, phase.error == nil, let indicator { ProgressView(value: indicator == .progress ? 0.0 : nil) }
        }
      }
    }
  }

  public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: Image.ResizingMode = .stretch) -> Self {
    adjusted { $0.resizable(capInsets: capInsets, resizingMode: resizingMode) }
  }

  public func renderingMode(_ mode: Image.TemplateRenderingMode?) -> Self { adjusted { $0.renderingMode(mode) } }
  public func interpolation(_ quality: Image.Interpolation) -> Self { adjusted { $0.interpolation(quality) } }

  public func placeholder(@ViewBuilder content: () -> some View) -> Self {
    var image = self
    image.placeholder = AnyView(content())
    return image
  }

  public func indicator(_ indicator: Indicator) -> Self {
    var image = self
    image.indicator = indicator
    return image
  }

  private func adjusted(_ change: @escaping (Image) -> Image) -> Self {
    var image = self
    image.adjust = { [adjust] in change(adjust($0)) }
    return image
  }
}

extension AnyTransition {
  public static var fade: AnyTransition { .opacity }

  public static func fade(duration: Double) -> AnyTransition { .opacity }
}
