@_exported import Foundation
import SwiftUI

/// Something to play. It is never opened.
open class AVPlayerItem: NSObject {
  fileprivate let url: URL

  public init(url: URL) { self.url = url }
}

/// A player whose time never moves.
open class AVPlayer: NSObject {
  public private(set) var currentItem: AVPlayerItem?
  public var rate: Float = 0
  public var volume: Float = 1
  public var isMuted: Bool = false

  public override init() {}
  public init(url: URL) { currentItem = AVPlayerItem(url: url) }
  public init(playerItem: AVPlayerItem?) { currentItem = playerItem }

  public func play() { rate = 1 }
  public func pause() { rate = 0 }
  public func replaceCurrentItem(with item: AVPlayerItem?) { currentItem = item }
}

/// A labelled placeholder that fills its room, under its overlay. Its colour follows the video's name.
public struct VideoPlayer<VideoOverlay: View>: View {
  private let url: URL?
  private let overlay: VideoOverlay

  public init(player: AVPlayer?, @ViewBuilder videoOverlay: () -> VideoOverlay = { EmptyView() }) {
    url = player?.currentItem?.url
    overlay = videoOverlay()
  }

  public var body: some View {
    PlaceholderView("VideoPlayer", fingerprint: url?.portableName ?? "", because: "is drawn as a placeholder.")
      .overlay { overlay }
  }
}
