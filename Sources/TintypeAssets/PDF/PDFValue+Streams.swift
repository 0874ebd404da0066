import TintypeImage

extension PDFValue {
  private static let decodedFilters: Set<String> = ["FlateDecode", "ASCII85Decode", "ASCIIHexDecode", "DCTDecode"]

  /// The first of a stream's filters that cannot be undone.
  var unknownFilter: String? { self["Filter"].elements.compactMap(\.name).first { !Self.decodedFilters.contains($0) } }

  /// A stream's decoded bytes, or a string's.
  func data() throws -> [UInt8] {
    if case .string(let bytes) = object { return bytes }
    guard case .stream(_, let stored) = object else { throw Fault("a stream is missing") }
    if let unknownFilter { throw Fault("it is compressed with \(unknownFilter)") }
    var bytes = Array(stored)
    try charge(bytes.count)
    let parameters = self["DecodeParms"].elements
    for (index, filter) in self["Filter"].elements.enumerated() where !bytes.isEmpty {
      switch filter.name {
      case "ASCII85Decode", "ASCIIHexDecode":
        try document.ledger.spend(bytes.count / 8)
        bytes = filter.name == "ASCII85Decode" ? Self.base85(bytes) : PDFLexer.bytes(hex: bytes[...])
      case "DCTDecode":
        // Setting up a scan's tables is work too, however small the picture.
        try document.ledger.spend(DrawingLedger.effectCost + bytes.count / 8)
        bytes = try JPEGFile(bytes) { try document.ledger.spend($0 / DrawingLedger.pixelsPerUnit) }.samples()
      default:
        // Without its header and checksum, which some writers leave out.
        let room = Limits.inflatedSize - document.decodedSize
        guard let inflated = Zlib.decompress(bytes.dropFirst(2), limit: room, hasHeader: false) else {
          throw Fault("a compressed stream is damaged, or holds over \(Limits.inflatedSize >> 20) MB")
        }
        bytes = index < parameters.count ? try parameters[index].undoingPredictor(inflated) : inflated
      }
      try charge(bytes.count)
    }
    return bytes
  }

  /// The bytes of a stream that is to be parsed, which takes several times their room.
  func program() throws -> [UInt8] {
    let bytes = try data()
    try document.ledger.spend(bytes.count / 16)
    return bytes
  }

  private func charge(_ size: Int) throws {
    document.decodedSize += size
    guard document.decodedSize <= Limits.inflatedSize else {
      throw Fault("its streams hold over \(Limits.inflatedSize >> 20) MB")
    }
  }

  private static func base85(_ text: [UInt8]) -> [UInt8] {
    var bytes = [UInt8]()
    var group = [Int]()
    func flush() {
      let value = (group + repeatElement(84, count: 5 - group.count)).reduce(0) { $0 * 85 + $1 }
      bytes += [24, 16, 8, 0].prefix(max(group.count - 1, 0)).map { UInt8(truncatingIfNeeded: value >> $0) }
      group = []
    }
    for byte in text.prefix(while: { $0 != "~" }) where byte > 32 {
      if byte == "z" { bytes += [0, 0, 0, 0] } else { group.append(Int(byte) - 33) }
      if group.count == 5 { flush() }
    }
    flush()
    return bytes
  }

  /// Undoes TIFF's differences or PNG's row filters, which these parameters may ask for.
  private func undoingPredictor(_ bytes: [UInt8]) throws -> [UInt8] {
    guard let predictor = self["Predictor"].integer, predictor > 1 else { return bytes }
    let colors = self["Colors"].integer ?? 1
    let bits = self["BitsPerComponent"].integer ?? 8
    guard predictor >= 10 || predictor == 2 && bits == 8, (1...32).contains(colors), (1...16).contains(bits),
      case let columns = self["Columns"].integer ?? 1, (1...1 << 20).contains(columns)
    else { throw Fault("a stream has an unknown predictor") }
    let step = (colors * bits + 7) / 8
    let width = (colors * bits * columns + 7) / 8
    guard predictor != 2 else {
      var sums = bytes
      for index in sums.indices where index % width >= step { sums[index] &+= sums[index - step] }
      return sums
    }
    var output: [UInt8] = []
    for row in stride(from: 0, to: bytes.count - width, by: width + 1) {
      for column in 0..<width {
        let left = column >= step ? Int(output[output.count - step]) : 0
        let up = row > 0 ? Int(output[output.count - width]) : 0
        let corner = row > 0 && column >= step ? Int(output[output.count - width - step]) : 0
        let toLeft = abs(up - corner)
        let toUp = abs(left - corner)
        let toCorner = abs(left + up - 2 * corner)
        let guess =
          switch bytes[row] {
          case 1: left
          case 2: up
          case 3: (left + up) / 2
          case 4 where toLeft <= min(toUp, toCorner): left
          case 4: toUp <= toCorner ? up : corner
          default: 0
          }
        output.append(bytes[row + 1 + column] &+ UInt8(guess))
      }
    }
    return output
  }
}
