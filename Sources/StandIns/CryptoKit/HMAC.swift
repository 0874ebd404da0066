import Foundation

/// The length of a key.
public struct SymmetricKeySize: Sendable {
  public static let bits128: SymmetricKeySize = SymmetricKeySize(bitCount: 128)
  public static let bits192: SymmetricKeySize = SymmetricKeySize(bitCount: 192)
  public static let bits256: SymmetricKeySize = SymmetricKeySize(bitCount: 256)

  public let bitCount: Int

  public init(bitCount: Int) { self.bitCount = bitCount }
}

/// A secret. A new one is the same in every picture, as all random numbers are.
public struct SymmetricKey: ContiguousBytes, Equatable, Sendable {
  let bytes: [UInt8]

  public init(data: some ContiguousBytes) { bytes = data.withUnsafeBytes { Array($0) } }
  public init(size: SymmetricKeySize) { bytes = (0..<max(0, size.bitCount / 8)).map { _ in .random(in: 0...255) } }

  public var bitCount: Int { bytes.count * 8 }

  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
    try bytes.withUnsafeBytes(body)
  }
}

public typealias HashedAuthenticationCode = HashDigest

/// A keyed digest, as RFC 2104 defines it.
public struct HMAC<H: HashFunction>: Sendable {
  public typealias MAC = HashDigest<H>

  private let key: SymmetricKey
  private var message: [UInt8] = []

  public init(key: SymmetricKey) { self.key = key }

  public mutating func update(data: some DataProtocol) { message += data }
  public func finalize() -> MAC { Self.authenticationCode(for: message, using: key) }

  public static func authenticationCode(for data: some DataProtocol, using key: SymmetricKey) -> MAC {
    let short = key.bytes.count > H.blockByteCount ? H._digest(key.bytes) : key.bytes
    let block = short + [UInt8](repeating: 0, count: H.blockByteCount - short.count)
    let inner = H._digest(block.map { $0 ^ 0x36 } + Array(data))
    return H.hash(data: block.map { $0 ^ 0x5C } + inner)
  }

  public static func isValidAuthenticationCode(
    _ code: some ContiguousBytes, authenticating data: some DataProtocol, using key: SymmetricKey
  ) -> Bool {
    code.withUnsafeBytes { $0.elementsEqual(authenticationCode(for: data, using: key)) }
  }
}
