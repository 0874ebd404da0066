import Gallery
import TintypeTesting
import TintypeUI
import XCTest

final class GalleryAuditTests: XCTestCase {
  private func faults(@ViewBuilder in view: @MainActor () -> some View) -> Set<String> {
    Set(auditAccessibility(layout: .screen, view: view).map { "\($0.rule) \($0.view.filter { $0 != "\"" })" })
  }

  func testOnboardingBeforeHasEachOfItsFaults() {
    let expected: Set = [
      "truncatedText Text Find your new friend", "clippedContent Text Get started", "lowContrast Text Get started",
      "fixedTextSize Text Get started", "missingLabel Image cat.fill", "unscaledIcon Image cat.fill",
      "missingLabel Image pet_photo_01", "unscaledIcon Image pet_photo_01",
    ]
    XCTAssertEqual(expected.subtracting(faults { OnboardingBefore() }), [])
  }

  func testPetListBeforeHasEachOfItsFaults() {
    let expected: Set = [
      "truncatedText Text Two years old, and fond of boxes", "clippedContent Text Cats", "brokenWord Text Biscuit",
      "lowContrast Text Adopt", "missingLabel Image heart.fill", "unscaledIcon Image heart.fill",
      "missingLabel Image pet_photo_02", "unscaledIcon Image pet_photo_02",
    ]
    XCTAssertEqual(expected.subtracting(faults { PetListBefore() }), [])
  }

  func testTheMendedScreensHaveNone() {
    XCTAssertEqual(auditAccessibility(layout: .screen) { OnboardingAfter() }, [])
    XCTAssertEqual(auditAccessibility(layout: .screen) { PetListAfter() }, [])
  }

  func testTheKitHasNone() {
    XCTAssertEqual(auditAccessibility { SignUpForm() }, [])
    XCTAssertEqual(
      auditAccessibility {
        VStack {
          MarginSheet()
          TextStyleSheet()
          ColorSheet()
          ElevationSheet()
        }
      }, [])
    XCTAssertEqual(auditAccessibility { ButtonSheet() }, [])
    XCTAssertEqual(auditAccessibility { ComponentSheet() }, [])
    XCTAssertEqual(auditAccessibility { TransactionRow() }, [])
    XCTAssertEqual(auditAccessibility { EventBanner() }, [])
    XCTAssertEqual(auditAccessibility(layout: .screen) { PaymentSheetScreen() }, [])
    // The system's own section header is too small to count as large text.
    let header = auditAccessibility(layout: .screen) { NameFormScreen() }
    XCTAssertEqual(header.map(\.isFailure), [false])
    XCTAssertTrue("\(header)".contains("\"Name\""), "\(header)")
  }

  func testTheSampleScreensHaveNoErrors() {
    let found = [
      auditAccessibility(layout: .screen) { SettingsScreen() }, auditAccessibility(layout: .screen) { LoginScreen() },
      auditAccessibility(layout: .screen) { TripsScreen() }, auditAccessibility { ControlSheet() },
    ]
    XCTAssertEqual(found.joined().filter(\.isFailure), [])
  }

  func testStockControlsGiveOnlyWarnings() {
    var matrix = SnapshotMatrix.audit
    matrix.looks = [.iOS26, .iOS18]
    XCTAssertEqual(auditAccessibility(matrix: matrix, layout: .screen) { StockScreen() }.filter(\.isFailure), [])
    XCTAssertEqual(auditAccessibility(matrix: matrix) { VStack { StockControls() }.padding() }.filter(\.isFailure), [])
  }
}

private struct StockScreen: View {
  var body: some View {
    TabView {
      NavigationStack {
        Form {
          Section(content: { StockControls() }, header: { Text("Notifications") }, footer: { Text("A footer") })
          Text("Muted").foregroundStyle(.secondary)
          NavigationLink("Accessibility") { EmptyView() }.badge(3)
          NavigationLink(destination: { EmptyView() }, label: { Label("Accessibility", systemImage: "person") })
        }
        .navigationTitle("Notification settings")
        .searchable(text: .constant(""))
        .toolbar { Button("Add", systemImage: "plus") {} }
      }
      .tabItem { Label("Settings", systemImage: "gear") }.badge(2)
      Text("Second").tabItem { Label("Home", systemImage: "house") }
    }
  }
}

private struct StockControls: View {
  var body: some View {
    buttons
    Toggle("Notifications", isOn: .constant(true))
    Toggle("Notifications", systemImage: "bell", isOn: .constant(false))
    Stepper("Quantity", value: .constant(1))
    Slider(value: .constant(0.5)) { Text("Volume") }
    ProgressView("Downloading", value: 0.3)
    TextField("Email address or phone", text: .constant(""))
    SecureField("Password", text: .constant("secret")).textFieldStyle(.roundedBorder)
    LabeledContent("Version", value: "1.0")
    DatePicker("Starts", selection: .constant(Date(timeIntervalSince1970: 1e9)))
    picker.pickerStyle(.segmented)
    picker.pickerStyle(.menu)
    picker.pickerStyle(.wheel)
    DisclosureGroup("Advanced") { Text("More") }
  }

  @ViewBuilder private var buttons: some View {
    Button("Plain") {}
    Button("Delete", role: .destructive) {}
    Button("Bordered") {}.buttonStyle(.bordered)
    Button("Tinted") {}.buttonStyle(.bordered).tint(.green)
    Button("Remove", role: .destructive) {}.buttonStyle(.bordered)
    Button("Filled") {}.buttonStyle(.borderedProminent)
    Button("Filled") {}.buttonStyle(.borderedProminent).tint(.green)
  }

  private var picker: some View {
    Picker("Appearance", selection: .constant(0)) {
      Text("Automatic").tag(0)
      Text("Light").tag(1)
    }
  }
}
