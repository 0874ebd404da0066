import Foundation
import TintypeBase
import TintypeScene

extension View {
  private func recoloring(_ name: String, _ value: String, _ matrix: ColorMatrix) -> Modified {
    amending { output, _ in
      if matrix != ColorMatrix() { output.commands = [.recolor(matrix, output.commands)] }
      output.note(name, value)
    }
  }

  private func levels(_ name: String, _ value: String, gain: SIMD3<Double>, bias: Double, alpha: Double = 1) -> Modified
  {
    let matrix = ColorMatrix(
      red: [gain.x, 0, 0, 0], green: [0, gain.y, 0, 0], blue: [0, 0, gain.z, 0], alpha: [0, 0, 0, alpha],
      bias: [bias, bias, bias, 0])
    return recoloring(name, value, matrix)
  }

  /// Scales the view's colourfulness: 0 is grey, and 1 changes nothing.
  public func saturation(_ amount: Double) -> some View {
    recoloring("saturation", amount.brief, amount == 1 ? ColorMatrix() : ColorMatrix(saturation: amount))
  }

  /// Drains the view's colour: 1 is grey, and 0 changes nothing.
  public func grayscale(_ amount: Double) -> some View { saturation(1 - min(max(amount, 0), 1)) }

  /// Adds an amount to each colour component.
  public func brightness(_ amount: Double) -> some View { levels("brightness", amount.brief, gain: .one, bias: amount) }

  /// Scales each component's distance from middle grey.
  public func contrast(_ amount: Double) -> some View {
    levels("contrast", amount.brief, gain: .one * amount, bias: (1 - amount) / 2)
  }

  /// Inverts the view's colours.
  public func colorInvert() -> some View { levels("inverted", "yes", gain: -.one, bias: 1) }

  /// Multiplies the view's colours by another.
  public func colorMultiply(_ color: Color) -> some View {
    withEnvironment { environment in
      let rgba = color.rgba(in: environment)
      levels("multiplied by", rgba.hexString, gain: [rgba.red, rgba.green, rgba.blue], bias: 0, alpha: rgba.alpha)
    }
  }

  /// Turns the view's hues round the colour wheel, by the matrix of the W3C's Filter Effects.
  public func hueRotation(_ angle: Angle) -> some View {
    let (sine, cosine) = PortableMath.sinCos(angle.radians)
    let kept = ColorMatrix(saturation: cosine)
    let turned = ColorMatrix(
      red: kept.red + sine * [-0.213, -0.715, 0.928, 0], green: kept.green + sine * [0.143, 0.140, -0.283, 0],
      blue: kept.blue + sine * [-0.787, 0.715, 0.072, 0])
    return recoloring("hue rotation", angle.degrees.brief + "°", turned)
  }

  /// Turns the view into black whose opacity is the view's brightness.
  public func luminanceToAlpha() -> some View {
    recoloring(
      "luminance to alpha", "yes",
      ColorMatrix(red: .zero, green: .zero, blue: .zero, alpha: [0.2126, 0.7152, 0.0722, 0]))
  }
}
