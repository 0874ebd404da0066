/// A grid of colours. It is drawn as a plain gradient through them, and reported.
public struct MeshGradient: ShapeStyle {
  private let colors: [Color]

  public init(
    width: Int, height: Int, points: [SIMD2<Float>], colors: [Color], background: Color = .clear,
    smoothsColors: Bool = true
  ) {
    self.colors = colors
  }

  public func resolve(in environment: EnvironmentValues) -> LinearGradient {
    EnvironmentValues.report("MeshGradient", "is drawn as a linear gradient through its colours.")
    return LinearGradient(colors: colors, startPoint: .top, endPoint: .bottom)
  }
}

extension MeshGradient: View {
  public var body: some View { Rectangle().fill(self) }
}
