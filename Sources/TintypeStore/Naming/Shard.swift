import TintypeBase
import TintypeDiff
import TintypeImage

/// One of several parts of a run. Which part owns a snapshot depends on its path alone.
package struct Shard: Hashable, Sendable, Codable, CustomStringConvertible {
  package static let mostShards: Int = 10_000

  package let index: Int
  package let count: Int

  /// Reads `2/4`. An error names the `source` of the text.
  package init(_ text: String, source: String) throws {
    let numbers = text.filter { !$0.isWhitespace }.split(separator: "/", omittingEmptySubsequences: false).map {
      Int($0)
    }
    guard numbers.count == 2, let index = numbers[0], let count = numbers[1], index >= 1, index <= count,
      count <= Self.mostShards
    else {
      throw StoreError(
        "\(source) is \(Wording.quoted(text)), which is not a shard. Write it as 2/4: the second of four, counting from 1."
      )
    }
    self.index = index
    self.count = count
  }

  package var description: String { "\(index)/\(count)" }

  /// Paths that differ only in case fall to one shard, where their collision is seen.
  package func owns(_ path: String) -> Bool { Digest(of: path.lowercased()).word % UInt64(count) == index - 1 }
}
