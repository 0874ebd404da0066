import TestBasics
import TintypeStore
import XCTest

@testable import TintypeCLI

final class XcodeProjectTests: XCTestCase {
  private static let pbxproj = """
    // !$*UTF8*$!
    { rootObject = ROOT; objects = {
    ROOT = { isa = PBXProject; mainGroup = MAIN; buildConfigurationList = L0; targets = (APP, KIT, WIDGET, SHARE, MAC); };
    L0 = { buildConfigurations = (C0, C1); };
    C0 = { name = Release; buildSettings = { SWIFT_ACTIVE_COMPILATION_CONDITIONS = STORE; }; };
    C1 = { name = Debug; baseConfigurationReference = CONFIG; buildSettings = { SDKROOT = iphoneos; }; };
    MAIN = { isa = PBXGroup; children = (GROUP, SYNC, WSYNC, SSYNC, CONFIG, PACKAGE, GONE); };
    CONFIG = { isa = PBXFileReference; path = Config/Base.xcconfig; sourceTree = SOURCE_ROOT; };
    PACKAGE = { isa = PBXFileReference; lastKnownFileType = wrapper; path = Packages/UI; };
    GROUP = { isa = PBXGroup; path = Old; children = (A, M, OUT, SAMPLES, STRINGS, CORE, SECRET); };
    A = { isa = PBXFileReference; path = "a view.swift"; sourceTree = "<group>"; };
    M = { isa = PBXFileReference; path = Mac.swift; };
    OUT = { isa = PBXFileReference; path = ../../Common/Out.swift; };
    SECRET = { isa = PBXFileReference; path = Secret.swift; };
    CORE = { isa = PBXFileReference; path = Libraries/Core/Sources/Cart.swift; sourceTree = SOURCE_ROOT; };
    SAMPLES = { isa = PBXFileReference; lastKnownFileType = folder; path = Samples; };
    STRINGS = { isa = PBXVariantGroup; name = Localizable.strings; children = (DE); };
    DE = { isa = PBXFileReference; name = de; path = de.lproj/Localizable.strings; };
    SYNC = { isa = PBXFileSystemSynchronizedRootGroup; path = New; exceptions = (E1, E2); explicitFolders = (Web); };
    E1 = { target = APP; membershipExceptions = (Draft.swift, "/Localized/Intents.strings");
      platformFiltersByRelativePath = { Dock.swift = (macos); }; };
    E2 = { target = SHARE; membershipExceptions = (Home.swift); };
    WSYNC = { isa = PBXFileSystemSynchronizedRootGroup; path = Widget; };
    SSYNC = { isa = PBXFileSystemSynchronizedRootGroup; path = Share; };
    APP = { name = App; productType = "com.apple.product-type.application"; buildConfigurationList = L1;
      buildPhases = (P1, P2); fileSystemSynchronizedGroups = (SYNC); dependencies = (D1, D2); };
    D1 = { target = WIDGET; };
    D2 = { target = SHARE; };
    L1 = { buildConfigurations = (C2); };
    C2 = { name = Debug; buildSettings = { PRODUCT_NAME = "$(BRAND) $(TARGET_NAME)";
      SWIFT_ACTIVE_COMPILATION_CONDITIONS = "$(inherited) BETA"; SWIFT_DEFAULT_ACTOR_ISOLATION = MainActor;
      EXCLUDED_SOURCE_FILE_NAMES = "*Mock.swift"; }; };
    P1 = { isa = PBXSourcesBuildPhase; files = (B1, B2, B3, B7); };
    B1 = { fileRef = A; };
    B2 = { fileRef = M; platformFilters = (macos); };
    B3 = { fileRef = OUT; platformFilter = ios; };
    B7 = { fileRef = SECRET; };
    P2 = { isa = PBXResourcesBuildPhase; files = (B4, B5); };
    B4 = { fileRef = SAMPLES; };
    B5 = { fileRef = STRINGS; };
    KIT = { name = Core; productType = "com.apple.product-type.framework"; buildConfigurationList = L2; buildPhases = (P3); };
    L2 = { buildConfigurations = (C3); };
    C3 = { name = Debug; buildSettings = { PRODUCT_MODULE_NAME = ShopCore; SWIFT_VERSION = 6.0; }; };
    P3 = { isa = PBXSourcesBuildPhase; files = (B6); };
    B6 = { fileRef = CORE; };
    WIDGET = { name = Widget; productType = "com.apple.product-type.app-extension"; buildConfigurationList = L3;
      fileSystemSynchronizedGroups = (WSYNC); };
    SHARE = { name = Share; productType = "com.apple.product-type.app-extension"; buildConfigurationList = L3;
      fileSystemSynchronizedGroups = (SSYNC); };
    L3 = { buildConfigurations = (); };
    MAC = { name = Mac; productType = "com.apple.product-type.application"; buildConfigurationList = L4;
      fileSystemSynchronizedGroups = (SYNC); };
    L4 = { buildConfigurations = (C4); };
    C4 = { name = Debug; buildSettings = { SDKROOT = macosx; }; };
    }; }
    """
  private let projectFile = "Shop/Shop.xcodeproj/project.pbxproj"

