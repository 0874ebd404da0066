import Foundation
import TintypeStore

/// What a worker tells the process that started it, a line for each. Each one renews its time limit.
enum WorkerEvent: Codable, Sendable {
  case arrived
  /// The previews of the next source.
  case listed([PreviewEntry.Details])
  case drawing(variant: String)
  case finished([SnapshotResult])
}

/// JSON between a worker and its parent. A preview's size may be infinite, which drawing it then reports.
enum WorkerCoding {
  static func encode(_ value: some Encodable) throws -> Data {
    let encoder = JSONEncoder()
    encoder.nonConformingFloatEncodingStrategy = .convertToString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    return try encoder.encode(value)
  }

  static func decode<Value: Decodable>(_ type: Value.Type, from data: Data) throws -> Value {
    let decoder = JSONDecoder()
    decoder.nonConformingFloatDecodingStrategy = .convertFromString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    return try decoder.decode(type, from: data)
  }
}
