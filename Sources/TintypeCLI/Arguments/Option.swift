/// A flag, or an option with a value.
struct Option {
  static let from: Option = Option("--from", "DIR", "The run's folder, such as one from CI. Default: .build/tintype.")
  static let snapshots: Option = Option("--snapshots", "DIR", "The snapshot folder. Default: Snapshots.")
  /// A verb that lists this takes the words after `--` for another program, and not as operands.
  static let rest: Option = Option("--", "ARGUMENTS", "Pass the rest to `swift test`, such as --parallel.")

  let name: String
  /// What help calls its value, or nil for a flag.
  let value: String?
  let help: String

  init(_ name: String, _ value: String? = nil, _ help: String) {
    self.name = name
    self.value = value
    self.help = help
  }
}