  private func shop() throws -> Shell {
    var files = [
      projectFile: Self.pbxproj,
      "Shop/Config/Base.xcconfig": """
      #include? "Absent.xcconfig"
      #include "Brand.xcconfig" // A comment
      SWIFT_ACTIVE_COMPILATION_CONDITIONS = DEBUG
      SWIFT_ACTIVE_COMPILATION_CONDITIONS[sdk=iphone*][config=Debug] = $(inherited) PHONE;
      SWIFT_ACTIVE_COMPILATION_CONDITIONS[sdk=macosx*] = DESK
      """,
      "Shop/Config/Brand.xcconfig": "\u{FEFF}NAME_Debug = My\r\nBRAND = $(NAME_${CONFIGURATION})\r\n",
      "Shop/New/Home.swift": "import ShopCore\nimport Buttons\n#Preview {}", "Shop/Widget/W.swift": "#Preview {}",
      "Shop/Packages/UI/Sources/Buttons/B.swift": "import Tokens",
    ]
    let empty = """
      Old/A View.swift,Old/Mac.swift,Old/Unlisted.swift,../Common/Out.swift,Old/Samples/1/a.json,Share/S.swift,\
      Old/de.lproj/Localizable.strings,New/Draft.swift,New/Dock.swift,New/CartMock.swift,New/Web/index.html,\
      New/de.lproj/Intents.strings,New/Preview Content/P.xcassets/Contents.json,Libraries/Core/Sources/Cart.swift,\
      Packages/UI/Package.swift,Packages/Base/Package.swift,Packages/Base/Sources/Tokens/T.swift,\
      Packages/Base/Sources/Unused/U.swift
      """
    for path in empty.split(separator: ",") { files["Shop/\(path)"] = "" }
    let shell = try repository(files)
    try shell.install(
      "swift",
      script: """
        echo '{'; case "$(pwd)" in
          */UI) echo '"targets": [{"name": "Buttons", "type": "regular"}],
            "dependencies": [{"fileSystem": [{"path": "\(shell.folder)/Shop/Packages/Base"}]}]';;
          *) echo '"targets": [{"name": "Tokens", "type": "regular"}, {"name": "Unused", "type": "regular"}]';;
        esac; echo '}'
        """)
    return shell
  }

