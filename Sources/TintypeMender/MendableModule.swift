import TintypeSyntax

/// A module as the mender is given it.
package struct MendableModule {
  package struct File {
    /// Its path from the module's folder.
    package var name: String
    package var original: OriginalFile
    /// The cuts of an earlier run, if nothing that they depend on has changed.
    package var settledCuts: MendList.FileCuts?

    package init(name: String, original: OriginalFile, settledCuts: MendList.FileCuts? = nil) {
      self.name = name
      self.original = original
      self.settledCuts = settledCuts
    }
  }

  package var name: String
  package var files: [File]
  /// Files that are compiled into it as they are: the side package's own, and generated ones.
  package var otherPaths: [String]
  package var names: AppNames
  /// Names that the team says are no typing errors.
  package var absentNames: Set<String>
  /// An empty folder for the copies.
  package var folder: String

  package init(
    name: String, files: [File], otherPaths: [String], names: AppNames, absentNames: Set<String>, folder: String
  ) {
    self.name = name
    self.files = files
    self.otherPaths = otherPaths
    self.names = names
    self.absentNames = absentNames
    self.folder = folder
  }
}
