/// A reason that a job cannot be done, worded with its remedy.
package struct StoreError: Error, Equatable, CustomStringConvertible {
  package let description: String
  /// The system's error number, if a system call failed.
  let code: Int32?

  package init(_ description: String, code: Int32? = nil) {
    self.description = description
    self.code = code
  }
}
