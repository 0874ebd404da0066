@_exported import Foundation

/// A way to digest bytes.
public protocol HashFunction: Sendable {
  static var blockByteCount: Int { get }
  static func _digest(_ message: [UInt8]) -> [UInt8]
  /// What it has been given so far.
  var _message: [UInt8] { get set }

  init()
}

extension HashFunction {
  public typealias Digest = HashDigest<Self>

  public static var byteCount: Int { _digest([]).count }

  public static func hash(data: some DataProtocol) -> HashDigest<Self> { HashDigest(bytes: _digest(Array(data))) }
  public mutating func update(data: some DataProtocol) { _message += data }
  public mutating func update(bufferPointer: UnsafeRawBufferPointer) { _message += bufferPointer }
  public func finalize() -> HashDigest<Self> { Self.hash(data: _message) }
}

/// The bytes that a hash function gives.
public protocol Digest: Hashable, Sendable, Sequence<UInt8>, ContiguousBytes, CustomStringConvertible {}

/// The digest of one hash function.
public struct HashDigest<Function: HashFunction>: Digest {
  let bytes: [UInt8]

  public static var byteCount: Int { Function.byteCount }

  public var description: String {
    "\(Function.self) digest: " + bytes.map { String(Int($0) + 256, radix: 16).dropFirst() }.joined()
  }

  public func makeIterator() -> Array<UInt8>.Iterator { bytes.makeIterator() }

  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
    try bytes.withUnsafeBytes(body)
  }
}

public typealias SHA256Digest = HashDigest<SHA256>
public typealias SHA384Digest = HashDigest<SHA384>
public typealias SHA512Digest = HashDigest<SHA512>

/// SHA-2, of 256 bits.
public struct SHA256: HashFunction {
  public static let blockByteCount: Int = 64
  public var _message: [UInt8] = []

  public init() {}
  public static func _digest(_ message: [UInt8]) -> [UInt8] { Algorithms.sha256(message) }
}

/// SHA-2, of 384 bits.
public struct SHA384: HashFunction {
  public static let blockByteCount: Int = 128
  public var _message: [UInt8] = []

  public init() {}
  public static func _digest(_ message: [UInt8]) -> [UInt8] { Algorithms.sha384(message) }
}

/// SHA-2, of 512 bits.
public struct SHA512: HashFunction {
  public static let blockByteCount: Int = 128
  public var _message: [UInt8] = []

  public init() {}
  public static func _digest(_ message: [UInt8]) -> [UInt8] { Algorithms.sha512(message) }
}

/// Hash functions that are broken.
public enum Insecure {
  public typealias MD5Digest = HashDigest<MD5>
  public typealias SHA1Digest = HashDigest<SHA1>

  /// MD5.
  public struct MD5: HashFunction {
    public static let blockByteCount: Int = 64
    public var _message: [UInt8] = []

    public init() {}
    public static func _digest(_ message: [UInt8]) -> [UInt8] { Algorithms.md5(message) }
  }

  /// SHA-1.
  public struct SHA1: HashFunction {
    public static let blockByteCount: Int = 64
    public var _message: [UInt8] = []

    public init() {}
    public static func _digest(_ message: [UInt8]) -> [UInt8] { Algorithms.sha1(message) }
  }
}
