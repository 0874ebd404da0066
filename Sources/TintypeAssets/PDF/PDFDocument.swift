import TintypeScene

/// The objects of a PDF file.
///
/// They are read in order, the later replacing the earlier, and not through the cross-reference table or stream. That
/// gives the same objects, and also reads files whose offsets an editor or version control has spoiled.
final class PDFDocument {
  let ledger: DrawingLedger = DrawingLedger()
  private(set) var objects: [Int: PDFObject] = [:]
  var decodedSize: Int = 0
  /// What each ICC profile was found to be, by object number.
  var profiles: [Int: PDFColorSpace] = [:]
  private var root: PDFObject = .null

  init(_ bytes: [UInt8]) throws {
    var lexer = PDFLexer(bytes, ledger: ledger)
    var recent = (PDFObject.null, PDFObject.null)
    while let token = try lexer.next() {
      if token.keyword == "obj", let id = recent.0.integer {
        try readObject(id, from: &lexer)
      } else {
        try readTrailer(token)
      }
      recent = (recent.1, token)
    }
  }

  private func readTrailer(_ trailer: PDFObject) throws {
    guard trailer.members["Encrypt"] == nil else {
      throw Fault("it is encrypted", remedy: "Export it without a password.")
    }
    root = trailer.members["Root"] ?? root
  }

  private func readObject(_ id: Int, from lexer: inout PDFLexer) throws {
    guard let object = try lexer.next() else { return }
    objects[id] = object
    lexer.scanner.skipSpace()
    guard lexer.scanner.take("stream") else { return }
    _ = (lexer.scanner.take("\r"), lexer.scanner.take("\n"))
    let start = lexer.scanner.position
    let length = PDFValue(object, in: self)["Length"].integer ?? 0
    lexer.scanner.move(to: start + max(length, 0))
    var end = lexer.scanner.position
    lexer.scanner.take(atMost: 4, while: \.isSpace)
    if !lexer.scanner.take("endstream") {
      lexer.scanner.move(to: start)
      guard let data = lexer.scanner.take(through: "endstream") else { throw Fault("it is truncated") }
      end = data.endIndex
    }
    let stream = PDFObject.stream(object.members, lexer.scanner.bytes[start..<end])
    objects[id] = stream
    if object.members["Type"]?.name == "XRef" { try readTrailer(object) }
    if object.members["Type"]?.name == "ObjStm" { try readObjectStream(PDFValue(stream, in: self)) }
  }

  private func readObjectStream(_ stream: PDFValue) throws {
    var lexer = PDFLexer(try stream.program(), ledger: ledger)
    var places: [(id: Int, offset: Int)] = []
    while places.count < stream["N"].integer ?? 0, let id = try lexer.next()?.integer,
      let offset = try lexer.next()?.integer
    {
      places.append((id, offset + (stream["First"].integer ?? 0)))
    }
    for (id, offset) in places {
      lexer.scanner.move(to: offset)
      let start = lexer.scanner.position
      objects[id] = try lexer.next()
      try ledger.spend(1 + (lexer.scanner.position - start) / 8)
    }
  }

  func firstPage() throws -> ImageFile {
    if root.isNull, let id = objects.filter({ $1.members["Type"]?.name == "Catalog" }).keys.max() {
      root = .reference(id)
    }
    let lineage = Array(
      sequence(first: PDFValue(root, in: self)["Pages"]) { $0["Kids"].elements.first }.prefix(Limits.depth).reversed())
    func inherited(_ key: String) -> PDFValue { (lineage.first { $0[key].present != nil } ?? lineage[0])[key] }
    guard let media = inherited("MediaBox").rect else { throw Fault("it has no page") }
    if !PDFValue(root, in: self)["OCProperties"]["D"]["OFF"].elements.isEmpty { ledger.omit("the hiding of layers") }
    let box = inherited("CropBox").rect?.intersection(media) ?? media
    var width = box.width
    var height = box.height
    var map = Transform(d: -1, tx: -box.x, ty: box.maxY)
    for _ in 0..<((inherited("Rotate").integer ?? 0) / 90 & 3) {
      map = map.then(Transform(a: 0, b: 1, c: -1, d: 0, tx: height))
      swap(&width, &height)
    }
    try ImageFile.check(width: width, height: height)
    let content = Array(try lineage[0]["Contents"].elements.map { try $0.program() }.joined(separator: [10]))
    var interpreter = PDFInterpreter(resources: inherited("Resources"), page: box)
    let commands = try interpreter.run(content).transformed(by: map)
    return try ledger.picture(width: width, height: height, commands: commands)
  }
}
