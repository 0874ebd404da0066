/// An effect on what lies behind a view.
open class UIVisualEffect: NSObject {}

/// Frosted glass.
open class UIBlurEffect: UIVisualEffect {
  /// How thick and how dark the glass is.
  public enum Style: Int, Sendable {
    case extraLight, light, dark, regular, prominent
    case systemUltraThinMaterial, systemThinMaterial, systemMaterial, systemThickMaterial, systemChromeMaterial
    case systemUltraThinMaterialLight, systemThinMaterialLight, systemMaterialLight, systemThickMaterialLight
    case systemUltraThinMaterialDark, systemThinMaterialDark, systemMaterialDark, systemThickMaterialDark
    case systemChromeMaterialLight, systemChromeMaterialDark
  }

  public init(style: Style = .regular) {}
}

/// A view with an effect.
open class UIVisualEffectView: UIView {
  open var effect: UIVisualEffect?
  public let contentView: UIView = UIView()

  public init(effect: UIVisualEffect?) {
    self.effect = effect
    super.init(frame: .zero)
  }

  public override init(frame: CGRect) { super.init(frame: frame) }
  public required init?(coder: NSCoder) { super.init(coder: coder) }
}

/// Liquid Glass.
open class UIGlassEffect: UIVisualEffect {
  /// How clear the glass is.
  public enum Style: Int, Sendable { case regular, clear }

  open var isInteractive: Bool = false
  open var tintColor: UIColor?

  public init(style: Style = .regular) {}
}
