@_exported import SwiftUI

/// A type whose values a chart can plot: as a number, a date or a category.
public protocol Plottable {
  associatedtype PrimitivePlottable: PrimitivePlottableProtocol

  var primitivePlottable: PrimitivePlottable { get }
  init?(primitivePlottable: PrimitivePlottable)
}

/// A number, a date or a string.
public protocol PrimitivePlottableProtocol: Plottable where PrimitivePlottable == Self {}

extension PrimitivePlottableProtocol {
  public var primitivePlottable: Self { self }
  public init?(primitivePlottable: Self) { self = primitivePlottable }
}

extension Plottable where Self: RawRepresentable, RawValue: PrimitivePlottableProtocol {
  public var primitivePlottable: RawValue { rawValue }
  public init?(primitivePlottable: RawValue) { self.init(rawValue: primitivePlottable) }
}

extension String: PrimitivePlottableProtocol { public typealias PrimitivePlottable = String }
extension Date: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Date }
extension Double: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Double }
extension Float: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Float }
extension Int: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Int }
extension Int8: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Int8 }
extension Int16: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Int16 }
extension Int32: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Int32 }
extension Int64: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Int64 }
extension UInt: PrimitivePlottableProtocol { public typealias PrimitivePlottable = UInt }
extension UInt8: PrimitivePlottableProtocol { public typealias PrimitivePlottable = UInt8 }
extension UInt16: PrimitivePlottableProtocol { public typealias PrimitivePlottable = UInt16 }
extension UInt32: PrimitivePlottableProtocol { public typealias PrimitivePlottable = UInt32 }
extension UInt64: PrimitivePlottableProtocol { public typealias PrimitivePlottable = UInt64 }

extension CGFloat: Plottable {
  public var primitivePlottable: Double { native }
  public init?(primitivePlottable: Double) { self.init(primitivePlottable) }
}

extension Decimal: Plottable {
  public var primitivePlottable: Double { Double(description) ?? .nan }

  public init?(primitivePlottable: Double) {
    guard primitivePlottable.isFinite else { return nil }
    self.init(primitivePlottable)
  }
}

/// A value with a label that says what it measures.
public struct PlottableValue<Value: Plottable> {
  let field: Field
}

/// Labelled values and ranges. Each takes Swift Charts' arguments and means the same.
extension PlottableValue {
  public static func value(_ label: Text, _ value: Value) -> Self {
    Self(field: Field(label: label, datum: Datum(value)))
  }

  public static func value(_ labelKey: LocalizedStringKey, _ value: Value) -> Self {
    Self(field: Field(label: Text(labelKey), datum: Datum(value)))
  }

  @_disfavoredOverload
  public static func value(_ label: some StringProtocol, _ value: Value) -> Self {
    Self(field: Field(label: Text(label), datum: Datum(value)))
  }

  public static func value(_ label: Text, _ range: Range<Value>) -> Self where Value: Comparable {
    Self(field: Field(label: label, datum: Datum(range.lowerBound), end: Datum(range.upperBound)))
  }

  public static func value(_ labelKey: LocalizedStringKey, _ range: Range<Value>) -> Self where Value: Comparable {
    Self(field: Field(label: Text(labelKey), datum: Datum(range.lowerBound), end: Datum(range.upperBound)))
  }

  @_disfavoredOverload
  public static func value(_ label: some StringProtocol, _ range: Range<Value>) -> Self where Value: Comparable {
    Self(field: Field(label: Text(label), datum: Datum(range.lowerBound), end: Datum(range.upperBound)))
  }

}

/// Dates that stand for the whole hour, day or other unit around them.
extension PlottableValue where Value == Date {
  public static func value(_ label: Text, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil) -> Self {
    Self(field: Field(label: label, datum: .date(date), unit: unit, calendar: calendar))
  }

  public static func value(
    _ labelKey: LocalizedStringKey, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil
  ) -> Self {
    Self(field: Field(label: Text(labelKey), datum: .date(date), unit: unit, calendar: calendar))
  }

  @_disfavoredOverload
  public static func value(
    _ label: some StringProtocol, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil
  ) -> Self {
    Self(field: Field(label: Text(label), datum: .date(date), unit: unit, calendar: calendar))
  }

}
