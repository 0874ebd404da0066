import TintypeBase

/// A function of one number, as gradients and spot colours use: sampled, exponential, stitched or calculated.
struct PDFFunction {
  private let compute: (Double) throws -> [Double]
  private let domain: [Double]
  private let range: [Double]
  /// Where the function may jump.
  private(set) var breaks: [Double] = []

  init(_ value: PDFValue, depth: Int = 0) throws {
    try Limits.check(depth: depth)
    let ledger = value.document.ledger
    let domain = value["Domain"].numbers
    let range = value["Range"].numbers
    try ledger.spend(20 + range.count)
    guard domain.count == 2, range.count <= 64 else { throw Fault("a colour function is malformed") }
    self.domain = domain
    self.range = range
    switch value["FunctionType"].integer {
    case 0: compute = try Self.sampled(value, domain: domain, range: range)
    case 2:
      let ends = Array(zip(value["C0"].present?.numbers ?? [0], value["C1"].present?.numbers ?? [1]).prefix(32))
      let exponent = value["N"].number ?? 1
      compute = { input in
        let share = exponent == 1 ? input : PortableMath.pow(max(input, 0), exponent)
        return ends.map { $0 + ($1 - $0) * share }
      }
    case 3:
      let parts = try value["Functions"].elements.map { try PDFFunction($0, depth: depth + 1) }
      let bounds = value["Bounds"].numbers
      let encode = value["Encode"].numbers
      guard bounds.count == parts.count - 1, encode.count >= 2 * parts.count else {
        throw Fault("a stitched colour function is malformed")
      }
      let edges = [domain[0]] + bounds + [domain[1]]
      breaks = bounds
      compute = { input in
        try ledger.spend(1 + bounds.count / 16)
        let index = bounds.firstIndex { input < $0 } ?? bounds.count
        let share = Self.share(input, edges[index], edges[index + 1])
        return try parts[index](encode[2 * index] + (encode[2 * index + 1] - encode[2 * index]) * share)
      }
    case 4:
      let program = try PDFCalculator(value.program(), ledger: ledger)
      compute = { Array(try program.run(on: $0).suffix(range.count / 2)) }
    default: throw Fault("a colour function is of an unknown type")
    }
  }

  func callAsFunction(_ input: Double) throws -> [Double] {
    try compute(min(max(input, domain[0]), domain[1])).enumerated().map { index, output in
      2 * index + 1 < range.count ? min(max(output, range[2 * index]), range[2 * index + 1]) : output
    }
  }

  static func share(_ input: Double, _ start: Double, _ end: Double) -> Double {
    ((input - start) / (end - start)).unit
  }

  private static func sampled(_ value: PDFValue, domain: [Double], range: [Double]) throws -> (Double) -> [Double] {
    let outputs = range.count / 2
    let decode = value["Decode"].present?.numbers ?? range
    guard let size = value["Size"].elements.first?.integer, size > 0, let bits = value["BitsPerSample"].integer,
      (1...32).contains(bits), decode.count == range.count,
      case let encode = value["Encode"].present?.numbers ?? [0, Double(size - 1)], encode.count == 2
    else { throw Fault("a sampled colour function is malformed") }
    let data = try value.data()
    return { input in
      let place = min(
        max(encode[0] + (encode[1] - encode[0]) * share(input, domain[0], domain[1]), 0), Double(size - 1))
      return (0..<outputs).map { output in
        func sample(_ index: Int) -> Double {
          Double(data.sample(atBit: (min(index, size - 1) * outputs + output) * bits, bits: bits))
        }
        let before = sample(Int(place))
        let after = sample(Int(place) + 1)
        let level = (before + (after - before) * (place - place.rounded(.down))) / Double(1 << bits - 1)
        return decode[2 * output] + (decode[2 * output + 1] - decode[2 * output]) * level
      }
    }
  }
}
