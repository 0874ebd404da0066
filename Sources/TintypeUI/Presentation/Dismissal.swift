/// Closes a presentation, of which a still picture has none.
public struct DismissAction: Sendable {
  public func callAsFunction() {}
}

/// The older way to close a presentation.
public struct PresentationMode: Sendable {
  static let binding: Binding<PresentationMode> = .constant(PresentationMode())

  public var isPresented: Bool { false }

  public mutating func dismiss() {}
}
