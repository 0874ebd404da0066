import TintypeReport

enum ExitStatus: Int32 {
  case same = 0
  case drift = 1
  /// The job could not be done.
  case trouble = 2
}

extension Report {
  var status: ExitStatus {
    if count(.error) > 0 || run.wasCutShort { return .trouble }
    return failures.isEmpty && problem == nil ? .same : .drift
  }
}
