import Foundation
import TintypeUI

/// A type with a value that says nothing, for a cut expression to give.
public protocol _Blank {
  static var _blank: Self { get }
}

extension _Blank where Self: ExpressibleByIntegerLiteral {
  public static var _blank: Self { 0 }
}

extension _Blank where Self: ExpressibleByArrayLiteral {
  public static var _blank: Self { [] }
}

extension Int: _Blank {}
extension Int32: _Blank {}
extension Int64: _Blank {}
extension UInt: _Blank {}
extension UInt8: _Blank {}
extension UInt32: _Blank {}
extension UInt64: _Blank {}
extension Float: _Blank {}
extension Double: _Blank {}
extension CGFloat: _Blank {}
extension Decimal: _Blank {}
extension Array: _Blank {}
extension Set: _Blank {}

extension Optional: _Blank {
  public static var _blank: Self { nil }
}

extension Bool: _Blank {
  public static var _blank: Self { false }
}

extension String: _Blank {
  public static var _blank: Self { "" }
}

extension Dictionary: _Blank {
  public static var _blank: Self { [:] }
}

extension Data: _Blank {
  public static var _blank: Self { Data() }
}

extension Date: _Blank {
  public static var _blank: Self { Date(timeIntervalSinceReferenceDate: 0) }
}

extension URL: _Blank {
  public static var _blank: Self { URL(fileURLWithPath: "/dev/null") }
}

extension UUID: _Blank {
  public static var _blank: Self { UUID(uuid: (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)) }
}

extension Color: _Blank {
  /// Grey, since what is clear would hide the text that it colours.
  public static var _blank: Self { .gray }
}

extension Image: _Blank {
  public static var _blank: Self { Image(placeholder: "Cut", size: CGSize(width: 44, height: 44), fingerprint: "") }
}

extension Binding: _Blank where Value: _Blank {
  public static var _blank: Self { .constant(._blank) }
}
