import TintypeBase
import TintypeImage
import TintypeScene

extension PDFInterpreter {
  /// Draws a form or an image.
  mutating func drawObject(_ object: PDFValue) throws {
    if object["Subtype"].name == "Image" {
      guard let bitmap = try bitmap(object) else { return }
      let image = DrawCommand.image(bitmap, Rect(x: 0, y: 0, width: 1, height: 1), .smooth)
      return try add([.transform(Transform(d: -1, ty: 1).then(state.transform), [image])], opacity: state.fill.alpha)
    }
    guard object.present != nil else { return ledger.omit("an object that is not in the file") }
    var inner = state
    inner.mask = nil
    inner.blending = .normal
    guard object["Group"].present != nil else { return try add(form(object, state: inner)) }
    // A transparency group fades as one picture.
    inner.fill.alpha = 1
    inner.stroke.alpha = 1
    try add(form(object, state: inner), opacity: state.fill.alpha)
  }

  func form(_ form: PDFValue, state outer: State) throws -> [DrawCommand] {
    try ledger.spend(20)
    var state = outer
    state.transform = (Transform(form["Matrix"].numbers) ?? .identity).then(outer.transform)
    var interpreter = PDFInterpreter(
      resources: form["Resources"].present ?? resources, page: page, state: state, depth: nesting + 1)
    let commands = try interpreter.run(form.program())
    guard let box = form["BBox"].rect else { return commands }
    return [.clip(Outline(rect: box).transformed(by: state.transform), .nonZero, commands)]
  }

  private func bitmap(_ image: PDFValue) throws -> Bitmap? {
    guard let colors = try samples(of: image) else { return nil }
    if image["Mask"].present != nil { ledger.omit("an image's stencil mask") }
    guard let mask = try image["SMask"].present.flatMap(samples) else { return colors }
    let width = max(colors.width, mask.width)
    let height = max(colors.height, mask.height)
    try ledger.spend(width * height / DrawingLedger.pixelsPerUnit)
    var bitmap = Bitmap(width: width, height: height)
    for y in 0..<height {
      for x in 0..<width {
        let color = colors[x * colors.width / width, y * colors.height / height]
        bitmap[x, y] = color & 0xFF_FFFF | mask[x * mask.width / width, y * mask.height / height] << 24
      }
    }
    return bitmap
  }

  private func samples(of image: PDFValue) throws -> Bitmap? {
    if let filter = image.unknownFilter ?? (image["ImageMask"].object.isTrue ? "stencil" : nil) {
      ledger.omit("an embedded \(filter) image")
      // A flat tint stands in for it, and changes with it.
      guard case .stream(_, let bytes) = image.object else { return nil }
      try ledger.spend(bytes.count / 64)
      let tint = UInt32(truncatingIfNeeded: Digest(of: Array(bytes)).word)
      return Bitmap(width: 1, height: 1, filledWith: tint | 0xFFC0_C0C0)
    }
    guard let width = image["Width"].integer, let height = image["Height"].integer,
      let bits = image["BitsPerComponent"].integer, (1...16).contains(bits), min(width, height) > 0,
      max(width, height) <= Int(Limits.side)
    else { throw Fault("an image inside it is malformed") }
    try ledger.spend(DrawingLedger.effectCost + width * height / DrawingLedger.pixelsPerUnit)
    let space = try PDFColorSpace(image["ColorSpace"], resources: resources)
    let data = try image.data()
    let count = space.componentCount
    let top = Double(1 << bits - 1)
    let rowBits = (width * count * bits + 7) / 8 * 8
    guard data.count >= rowBits / 8 * height else { throw Fault("an image inside it is truncated") }
    var decode = image["Decode"].numbers
    if decode.count != 2 * count {
      if case .indexed = space { decode = [0, top] } else { decode = (0..<2 * count).map { Double($0 & 1) } }
    }
    var bitmap = Bitmap(width: width, height: height)
    var components = [Double](repeating: 0, count: count)
    for y in 0..<height {
      for x in 0..<width {
        for index in 0..<count {
          let level = Double(data.sample(atBit: y * rowBits + (x * count + index) * bits, bits: bits)) / top
          components[index] = decode[2 * index] + (decode[2 * index + 1] - decode[2 * index]) * level
        }
        bitmap[x, y] = try space.color(components, ledger: ledger).pixel
      }
    }
    return bitmap
  }
}
