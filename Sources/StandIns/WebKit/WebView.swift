import SwiftUI

/// A labelled placeholder that fills its room. Its colour follows its address.
public struct WebView: View {
  private let url: URL?

  public init(url: URL?) { self.url = url }

  public var body: some View {
    PlaceholderView("WebView", fingerprint: url?.portableName ?? "", because: "is drawn as a placeholder.")
  }
}
