/// A variable for a run's identity that costs SwiftPM no time.
///
/// When `TINTYPE_RUN` changes, SwiftPM compiles every manifest again, which takes seconds. It overlooks this one, since a
/// terminal sets it anew in each window.
package enum UncachedVariable {
  /// Holds `runPrefix` and then what `TINTYPE_RUN` would.
  package static let run: String = "ITERM_SESSION_ID"
  package static let runPrefix: String = "tintype:"
}
