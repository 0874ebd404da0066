/// A picture's size and components, with the coefficients that its scans have given so far.
struct JPEGFrame {
  /// Above the 48 million of an iPhone's camera.
  static let maximumPixelCount: Int = 64_000_000

  /// The blocks in a batch, which are the lanes of the transform's vectors.
  static var batchSize: Int { 8 }

  /// Memory that starts as zeros, and whose address lasts as long as it does.
  final class Coefficients {
    let start: UnsafeMutablePointer<Int16>
    let count: Int

    init(count: Int) {
      self.count = count
      start = .allocate(capacity: count)
      start.initialize(repeating: 0, count: count)
    }

    deinit { start.deallocate() }
  }

  struct Component {
    let id: Int
    /// Its blocks in one minimum coded unit.
    let across: Int
    let down: Int
    let quantizerSlot: Int
    /// In zigzag order. A slot can be refilled between scans, so the table is kept from the component's first scan.
    var quantizer: [Int] = []
    /// In batches of blocks from one row. A batch has its blocks' first coefficients, then their second, and so on in
    /// zigzag order, so that the transform can work on all of them at once.
    var coefficients: Coefficients = Coefficients(count: 0)
    /// The lowest bit of each coefficient that a scan has given.
    var lowestBits: [Int?] = Array(repeating: nil, count: 64)
  }

  let width: Int
  let height: Int
  let isProgressive: Bool
  var components: [Component] = []

  var mostAcross: Int { components.map(\.across).max() ?? 1 }
  var mostDown: Int { components.map(\.down).max() ?? 1 }
  var unitsAcross: Int { (width - 1) / (8 * mostAcross) + 1 }
  var unitsDown: Int { (height - 1) / (8 * mostDown) + 1 }

  /// The blocks in one of a component's rows, with the padding of whole units and batches.
  func blocksAcross(_ component: Component) -> Int {
    (unitsAcross * component.across + Self.batchSize - 1) / Self.batchSize * Self.batchSize
  }

  /// A component's size in samples, without the padding of its blocks.
  func size(of component: Component) -> (width: Int, height: Int) {
    ((width * component.across - 1) / mostAcross + 1, (height * component.down - 1) / mostDown + 1)
  }

  init(_ segment: inout JPEGSegment, isProgressive: Bool, fileSize: Int) throws(JPEGError) {
    self.isProgressive = isProgressive
    let depth = try segment.number()
    height = try segment.number(size: 2)
    width = try segment.number(size: 2)
    let count = try segment.number()
    guard depth == 8 else { throw .unsupported("\(depth) bits a sample") }
    guard width > 0, height > 0 else { throw .malformed("its header gives no size") }
    guard width * height <= Self.maximumPixelCount else { throw .tooLarge(width: width, height: height) }
    guard [1, 3, 4].contains(count) else { throw .unsupported("\(count) components") }
    for _ in 0..<count {
      let id = try segment.number()
      let (across, down) = try segment.nibbles()
      guard (1...4).contains(across), (1...4).contains(down) else { throw .malformed("a sampling factor is wrong") }
      components.append(Component(id: id, across: across, down: down, quantizerSlot: try segment.number()))
    }
    // Every block takes at least a bit, so a small file cannot ask for much memory.
    let blocks = components.map(size).reduce(0) { $0 + ($1.width + 7) / 8 * (($1.height + 7) / 8) }
    guard blocks <= 8 * fileSize else { throw .truncated }
    for index in components.indices {
      let padded = blocksAcross(components[index]) * unitsDown * components[index].down
      components[index].coefficients = Coefficients(count: 64 * padded)
    }
  }
}
