import Foundation
import TintypeBase
import TintypeImage

/// Tells one `swift test` from the next, though each may start many test processes.
package enum RunIdentity {
  /// Whether `swift test` itself started this process.
  package static var isChildOfSwiftPM: Bool { parentStatus?.contains("(swift-") ?? false }

  private static var parentStatus: String? { try? String(contentsOfFile: "/proc/\(getppid())/stat", encoding: .utf8) }

  /// That of the `swift test` that started this process, or a new one when something else did.
  static let current: String = {
    let parent = getppid()
    // Linux gives a process's name and start time. Elsewhere its number has to do.
    guard let status = parentStatus else { return "\(parent)" }
    guard isChildOfSwiftPM else { return UUID().uuidString }
    let startTime = status.split(separator: ")").last?.split(separator: " ").dropFirst(19).first ?? ""
    let boot = (try? String(contentsOfFile: "/proc/sys/kernel/random/boot_id", encoding: .utf8)) ?? ""
    return Digest(of: "\(boot) \(parent) \(startTime)").description
  }()
}
