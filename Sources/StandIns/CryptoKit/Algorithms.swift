/// The digests themselves. They are true, but take no care against timing attacks: they are for pictures only.
enum Algorithms {
  /// The amounts by which one size of SHA-2 rotates, and in the last two, finally shifts.
  private struct Rotations {
    let sum0: [Int]
    let sum1: [Int]
    let sigma0: [Int]
    let sigma1: [Int]
  }

  static func sha256(_ message: [UInt8]) -> [UInt8] {
    let upper = { (words: ArraySlice<UInt64>) in words.map { UInt32($0 >> 32) } }
    return sha2(
      message, from: upper(Constants.squareRoots[..<8]), constants: upper(Constants.cubeRoots[..<64]),
      Rotations(sum0: [2, 13, 22], sum1: [6, 11, 25], sigma0: [7, 18, 3], sigma1: [17, 19, 10]))
  }

  static func sha384(_ message: [UInt8]) -> [UInt8] {
    Array(wideSHA2(message, from: Constants.squareRoots[8...]).prefix(48))
  }

  static func sha512(_ message: [UInt8]) -> [UInt8] { wideSHA2(message, from: Constants.squareRoots[..<8]) }

  static func sha1(_ message: [UInt8]) -> [UInt8] {
    var state = Constants.countingWords
    for var words: [UInt32] in blocks(of: message, isBigEndian: true) {
      for i in 16..<80 { words.append((words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16]).rotatedLeft(1)) }
      var v = state
      for (round, word) in words.enumerated() {
        let mixed: UInt32 =
          switch round / 20 {
          case 0: choice(v[1], v[2], v[3]) &+ 0x5A82_7999
          case 1: (v[1] ^ v[2] ^ v[3]) &+ 0x6ED9_EBA1
          case 2: majority(v[1], v[2], v[3]) &+ 0x8F1B_BCDC
          default: (v[1] ^ v[2] ^ v[3]) &+ 0xCA62_C1D6
          }
        let next: UInt32 = v[0].rotatedLeft(5) &+ mixed &+ v[4] &+ word
        v = [next, v[0], v[1].rotatedLeft(30), v[2], v[3]]
      }
      state = zip(state, v).map(&+)
    }
    return state.flatMap(\.bigEndianBytes)
  }

  static func md5(_ message: [UInt8]) -> [UInt8] {
    let rotations = [[7, 12, 17, 22], [5, 9, 14, 20], [4, 11, 16, 23], [6, 10, 15, 21]]
    let firstWords = [0, 1, 5, 0]
    let wordSteps = [1, 5, 3, 7]
    var state = Array(Constants.countingWords.prefix(4))
    for words: [UInt32] in blocks(of: message, isBigEndian: false) {
      var v = state
      for (round, sine) in Constants.sines.enumerated() {
        let stage = round / 16
        let mixed: UInt32 =
          switch stage {
          case 0: choice(v[1], v[2], v[3])
          case 1: choice(v[3], v[1], v[2])
          case 2: v[1] ^ v[2] ^ v[3]
          default: v[2] ^ (v[1] | ~v[3])
          }
        let word = words[(firstWords[stage] + wordSteps[stage] * round) % 16]
        let sum: UInt32 = v[0] &+ mixed &+ sine &+ word
        v = [v[3], v[1] &+ sum.rotatedLeft(rotations[stage][round % 4]), v[1], v[2]]
      }
      state = zip(state, v).map(&+)
    }
    return state.flatMap(\.byteSwapped.bigEndianBytes)
  }

  private static func wideSHA2(_ message: [UInt8], from start: ArraySlice<UInt64>) -> [UInt8] {
    sha2(
      message, from: Array(start), constants: Constants.cubeRoots,
      Rotations(sum0: [28, 34, 39], sum1: [14, 18, 41], sigma0: [1, 8, 7], sigma1: [19, 61, 6]))
  }

  private static func sha2<Word: FixedWidthInteger>(
    _ message: [UInt8], from start: [Word], constants: [Word], _ rotations: Rotations
  ) -> [UInt8] {
    func sum(_ word: Word, _ amounts: [Int]) -> Word { amounts.reduce(0) { $0 ^ word.rotatedLeft(Word.bitWidth - $1) } }
    func sigma(_ word: Word, _ amounts: [Int]) -> Word { sum(word, [amounts[0], amounts[1]]) ^ (word >> amounts[2]) }
    var state = start
    for var words: [Word] in blocks(of: message, isBigEndian: true) {
      for i in 16..<constants.count {
        let stirred: Word = sigma(words[i - 2], rotations.sigma1) &+ sigma(words[i - 15], rotations.sigma0)
        words.append(stirred &+ words[i - 7] &+ words[i - 16])
      }
      var v = state
      for (word, constant) in zip(words, constants) {
        let input: Word = v[7] &+ constant &+ word
        let first: Word = input &+ sum(v[4], rotations.sum1) &+ choice(v[4], v[5], v[6])
        let second: Word = sum(v[0], rotations.sum0) &+ majority(v[0], v[1], v[2])
        v.insert(first &+ second, at: 0)
        v.removeLast()
        v[4] &+= first
      }
      state = zip(state, v).map(&+)
    }
    return state.flatMap(\.bigEndianBytes)
  }

  /// The message, padded and ended with its length, in blocks of sixteen words.
  private static func blocks<Word: FixedWidthInteger>(of message: [UInt8], isBigEndian: Bool) -> [[Word]] {
    let wordSize = Word.bitWidth / 8
    let blockSize = 16 * wordSize
    let bitCount = UInt64(message.count * 8)
    let used = message.count + 1 + 2 * wordSize
    let zeros = (blockSize - used % blockSize) % blockSize + 2 * wordSize - 8
    let length = (isBigEndian ? bitCount : bitCount.byteSwapped).bigEndianBytes
    let padded: [UInt8] = message + [0x80] + [UInt8](repeating: 0, count: zeros) + length
    return stride(from: 0, to: padded.count, by: blockSize).map { block in
      stride(from: block, to: block + blockSize, by: wordSize).map { start in
        let word: Word = padded[start..<start + wordSize].reduce(0) { ($0 << 8) | Word($1) }
        return isBigEndian ? word : word.byteSwapped
      }
    }
  }

  private static func choice<Word: FixedWidthInteger>(_ x: Word, _ y: Word, _ z: Word) -> Word { z ^ (x & (y ^ z)) }
  private static func majority<Word: FixedWidthInteger>(_ x: Word, _ y: Word, _ z: Word) -> Word { choice(x ^ y, z, y) }
}

extension FixedWidthInteger {
  fileprivate func rotatedLeft(_ amount: Int) -> Self { (self << amount) | (self >> (bitWidth - amount)) }

  fileprivate var bigEndianBytes: [UInt8] { withUnsafeBytes(of: bigEndian) { Array($0) } }
}
