/// A unit of time, in the order of ICU's numbers for them.
enum TimeUnit: Int32, CaseIterable {
  case year = 0x400
  case month, week, day, hour, minute, second

  var component: Calendar.Component { [.year, .month, .weekOfMonth, .day, .hour, .minute, .second][index] }
  var calendarUnit: NSCalendar.Unit { [.year, .month, .weekOfMonth, .day, .hour, .minute, .second][index] }

  private var index: Int { Int(rawValue - Self.year.rawValue) }
}

/// A count of one unit of time, and its words from the ICU that Foundation carries, which alone has months and years.
struct TimeAmount {
  /// ICU's `UAMeasureFormatWidth`.
  enum Width: Int32 {
    case wide = 0
    case short = 1
    case narrow = 2
    case shorter = 4
  }

  /// ICU's `UAMeasure`.
  private struct Measure {
    let value: Double
    let unit: Int32
  }

  private typealias Status = UnsafeMutablePointer<Int32>
  private typealias Open = @convention(c) (UnsafePointer<CChar>, Int32, OpaquePointer?, Status) -> OpaquePointer?
  private typealias Format =
    @convention(c) (OpaquePointer, UnsafeRawPointer, Int32, UnsafeMutablePointer<UInt16>, Int32, Status) -> Int32
  private typealias Close = @convention(c) (OpaquePointer) -> Void

  let count: Int
  let unit: TimeUnit

  static func words(for amounts: [TimeAmount], width: Width, locale: Locale) -> String? {
    var status: Int32 = 0
    guard let open = function("uameasfmt_open", as: Open.self), let close = function("uameasfmt_close", as: Close.self),
      let format = function("uameasfmt_formatMultiple", as: Format.self),
      let formatter = open(locale.identifier, width.rawValue, nil, &status)
    else {
      EnvironmentValues.report("DateComponentsFormatter", "gives nil, since this toolchain's ICU cannot word units.")
      return nil
    }
    defer { close(formatter) }
    let measures = amounts.map { Measure(value: Double($0.count), unit: $0.unit.rawValue) }
    let capacity: Int32 = 512
    var text = [UInt16](repeating: 0, count: Int(capacity))
    let length = measures.withUnsafeBytes { bytes in
      bytes.baseAddress.map { format(formatter, $0, Int32(measures.count), &text, capacity, &status) } ?? 0
    }
    return status > 0 ? nil : String(decoding: text.prefix(Int(length)), as: UTF16.self)
  }

  private static func function<Function>(_ name: String, as type: Function.Type) -> Function? {
    dlsym(nil, name).map { unsafeBitCast($0, to: type) }
  }
}
