import Foundation

/// Reading and writing whole files, with errors that a person can act on.
package enum Files {
  /// The ending of a file that is still being written. One that remains was left by a killed process.
  static let unfinishedSuffix: String = ".tintype-partial"
  private static let largestFile: Int = 1 << 30
  private static let mostAttempts: Int = 20

  /// A file's contents, or nil when there is no such file.
  package static func read(_ path: String) throws -> [UInt8]? {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    let file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    if file < 0, errno == ENOENT { return nil }
    guard file >= 0 else { throw failure("read", path) }
    defer { close(file) }
    return try contents(of: file, path: path)
  }

  /// Replaces a file in one step, so that at any moment it holds the old bytes or the new, whole.
  package static func write(_ bytes: [UInt8], to path: String) throws {
    try persisting { try replace(path, with: bytes) }
  }

  private static func replace(_ path: String, with bytes: [UInt8]) throws {
    let folder = parent(of: path)
    try makeFolder(folder)
    let temporary = "\(folder)/.\(String(UInt64.random(in: 0...UInt64.max), radix: 36))\(unfinishedSuffix)"
    do {
      let file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
      guard file >= 0 else { throw failure("write", path) }
      let outcome = Result { try put(bytes, in: file, path: path) }
      guard close(file) == 0 else { throw failure("write", path) }
      try outcome.get()
      guard rename(temporary, path) == 0 else { throw failure("write", path) }
    } catch {
      unlink(temporary)
      throw error
    }
  }

  /// Runs `body` on a file's contents while no other thread or process does, and appends what it returns.
  static func update(_ path: String, _ body: ([UInt8]) throws -> [UInt8]?) throws {
    let file = try persisting { try openForUpdate(path) }
    defer { close(file) }
    while flock(file, LOCK_EX) != 0 {
      guard errno == EINTR else { throw failure("lock", path) }
    }
    guard let addition = try body(contents(of: file, path: path)) else { return }
    try put(addition, in: file, path: path)
  }

  /// Adds a line to a file in one write, so that the lines of several writers never mix.
  package static func appendLine(_ bytes: [UInt8], to path: String) throws {
    let file = try persisting { try openForUpdate(path, flags: O_APPEND) }
    defer { close(file) }
    try put(bytes + [UInt8(ascii: "\n")], in: file, path: path)
  }

  /// Runs `body` with a new, empty folder, and then removes it.
  package static func withTemporaryFolder<Value>(_ body: (String) throws -> Value) throws -> Value {
    let folder = absolute("tintype-\(UUID().uuidString)", from: FileManager.default.temporaryDirectory.path)
    guard mkdir(folder, 0o700) == 0 else { throw failure("create", folder) }
    defer { try? remove(folder) }
    return try body(folder)
  }

  /// In bytes, or 0 when there is no such file.
  package static func size(of path: String) -> Int {
    var status = stat()
    return stat(path, &status) == 0 ? Int(status.st_size) : 0
  }

  package static func isFolder(_ path: String) -> Bool { type(of: path, follow: true) == S_IFDIR }
  package static func isLink(_ path: String) -> Bool { type(of: path, follow: false) == S_IFLNK }
  package static func exists(_ path: String) -> Bool { type(of: path, follow: false) != nil }

  /// Whether a path is a link of either kind.
  package static func hasOtherNames(_ path: String) -> Bool {
    var status = stat()
    return isLink(path) || lstat(path, &status) == 0 && status.st_nlink > 1
  }

  /// A path from the root, without `.` and `..`.
  package static func absolute(_ path: String, from base: String = FileManager.default.currentDirectoryPath) -> String {
    // Each assertion comes here dozens of times, and bytes are much quicker than characters.
    let slash = UInt8(ascii: "/")
    let whole = Array((path.utf8.first == slash ? path : base + "/" + path).utf8)
    var bytes: [UInt8] = []
    bytes.reserveCapacity(whole.count)
    for part in whole.split(separator: slash) where !part.elementsEqual(".".utf8) {
      if part.elementsEqual("..".utf8) {
        bytes.removeSubrange((bytes.lastIndex(of: slash) ?? 0)...)
      } else {
        bytes.append(slash)
        bytes += part
      }
    }
    return bytes.isEmpty ? "/" : String(decoding: bytes, as: UTF8.self)
  }

  package static func parent(of path: String) -> String { absolute("..", from: absolute(path)) }

  /// Where a path leads once links are followed, as far as it exists.
  package static func resolved(_ path: String) -> String {
    let path = absolute(path)
    guard let real = realpath(path, nil) else {
      return absolute(String(path.split(separator: "/").last ?? ""), from: resolved(parent(of: path)))
    }
    defer { free(real) }
    return String(cString: real)
  }

  /// Whether a path stays inside a folder once links are followed.
  package static func isInside(_ path: String, _ folder: String) -> Bool {
    let home = resolved(folder)
    return (resolved(path) + "/").utf8.starts(with: (home == "/" ? home : home + "/").utf8)
  }

  /// The files under a folder as sorted relative paths. Hidden folders are skipped, and so are links unless asked for.
  package static func list(_ folder: String, followingLinks: Bool = false) throws -> [String] {
    try list(folder, followingLinks: followingLinks, ancestors: [])
  }

  private static func list(_ folder: String, followingLinks: Bool, ancestors: [String]) throws -> [String] {
    let real = resolved(folder)
    guard !ancestors.contains(real) else { return [] }
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder) else {
      throw StoreError("Cannot list \(folder). Check that it is a folder, and that you may read it.")
    }
    return try names.sorted().flatMap { name -> [String] in
      let path = "\(folder)/\(name)"
      if !followingLinks, isLink(path) { return [] }
      guard isFolder(path) else { return [name] }
      if name.hasPrefix(".") { return [] }
      return try list(path, followingLinks: followingLinks, ancestors: ancestors + [real]).map { "\(name)/\($0)" }
    }
  }

  /// Removes a file or a folder, if it exists.
  package static func remove(_ path: String) throws {
    // Another run may be adding to a folder as it is emptied.
    for _ in 0..<mostAttempts {
      guard exists(path), (try? FileManager.default.removeItem(atPath: path)) == nil else { return }
    }
    throw StoreError("Cannot remove \(path). Check that you may write to its folder.")
  }

  /// Tries again when a folder vanishes midway, as it does when another run clears it.
  private static func persisting<Value>(_ attempt: () throws -> Value) throws -> Value {
    for _ in 1..<mostAttempts {
      do { return try attempt() } catch let error as StoreError where error.code == ENOENT { continue }
    }
    return try attempt()
  }

  private static func openForUpdate(_ path: String, flags: Int32 = 0) throws -> Int32 {
    try makeFolder(parent(of: path))
    let file = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW | flags, 0o666)
    guard file >= 0 else { throw failure("write", path) }
    return file
  }

  package static func makeFolder(_ path: String) throws {
    guard !isFolder(path) else { return }
    try makeFolder(parent(of: path))
    guard mkdir(path, 0o777) == 0 || errno == EEXIST else { throw failure("create", path) }
  }

  private static func type(of path: String, follow: Bool) -> mode_t? {
    var status = stat()
    let result = follow ? stat(path, &status) : lstat(path, &status)
    return result == 0 ? status.st_mode & S_IFMT : nil
  }

  private static func contents(of file: Int32, path: String) throws -> [UInt8] {
    var status = stat()
    guard fstat(file, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
      throw StoreError("Cannot read \(path): it is a folder or a device, not a file. Move it out of the way.")
    }
    guard status.st_size <= largestFile else { throw StoreError("Cannot read \(path): it is over the limit of 1 GB.") }
    // With no capacity, the initialiser below would write to the empty array that all threads share.
    guard status.st_size > 0 else { return [] }
    return try [UInt8](unsafeUninitializedCapacity: Int(status.st_size)) { buffer, count in
      while count < status.st_size {
        let amount = Foundation.read(file, buffer.baseAddress?.advanced(by: count), Int(status.st_size) - count)
        if amount == 0 { return }
        guard amount > 0 || errno == EINTR else { throw failure("read", path) }
        count += max(amount, 0)
      }
    }
  }

  private static func put(_ bytes: [UInt8], in file: Int32, path: String) throws {
    var rest = bytes[...]
    while !rest.isEmpty {
      let amount = rest.withUnsafeBytes { Foundation.write(file, $0.baseAddress, $0.count) }
      guard amount > 0 || errno == EINTR else { throw failure("write", path) }
      rest = rest.dropFirst(max(amount, 0))
    }
  }

  /// Words the error that the last system call left.
  private static func failure(_ verb: String, _ path: String) -> StoreError {
    let code = errno
    let remedy =
      switch code {
      case ENOSPC, EDQUOT, EFBIG: "Free some space and try again."
      case EACCES, EPERM, EROFS: "Check the permissions of the file and its folder."
      default: "Check the path, and that nothing else is in its way."
      }
    return StoreError("Cannot \(verb) \(path): \(String(cString: strerror(code))). \(remedy)", code: code)
  }
}
