import Gallery
import TintypeTesting
import TintypeUI
import XCTest

final class ScreenTests: XCTestCase {
  private static let phone = SnapshotMatrix(textSizes: [.large, .accessibility5], appearances: [.light, .dark])
  private static let classic = SnapshotMatrix(appearances: [.light, .dark], devices: [.iPhone8], looks: [.iOS18])

  func testSettings() {
    assertSnapshots(matrix: Self.phone, layout: .screen, strict: true) { SettingsScreen() }
    assertSnapshots(matrix: Self.classic, layout: .screen, strict: true) { SettingsScreen() }
    let mirrored = SnapshotMatrix(devices: [.iPhone8], layoutDirections: [.rightToLeft])
    assertSnapshots(matrix: mirrored, layout: .screen, strict: true) { SettingsScreen() }
  }

  func testLogin() {
    assertSnapshots(matrix: Self.phone, layout: .screen, strict: true) { LoginScreen() }
    assertSnapshots(matrix: Self.classic, layout: .screen, strict: true) { LoginScreen() }
  }

  func testTrips() {
    assertSnapshots(matrix: Self.phone, layout: .screen, strict: true) { TripsScreen() }
  }

  func testControls() {
    let looks = SnapshotMatrix(appearances: [.light, .dark], devices: [.iPhone8], looks: [.iOS26, .iOS18])
    assertSnapshots(matrix: looks, strict: true) { ControlSheet() }
    assertSnapshots(named: "disabled", matrix: looks, strict: true) { ControlSheet().disabled(true) }
  }

  func testCalendar() {
    let matrix = SnapshotMatrix(
      textSizes: [.large, .accessibility5], appearances: [.light, .dark], devices: [.iPhoneSE1])
    let day = Date(timeIntervalSince1970: 1_737_970_860)
    assertSnapshots(matrix: matrix) {
      DatePicker("Starts", selection: .constant(day), in: (day - 20 * 86_400)...).datePickerStyle(.graphical)
    }
  }

  func testGlass() {
    let matrix = SnapshotMatrix(
      textSizes: [.large, .accessibility5], appearances: [.light, .dark], devices: [.iPhone8])
    assertSnapshots(matrix: matrix, layout: .screen) { GlassScreen(edge: .soft) }
    assertSnapshots(named: "hard", matrix: SnapshotMatrix(devices: [.iPhone8]), layout: .screen) {
      GlassScreen(edge: .hard)
    }
  }

  func testDials() {
    let matrix = SnapshotMatrix(
      textSizes: [.large, .accessibility5], appearances: [.light, .dark], devices: [.iPhone8])
    assertSnapshots(matrix: matrix) { DialSheet() }
    assertSnapshots(matrix: SnapshotMatrix(devices: [.iPhone8], looks: [.iOS18])) { DialSheet() }
  }

  func testEffects() {
    assertSnapshots(matrix: .lightAndDark) { EffectSheet() }
  }
}
