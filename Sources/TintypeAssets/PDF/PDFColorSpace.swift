import TintypeScene

/// What a colour's components mean.
indirect enum PDFColorSpace {
  case gray, rgb, displayP3, cmyk
  case indexed(PDFColorSpace, table: [UInt8])
  case spot(PDFColorSpace, tint: PDFFunction)

  init(_ value: PDFValue, resources: PDFValue, depth: Int = 0) throws {
    try Limits.check(depth: depth)
    let parts = value.elements
    let ledger = value.document.ledger
    try ledger.spend(1 + parts.count)
    func base(_ value: PDFValue) throws -> Self { try Self(value, resources: resources, depth: depth + 1) }
    switch parts.first?.name ?? "" {
    case "DeviceGray", "CalGray": self = .gray
    case "DeviceRGB", "CalRGB", "Pattern": self = .rgb
    case "DeviceCMYK": self = .cmyk
    case "ICCBased" where parts.count > 1:
      let count = parts[1]["N"].integer
      self =
        switch count {
        case 1: .gray
        case 4: .cmyk
        default: try Self.matching(profile: parts[1])
        }
    case "Indexed" where parts.count > 3: self = .indexed(try base(parts[1]), table: try parts[3].data())
    case "Separation" where parts.count > 3: self = .spot(try base(parts[2]), tint: try PDFFunction(parts[3]))
    case let name:
      if let named = resources["ColorSpace"][name].present {
        self = try base(named)
      } else {
        ledger.omit("the colour space \(name)")
        self = .rgb
      }
    }
  }

  /// Design tools embed sRGB or Display P3, which the X of the red primary tells apart.
  private static func matching(profile: PDFValue) throws -> Self {
    if let known = profile.id.flatMap({ profile.document.profiles[$0] }) { return known }
    let bytes = try profile.data()
    let tags = (0..<min(bytes.integer(at: 128, size: 4) ?? 0, 100)).map { 132 + 12 * $0 }
    let red = tags.first { bytes.dropFirst($0).starts(with: "rXYZ".utf8) }.flatMap {
      bytes.integer(at: $0 + 4, size: 4)
    }
    let x = Double(red.flatMap { bytes.integer(at: $0 + 8, size: 4) } ?? 0) / 65536
    let isP3 = abs(x - 0.515) < 0.003
    if !isP3, abs(x - 0.436) > 0.003 { profile.document.ledger.omit("a colour profile other than sRGB or Display P3") }
    if let id = profile.id { profile.document.profiles[id] = isP3 ? .displayP3 : .rgb }
    return isP3 ? .displayP3 : .rgb
  }

  var componentCount: Int {
    switch self {
    case .gray, .indexed, .spot: 1
    case .rgb, .displayP3: 3
    case .cmyk: 4
    }
  }

  func color(_ components: [Double], ledger: DrawingLedger) throws -> RGBA {
    func part(_ index: Int) -> Double { index < components.count ? components[index].unit : 0 }
    let triple = SIMD3(part(0), part(1), part(2))
    switch self {
    case .gray: return RGBA(clipping: SIMD3(repeating: part(0)))
    case .rgb: return RGBA(clipping: triple)
    case .displayP3: return RGBA(displayP3: triple)
    case .cmyk:
      ledger.omit("the ink profile of CMYK colours")
      return RGBA(clipping: (1 - triple) * (1 - part(3)))
    case .indexed(let base, let table):
      let index = Int(((components.first ?? 0) / 255).unit * 255 + 0.5)
      let entry = table.dropFirst(index * base.componentCount).prefix(base.componentCount)
      return try base.color(entry.map { Double($0) / 255 }, ledger: ledger)
    case .spot(let base, let tint): return try base.color(tint(part(0)), ledger: ledger)
    }
  }
}
