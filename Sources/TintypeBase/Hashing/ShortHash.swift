extension Sequence<UInt8> {
  /// FNV-1a, which unlike `hashValue` is the same on every run and machine. It names things and colours placeholders.
  @inlinable package var shortHash: UInt32 { reduce(2_166_136_261) { ($0 ^ UInt32($1)) &* 16_777_619 } }
}

extension String {
  /// A few hexadecimal digits that change with the text.
  package var shortDigest: String { String(utf8.shortHash, radix: 16) }
}
