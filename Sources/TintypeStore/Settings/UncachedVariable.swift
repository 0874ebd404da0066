/// Variables for values that are new in each run.
///
/// When any other variable changes, SwiftPM compiles every manifest and plugin again, which takes seconds. It overlooks
/// these, since terminals set them anew in each window.
package enum UncachedVariable {
  /// Marks all the processes that one command started.
  package static let command: String = "TERM_SESSION_ID"
  /// Holds `runPrefix` and then what `TINTYPE_RUN` would.
  package static let run: String = "ITERM_SESSION_ID"
  package static let runPrefix: String = "tintype:"
}
