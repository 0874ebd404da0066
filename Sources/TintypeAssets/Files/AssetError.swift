import TintypeImage

/// Why an asset cannot be read.
package struct AssetError: Error, Hashable, CustomStringConvertible {
  package let file: String
  package let cause: String
  package let remedy: String

  package init(file: String, cause: String, remedy: String) {
    self.file = file
    self.cause = cause
    self.remedy = remedy
  }

  package var description: String { "Cannot read \(file): \(cause). \(remedy)" }

  /// Runs a parser, and gives what it finds wrong a file and a remedy.
  static func naming<Value>(_ file: String, remedy: String, _ parse: () throws -> Value) throws -> Value {
    do {
      return try parse()
    } catch let fault as Fault {
      throw AssetError(file: file, cause: fault.cause, remedy: fault.remedy ?? remedy)
    } catch let error as JPEGError {
      throw AssetError(file: file, cause: error.description, remedy: remedy)
    }
  }
}

/// What a parser finds wrong, before the file's name is added.
struct Fault: Error {
  let cause: String
  let remedy: String?

  init(_ cause: String, remedy: String? = nil) {
    self.cause = cause
    self.remedy = remedy
  }
}
