/// A file or a folder, in memory.
open class FileWrapper: NSObject {
  open var filename: String?
  open var preferredFilename: String?
  public let regularFileContents: Data?
  public let fileWrappers: [String: FileWrapper]?

  public init(regularFileWithContents contents: Data) {
    regularFileContents = contents
    fileWrappers = nil
  }

  public init(directoryWithFileWrappers children: [String: FileWrapper]) {
    regularFileContents = nil
    fileWrappers = children
  }

  public var isRegularFile: Bool { regularFileContents != nil }
  public var isDirectory: Bool { fileWrappers != nil }
}
