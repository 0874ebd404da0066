@_exported import Foundation
import SwiftUI

/// A change that Nuke would make to an image. Only `resize` is known, and it is reported and not applied.
public protocol ImageProcessing: Sendable {}

/// Nuke's own processors.
public enum ImageProcessors {
  /// Scales an image.
  public struct Resize: ImageProcessing {
    /// How an image meets its size.
    public enum ContentMode: Sendable { case aspectFill, aspectFit }

    public init(size: CGSize, contentMode: ContentMode = .aspectFill, crop: Bool = false, upscale: Bool = false) {}
    public init(width: CGFloat, upscale: Bool = false) {}
    public init(height: CGFloat, upscale: Bool = false) {}
  }
}

extension ImageProcessing where Self == ImageProcessors.Resize {
  public static func resize(size: CGSize, contentMode: Self.ContentMode = .aspectFill, crop: Bool = false) -> Self {
    Self(size: size)
  }

  public static func resize(width: CGFloat) -> Self { Self(width: width) }
  public static func resize(height: CGFloat) -> Self { Self(height: height) }
}

/// What to load.
public struct ImageRequest: Sendable {
  /// How soon an image would be loaded.
  public enum Priority: Sendable { case veryLow, low, normal, high, veryHigh }

  public var url: URL?
  public var processors: [any ImageProcessing]
  public var priority: Priority

  public init(url: URL?, processors: [any ImageProcessing] = [], priority: Priority = .normal) {
    self.url = url
    self.processors = processors
    self.priority = priority
  }
}