  func testTheAppComesWithWhatItUsesAndNothingElse() throws {
    let shell = try shop()
    XCTAssertEqual(shell.initialize("Shop"), 0, shell.errors)
    let app = [
      "../Common/Out.swift", "New/Home.swift", "New/Preview Content/P.xcassets", "New/Web", "Old/A View.swift",
      "Old/Samples", "Old/de.lproj/Localizable.strings",
    ]
    let modules = [
      "My_App": app, "ShopCore": ["Libraries/Core/Sources/Cart.swift"], "Widget": ["Widget/W.swift"],
      "Buttons": ["B.swift"], "Tokens": ["T.swift"],
    ]
    XCTAssertEqual(try shell.mirrored(), modules)
    XCTAssertTrue(shell.errors.contains("My_App lacks Old/Secret.swift"), shell.errors)
    let manifest = try shell.contents(of: "Side/Package.swift")
    let settings = #".define("BETA"), .define("PHONE"), .defaultIsolation(MainActor.self)"#
    XCTAssertTrue(manifest.contains(#""My_App", uses: ["Buttons", "ShopCore"], settings: [\#(settings)])"#), manifest)
    XCTAssertTrue(manifest.contains(#".enableUpcomingFeature("ForwardTrailingClosures")"#), manifest)
  }

  func testTheAppWinsOverAManifestForTheSameSources() throws {
    let shell = try shop()
    try shell.write(["Shop/Package.swift": ""])
    try shell.install(
      "swift", script: #"echo '{'; echo '"targets": [{"name": "My_App", "type": "regular", "path": "New"}]'; echo '}'"#)
    XCTAssertEqual(shell.initialize("Shop"), 0, shell.errors)
    XCTAssertEqual(try shell.mirrored()["My_App"]?.contains("Old/A View.swift"), true)
  }

  func testAWorkspaceANestedProjectAndTheProjectItselfGiveTheSameModules() throws {
    for source in ["Shop/Shop.xcodeproj", "All/All.xcworkspace", "."] {
      let shell = try shop()
      try shell.write([
        "All/All.xcworkspace/contents.xcworkspacedata": """
        <?xml version="1.0" encoding="UTF-8"?>
        <Workspace><Group location="group:../Shop"><FileRef location="group:Shop.xcodeproj"/></Group></Workspace>
        """
      ])
      XCTAssertEqual(shell.initialize(source), 0, shell.errors)
      XCTAssertEqual(try shell.mirrored().keys.sorted(), ["Buttons", "My_App", "ShopCore", "Tokens", "Widget"], source)
    }
  }

  func testFilesFollowTheProjectAndChangedSettingsAreReportedUntilUpdated() throws {
    let shell = try shop()
    XCTAssertEqual(shell.initialize("Shop"), 0, shell.errors)
    let moved = Self.pbxproj.replacing("a view.swift", with: "Unlisted.swift")
    try shell.write([projectFile: moved, "Shop/New/Added.swift": ""])
    let files = try XCTUnwrap(shell.mirrored()["My_App"]).filter { $0.hasSuffix(".swift") }
    XCTAssertEqual(files, ["../Common/Out.swift", "New/Added.swift", "New/Home.swift", "Old/Unlisted.swift"])
    XCTAssertEqual(try SourceList(in: shell.folder + "/Side").warnings, [])

    let list = try shell.contents(of: "Side/sources.txt").replacing("target App\n", with: "target App\nexclude Old\n")
    try shell.write([projectFile: moved.replacing("BETA", with: "GAMMA"), "Side/sources.txt": list])
    XCTAssertTrue(try SourceList(in: shell.folder + "/Side").warnings.joined().contains("how it builds My_App since"))
    XCTAssertEqual(shell.initialize("Shop --update"), 0, shell.errors)
    XCTAssertEqual(try SourceList(in: shell.folder + "/Side").warnings, [])
    XCTAssertTrue(try shell.contents(of: "Side/Package.swift").contains("GAMMA"))
    XCTAssertEqual(try shell.mirrored()["My_App"]?.filter { $0.hasPrefix("Old") }, [])
  }

  func testWhatCannotBeWorkedOutIsAskedFor() throws {
    let shell = try shop()
    try shell.write([projectFile: Self.pbxproj.replacing("SDKROOT = macosx", with: "SDKROOT = auto")])
    let cases = [
      ("Shop", "several iOS apps: App, Mac. Choose one with --target"), ("Shop --target Ap", "Choose among: App, Core"),
      ("Shop --configuration QA", "Choose one of: Release, Debug"), ("Shop/New --module 1=Shop/New", "a Swift name"),
    ]
    for (words, message) in cases {
      XCTAssertEqual(shell.initialize(words), 2, words)
      XCTAssertTrue(shell.errors.contains(message), shell.errors)
    }
    XCTAssertEqual(shell.initialize("Shop --target Core --configuration Release"), 0, shell.errors)
    XCTAssertTrue(try shell.contents(of: "Side/Package.swift").contains(#""Core", settings: [.define("STORE")]"#))
  }

  func testAFolderTakesTheProjectsNameOrOneThatIsGiven() throws {
    let shell = try shop()
    XCTAssertEqual(shell.initialize("Shop/Libraries/Core/Sources Common --module Util=Common"), 0, shell.errors)
    XCTAssertEqual(try shell.mirrored(), ["ShopCore": ["Cart.swift"], "Util": ["Out.swift"]])
  }

  func testAFolderNamedAsAKeywordIsImportedInBackticks() throws {
    let shell = try repository(["class/A.swift": ""])
    XCTAssertEqual(shell.initialize("class"), 0, shell.errors)
    XCTAssertTrue(try shell.contents(of: "Side/" + SidePackage.testPath).contains("@testable import `class`\n"))
  }

  func testDamageIsNamedByFileAndLine() throws {
    let cases = [
      (projectFile, Self.pbxproj.replacing("(C0, C1)", with: "(C0 C1)"), "pbxproj:4: The project is damaged: Expected"),
      (projectFile, Self.pbxproj.replacing("C0 = {", with: "<<<<<<< HEAD\nC0 = {"), "pbxproj:5: It holds a merge"),
      (projectFile, Self.pbxproj.replacing("L0 = {", with: "LX = {"), "pbxproj:3: The project is damaged: it refers"),
      (projectFile, "", "pbxproj:1: The project is damaged"),
      ("Shop/Config/Brand.xcconfig", "A = 1\nB\n", "Brand.xcconfig:2: This is not a setting"),
      ("Shop/W.xcworkspace/contents.xcworkspacedata", "<Workspace>\n<a></b>", "xcworkspacedata:2: The workspace is"),
    ]
    for (path, text, message) in cases {
      let shell = try shop()
      try shell.write([path: text])
      XCTAssertEqual(shell.initialize("Shop"), 2, message)
      XCTAssertTrue(shell.errors.contains(message), shell.errors)
      XCTAssertFalse(Files.exists(shell.folder + "/Side"))
    }
  }

  func testAMutatedProjectIsReadOrRefusedWithALine() throws {
    let shell = try shop()
    var random = SeededRandom(seed: 14)
    let words = Self.pbxproj.split(separator: " ").map(String.init)
    var refusals = 0
    let rounds = 300 * mutationFactor
    for _ in 0..<rounds {
      var mutated = words
      let place = Int.random(in: words.indices, using: &random)
      // A word of the same shape keeps the syntax, and so reaches the references between objects.
      let alike = words.filter { $0.last == words[place].last && ($0.first == "(") == (words[place].first == "(") }
      mutated[place] = (Int.random(in: 0..<8, using: &random) == 0 ? words : alike).randomElement(using: &random) ?? ""
      try Data(mutated.joined(separator: " ").utf8).write(to: URL(fileURLWithPath: "\(shell.folder)/\(projectFile)"))
      do {
        _ = try XcodeProject.read(shell.folder + "/Shop/Shop.xcodeproj").targets.map(\.summary)
      } catch {
        refusals += 1
        XCTAssertNotNil("\(error)".firstMatch(of: #/project\.pbxproj:\d+: /#), "\(error)")
      }
    }
    XCTAssertTrue((1..<rounds).contains(refusals))
  }

  func testSettingsThatNameEachOtherEnd() {
    var settings = BuildSettings(target: "T", configuration: "Debug", folder: "/")
    for level in 0..<60 { settings.assign("$(S\(level + 1))$(S\(level + 1))$(S0)", to: "S\(level)") }
    settings.assign(#"a\ b "c d" $(NONE:default=e)"#, to: "LIST")
    XCTAssertEqual(settings["S0"], "")
    XCTAssertEqual(settings.words("LIST"), ["a b", "c d", "e"])
  }

  func testApproachableConcurrencyYieldsToAFeaturesOwnSettingAndErrorsAreNotAdded() {
    var settings = BuildSettings(target: "T", configuration: "Debug", folder: "/")
    settings.assign([
      "SWIFT_APPROACHABLE_CONCURRENCY": "YES", "SWIFT_UPCOMING_FEATURE_INFER_SENDABLE_FROM_CAPTURES": "NO",
      "OTHER_SWIFT_FLAGS": ["-DA", "-D", "B", "-enable-upcoming-feature", "ExistentialAny"],
    ])
    let features = ["DisableOutwardActorInference", "InferIsolatedConformances", "NonisolatedNonsendingByDefault"]
    XCTAssertEqual(
      Dialect(settings).spellings,
      [#".define("A")"#, #".define("B")"#] + features.map { ".enableUpcomingFeature(\"\($0)\")" })
  }

  func testTheInformationListHasTheSettingsFilledInAndNoVersion() throws {
    let folder = try temporaryFolder().path
    let list = """
      <plist version="1.0"><dict><key>Hosts</key><array><string>api.$(HOST)</string></array>
      <key>CFBundleVersion</key><string>7</string></dict></plist>
      """
    try Files.write(Array(list.utf8), to: folder + "/App/Info.plist")
    var settings = BuildSettings(target: "App", configuration: "Debug", folder: folder)
    settings.assign([
      "INFOPLIST_FILE": "$(TARGET_NAME)/Info.plist", "HOST": "shop.invalid",
      "INFOPLIST_KEY_CFBundleDisplayName": "Shop",
    ])
    XCTAssertEqual(settings.information.keys.sorted(), ["CFBundleDisplayName", "Hosts"])
    XCTAssertEqual(settings.information["Hosts"] as? [String], ["api.shop.invalid"])
  }
}
