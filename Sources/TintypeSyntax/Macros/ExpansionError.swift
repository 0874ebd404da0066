/// Why a macro cannot be expanded, with the remedy.
package struct ExpansionError: Error, Equatable, CustomStringConvertible {
  package let description: String

  init(_ description: String) { self.description = description }
}
