/// Where a structure keeps one of its properties. `Mirror` gives only copies, and a view's must be set in place.
package struct StoredProperty {
  package let type: Any.Type
  package let offset: Int

  package static func all(of type: Any.Type) -> [StoredProperty] {
    (0..<propertyCount(of: type)).map { index in
      var details = PropertyDetails()
      let own = propertyType(of: type, at: index, details: &details)
      details.free?(details.name)
      return StoredProperty(type: own, offset: propertyOffset(of: type, at: index))
    }
  }
}

// These are the functions that `Mirror` is built on, and are part of Swift's stable ABI.

private struct PropertyDetails {
  var name: UnsafePointer<CChar>?
  var free: (@convention(c) (UnsafePointer<CChar>?) -> Void)?
  var isStrong: Bool = false
  var isVariable: Bool = false
}

@_silgen_name("swift_reflectionMirror_recursiveCount")
private func propertyCount(of type: Any.Type) -> Int

@_silgen_name("swift_reflectionMirror_recursiveChildMetadata")
private func propertyType(of type: Any.Type, at index: Int, details: UnsafeMutablePointer<PropertyDetails>) -> Any.Type

@_silgen_name("swift_reflectionMirror_recursiveChildOffset")
private func propertyOffset(of type: Any.Type, at index: Int) -> Int
