import TintypeScene

/// A colour that iOS defines. The figures' sources are credited in docs/swiftui.md.
package enum SystemColor: String, CaseIterable, Sendable {
  case systemRed, systemOrange, systemYellow, systemGreen, systemMint, systemTeal, systemCyan, systemBlue
  case systemIndigo, systemPurple, systemPink, systemBrown, systemGray, systemGray2, systemGray3, systemGray4
  case systemGray5, systemGray6, label, secondaryLabel, tertiaryLabel, quaternaryLabel, placeholderText, link
  case separator, opaqueSeparator, systemFill, secondarySystemFill, tertiarySystemFill, quaternarySystemFill
  case systemBackground, secondarySystemBackground, tertiarySystemBackground, systemGroupedBackground
  case secondarySystemGroupedBackground, tertiarySystemGroupedBackground

  package func rgba(in environment: EnvironmentValues) -> RGBA {
    let isRaised = environment.common.isElevated && environment.colorScheme == .dark
    if isRaised, let elevatedForm { return elevatedForm.rgba(in: environment) }
    let forms = (environment.systemLook == .iOS26 ? redesignedForms : nil) ?? classicForms
    let index = (environment.colorScheme == .dark ? 1 : 0) + (environment.colorSchemeContrast == .increased ? 2 : 0)
    return RGBA(hex: forms.colors[index], alpha: forms.opacities[index])
  }

  /// The grey that a dark background turns into in a presentation.
  private var elevatedForm: SystemColor? {
    switch self {
    case .systemBackground, .systemGroupedBackground: .systemGray6
    case .secondarySystemBackground, .secondarySystemGroupedBackground: .systemGray5
    case .tertiarySystemBackground, .tertiarySystemGroupedBackground: .systemGray4
    default: nil
    }
  }

  /// Light, dark, and then both again with increased contrast.
  private struct Forms {
    let colors: SIMD4<UInt32>
    let opacities: SIMD4<Double>

    init(_ light: UInt32, _ dark: UInt32, _ lightHigh: UInt32, _ darkHigh: UInt32, opacities: SIMD4<Double> = .one) {
      colors = SIMD4(light, dark, lightHigh, darkHigh)
      self.opacities = opacities
    }
  }

  private var classicForms: Forms {
    switch self {
    case .systemRed: Forms(0xFF_3B30, 0xFF_453A, 0xD7_0015, 0xFF_6961)
    case .systemOrange: Forms(0xFF_9500, 0xFF_9F0A, 0xC9_3400, 0xFF_B340)
    case .systemYellow: Forms(0xFF_CC00, 0xFF_D60A, 0xB2_5000, 0xFF_D426)
    case .systemGreen: Forms(0x34_C759, 0x30_D158, 0x24_8A3D, 0x30_DB5B)
    case .systemMint: Forms(0x00_C7BE, 0x63_E6E2, 0x0C_817B, 0x63_E6E2)
    case .systemTeal: Forms(0x30_B0C7, 0x40_C8E0, 0x00_8299, 0x5D_E6FF)
    case .systemCyan: Forms(0x32_ADE6, 0x64_D2FF, 0x00_71A4, 0x70_D7FF)
    case .systemBlue: Forms(0x00_7AFF, 0x0A_84FF, 0x00_40DD, 0x40_9CFF)
    case .systemIndigo: Forms(0x58_56D6, 0x5E_5CE6, 0x36_34A3, 0x7D_7AFF)
    case .systemPurple: Forms(0xAF_52DE, 0xBF_5AF2, 0x89_44AB, 0xDA_8FFF)
    case .systemPink: Forms(0xFF_2D55, 0xFF_375F, 0xD3_0F45, 0xFF_6482)
    case .systemBrown: Forms(0xA2_845E, 0xAC_8E68, 0x7F_6545, 0xB5_9469)
    case .systemGray: Forms(0x8E_8E93, 0x8E_8E93, 0x6C_6C70, 0xAE_AEB2)
    case .systemGray2: Forms(0xAE_AEB2, 0x63_6366, 0x8E_8E93, 0x7C_7C80)
    case .systemGray3: Forms(0xC7_C7CC, 0x48_484A, 0xAE_AEB2, 0x54_5456)
    case .systemGray4: Forms(0xD1_D1D6, 0x3A_3A3C, 0xBC_BCC0, 0x44_4446)
    case .systemGray5: Forms(0xE5_E5EA, 0x2C_2C2E, 0xD8_D8DC, 0x36_3638)
    case .systemGray6: Forms(0xF2_F2F7, 0x1C_1C1E, 0xEB_EBF0, 0x24_2426)
    case .label: Forms(0x00_0000, 0xFF_FFFF, 0x00_0000, 0xFF_FFFF)
    case .secondaryLabel: Forms(0x3C_3C43, 0xEB_EBF5, 0x3C_3C43, 0xEB_EBF5, opacities: [0.6, 0.6, 0.8, 0.7])
    case .tertiaryLabel: Forms(0x3C_3C43, 0xEB_EBF5, 0x3C_3C43, 0xEB_EBF5, opacities: [0.3, 0.3, 0.7, 0.55])
    case .quaternaryLabel: Forms(0x3C_3C43, 0xEB_EBF5, 0x3C_3C43, 0xEB_EBF5, opacities: [0.18, 0.16, 0.55, 0.4])
    case .placeholderText: Forms(0x3C_3C43, 0xEB_EBF5, 0x3C_3C43, 0xEB_EBF5, opacities: [0.3, 0.3, 0.38, 0.38])
    case .link: Forms(0x00_7AFF, 0x09_84FF, 0x00_7AFF, 0x09_84FF)
    case .separator: Forms(0x3C_3C43, 0x54_5458, 0x3C_3C43, 0x54_5458, opacities: [0.29, 0.6, 0.37, 0.68])
    case .opaqueSeparator: Forms(0xC6_C6C8, 0x38_383A, 0xC6_C6C8, 0x38_383A)
    case .systemFill: Forms(0x78_7880, 0x78_7880, 0x78_7880, 0x78_7880, opacities: [0.2, 0.36, 0.28, 0.44])
    case .secondarySystemFill: Forms(0x78_7880, 0x78_7880, 0x78_7880, 0x78_7880, opacities: [0.16, 0.32, 0.24, 0.4])
    case .tertiarySystemFill: Forms(0x76_7680, 0x76_7680, 0x76_7680, 0x76_7680, opacities: [0.12, 0.24, 0.2, 0.32])
    case .quaternarySystemFill: Forms(0x74_7480, 0x76_7680, 0x74_7480, 0x76_7680, opacities: [0.08, 0.18, 0.12, 0.26])
    case .systemBackground: Forms(0xFF_FFFF, 0x00_0000, 0xFF_FFFF, 0x00_0000)
    case .secondarySystemBackground: Forms(0xF2_F2F7, 0x1C_1C1E, 0xEB_EBF0, 0x24_2426)
    case .tertiarySystemBackground: Forms(0xFF_FFFF, 0x2C_2C2E, 0xFF_FFFF, 0x36_3638)
    case .systemGroupedBackground: Forms(0xF2_F2F7, 0x00_0000, 0xEB_EBF0, 0x00_0000)
    case .secondarySystemGroupedBackground: Forms(0xFF_FFFF, 0x1C_1C1E, 0xFF_FFFF, 0x24_2426)
    case .tertiarySystemGroupedBackground: Forms(0xF2_F2F7, 0x2C_2C2E, 0xEB_EBF0, 0x36_3638)
    }
  }

  /// The colours that iOS 26 changed.
  private var redesignedForms: Forms? {
    switch self {
    case .systemRed: Forms(0xFF_383C, 0xFF_4245, 0xE9_152D, 0xFF_6165)
    case .systemOrange: Forms(0xFF_8D28, 0xFF_9230, 0xC5_5300, 0xFF_A056)
    case .systemYellow: Forms(0xFF_CC00, 0xFF_D600, 0xA1_6A00, 0xFE_DF43)
    case .systemGreen: Forms(0x34_C759, 0x30_D158, 0x00_8932, 0x4A_D968)
    case .systemMint: Forms(0x00_C8B3, 0x00_DAC3, 0x00_8575, 0x54_DFCB)
    case .systemTeal: Forms(0x00_C3D0, 0x00_D2E0, 0x00_8198, 0x3B_DDEC)
    case .systemCyan: Forms(0x00_C0E8, 0x3C_D3FE, 0x00_7EAE, 0x6D_D9FF)
    case .systemBlue: Forms(0x00_88FF, 0x00_91FF, 0x1E_6EF4, 0x5C_B8FF)
    case .systemIndigo: Forms(0x61_55F5, 0x6D_7CFF, 0x56_4ADE, 0xA7_AAFF)
    case .systemPurple: Forms(0xCB_30E0, 0xDB_34F2, 0xB0_2FC2, 0xEA_8DFF)
    case .systemPink: Forms(0xFF_2D55, 0xFF_375F, 0xE7_124D, 0xFF_8AC4)
    case .systemBrown: Forms(0xAC_7F5E, 0xB7_8A66, 0x95_6D51, 0xDB_A679)
    case .separator: Forms(0x3C_3C43, 0x54_5458, 0x3C_3C43, 0x54_5458, opacities: [0.12, 0.5, 0.37, 0.68])
    default: nil
    }
  }
}
