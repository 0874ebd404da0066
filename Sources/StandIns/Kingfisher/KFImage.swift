@_exported import Foundation
import SwiftUI

/// Shows what `snapshotResponse(for:data:)` supplies, and otherwise its placeholder.
public struct KFImage: View {
  private let url: URL?
  private var adjust: (Image) -> Image = { $0 }
  private var isResizable: Bool = false
  private var placeholder: AnyView?
  private var failure: AnyView?

  public init(_ url: URL?) { self.url = url }

  public static func url(_ url: URL?, cacheKey: String? = nil) -> KFImage { KFImage(url) }

  public var body: some View {
    AsyncImage("KFImage", url: url) { phase in
      if let image = phase.image {
        adjust(image)
      } else if let failure, url == nil || phase.error != nil {
        failure
      } else if let placeholder {
        ZStack { placeholder }
      } else {
        Color.clear.frame(width: isResizable ? nil : 0, height: isResizable ? nil : 0)
      }
    }
  }

  public func placeholder(@ViewBuilder _ content: () -> some View) -> KFImage {
    changed { $0.placeholder = AnyView(content()) }
  }

  public func placeholder(@ViewBuilder _ content: (Progress) -> some View) -> KFImage {
    placeholder { content(Progress(totalUnitCount: 0)) }
  }

  public func onFailureView(@ViewBuilder _ content: () -> some View) -> KFImage {
    changed { $0.failure = AnyView(content()) }
  }

  public func onFailureImage(_ image: UIImage?) -> KFImage {
    changed { $0.failure = image.map { AnyView(Image(uiImage: $0).resizable()) } }
  }

  public func configure(_ block: @escaping (Image) -> Image) -> KFImage {
    changed { $0.adjust = { [adjust] in block(adjust($0)) } }
  }

  public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: Image.ResizingMode = .stretch) -> KFImage {
    configure { $0.resizable(capInsets: capInsets, resizingMode: resizingMode) }.changed { $0.isResizable = true }
  }

  public func renderingMode(_ mode: Image.TemplateRenderingMode?) -> KFImage { configure { $0.renderingMode(mode) } }
  public func interpolation(_ quality: Image.Interpolation) -> KFImage { configure { $0.interpolation(quality) } }

  private func changed(_ change: (inout KFImage) -> Void) -> KFImage {
    var image = self
    change(&image)
    return image
  }
}

/// These steer caches, retries and fading, which no still picture shows.
extension KFImage {
  public func fade(duration: TimeInterval) -> KFImage { self }
  public func forceRefresh(_ enabled: Bool = true) -> KFImage { self }
  public func forceTransition(_ enabled: Bool = true) -> KFImage { self }
  public func cacheMemoryOnly(_ enabled: Bool = true) -> KFImage { self }
  public func cacheOriginalImage(_ enabled: Bool = true) -> KFImage { self }
  public func loadDiskFileSynchronously(_ enabled: Bool = true) -> KFImage { self }
  public func backgroundDecode(_ enabled: Bool = true) -> KFImage { self }
  public func cancelOnDisappear(_ flag: Bool) -> KFImage { self }
  public func startLoadingBeforeViewAppear(_ flag: Bool = true) -> KFImage { self }
  public func retry(maxCount: Int) -> KFImage { self }
}

/// Shows an animation's first frame.
public typealias KFAnimatedImage = KFImage
