import CPNG

/// Deflate compression, from the zlib that libpng brings.
package enum Zlib {
  /// Wraps bytes in a zlib stream. Levels run from 0, which only stores, to 9.
  package static func compress(_ bytes: [UInt8], level: Int = 6) -> [UInt8] {
    var size = compressBound(uLong(bytes.count))
    return [UInt8](unsafeUninitializedCapacity: Int(size)) { buffer, count in
      let status = compress2(buffer.baseAddress, &size, bytes, uLong(bytes.count), Int32(level))
      precondition(status == Z_OK, "zlib could not compress \(bytes.count) bytes at level \(level): \(status)")
      count = Int(size)
    }
  }

  /// The contents of a zlib stream, or of a bare deflate one; nil if it is damaged or holds over `limit` bytes.
  package static func decompress(_ bytes: ArraySlice<UInt8>, limit: Int, hasHeader: Bool = true) -> [UInt8]? {
    // zlib keeps the stream's address, so it must not move between calls.
    let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
    stream.initialize(to: z_stream())
    defer { stream.deallocate() }
    guard let inputCount = uInt(exactly: bytes.count), cpng_inflate_init(stream, hasHeader ? 15 : -15) == Z_OK
    else { return nil }
    defer { inflateEnd(stream) }
    return bytes.withUnsafeBufferPointer { input in
      withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1 << 16) { piece in
        stream.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
        stream.pointee.avail_in = inputCount
        var output: [UInt8] = []
        var status = Z_OK
        while status == Z_OK, output.count <= limit {
          stream.pointee.next_out = piece.baseAddress
          stream.pointee.avail_out = uInt(piece.count)
          status = inflate(stream, Z_NO_FLUSH)
          output += piece.prefix(piece.count - Int(stream.pointee.avail_out))
        }
        return status == Z_STREAM_END && output.count <= limit ? output : nil
      }
    }
  }

  static func checksum(_ bytes: ArraySlice<UInt8>) -> Int {
    bytes.withUnsafeBufferPointer { Int(crc32_z(0, $0.baseAddress, $0.count)) }
  }
}
