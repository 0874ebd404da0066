import TintypeUI

extension View {
  /// Stands in the place of a modifier that was cut.
  public nonisolated func _cutModifier(_ text: String, _ place: String, _ kept: Any...) -> Self {
    Mark(text, place).report(.leftOut)
    return self
  }
}

extension ToolbarContent {
  /// Stands in the place of a modifier that was cut.
  @_disfavoredOverload
  public nonisolated func _cutModifier(_ text: String, _ place: String, _ kept: Any...) -> Self {
    Mark(text, place).report(.leftOut)
    return self
  }
}
