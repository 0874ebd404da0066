/// Why a module cannot be mended, with the remedy.
package struct MendingError: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }
}
