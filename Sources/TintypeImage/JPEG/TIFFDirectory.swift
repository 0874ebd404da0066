/// The first directory of a TIFF file, which is also how Exif is laid out.
package struct TIFFDirectory {
  private let bytes: [UInt8]

  package init(_ bytes: [UInt8]) { self.bytes = bytes }

  package func number(tag: Int) -> Int? {
    guard let directory = read(at: 4, size: 4), let count = read(at: directory, size: 2) else { return nil }
    let entries = (0..<count).lazy.map { directory + 2 + 12 * $0 }
    guard let entry = entries.first(where: { read(at: $0, size: 2) == tag }) else { return nil }
    let isShort = read(at: entry + 2, size: 2) == 3
    return read(at: entry + 8, size: isShort ? 2 : 4)
  }

  private func read(at offset: Int, size: Int) -> Int? {
    guard offset + size <= bytes.count else { return nil }
    let field = Array(bytes[offset..<offset + size])
    return (bytes[0] == UInt8(ascii: "I") ? field.reversed() : field).reduce(0) { $0 << 8 | Int($1) }
  }
}
