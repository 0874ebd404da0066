import Foundation

extension BuildSettings {
  /// The target's `Info.plist`, as a build would write it. One that cannot be read gives nothing.
  var information: [String: Any] {
    var all: [String: Any] = [:]
    let prefix = "INFOPLIST_KEY_"
    for name in names where name.hasPrefix(prefix) { all[String(name.dropFirst(prefix.count))] = self[name] }
    let path = Paths.onDisk(Paths.absolute(self["INFOPLIST_FILE"], from: self["SRCROOT"]))
    let data = path.flatMap(FileManager.default.contents)
    let given = try? data.map { try PropertyListSerialization.propertyList(from: $0, format: nil) }
    all.merge((given as? [String: Any] ?? [:]).mapValues(expanded)) { $1 }
    // A release should change no picture.
    return all.filter { !["CFBundleShortVersionString", "CFBundleVersion"].contains($0.key) }
  }

  private func expanded(_ value: Any) -> Any {
    if let table = value as? [String: Any] { return table.mapValues(expanded) }
    if let list = value as? [Any] { return list.map(expanded) }
    guard let text = value as? String, text.contains("$") else { return value }
    var settings = self
    settings.assign(text, to: "_TEXT")
    return settings["_TEXT"]
  }
}
