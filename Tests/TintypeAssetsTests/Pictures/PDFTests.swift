import TintypeAssets
import TintypeImage
import XCTest

final class PDFTests: XCTestCase {
  func testOperatorsCoverTheirArea() throws {
    let cases: [(String, Double)] = [
      ("0 0 m 20 0 l 0 20 l f", 200), ("0 0 20 20 re 5 5 10 10 re f*", 300), ("0 0 20 20 re 5 5 10 10 re f", 400),
      ("2 0 0 2 0 0 cm 2 J 1 5 m 9 5 l S", 36), ("2 w [2 3] 0 d 0 5 m 20 5 l S", 16),
      ("q 0 0 5 4 re W n 0 0 20 20 re f Q 10 10 2 2 re f", 24), ("0 10 m 0 20 10 20 10 10 c f", 60),
      ("/Faint gs 0 0 20 20 re f 0 0 20 20 re f", 144), ("/Faint gs /Twice Do", 40),
      ("/Alpha gs 0 0 20 20 re f", 200), ("/Light gs 0 0 20 20 re f", 40), ("/Alpha gs /Off gs 0 0 20 20 re f", 400),
    ]
    let resources = """
      /XObject << /Twice 5 0 R >> /ExtGState << /Faint << /ca .2 >> /Off << /SMask /None >>
      /Alpha << /SMask << /S /Alpha /G 5 0 R >> >> /Light << /SMask << /S /Luminosity /G 5 0 R >> >> >>
      """
    let form = SamplePDF.stream(
      "/Subtype /Form /Group << >> /BBox [0 0 10 20]", ".2 g 0 0 20 20 re f 0 0 20 20 re f".utf8, compressed: true)
    for (content, area) in cases {
      let picture = try ImageFile(pdf: content, resources: resources, objects: [form])
      XCTAssertEqual(picture.area, area, accuracy: area / 100, content)
      XCTAssertEqual(picture.omissions, [], content)
    }
  }

  func testMasksAreInvertedAndThresholded() throws {
    let form = SamplePDF.stream("", ".2 g 0 0 5 20 re f".utf8)
    let resources = "/ExtGState << /G << /SMask << /S /Luminosity /G 5 0 R /TR 6 0 R >> >> >>"
    for (program, area) in [("{ 1 exch sub }", 380.0), ("{ 0 gt { 1 } { 0 } ifelse }", 100), ("{ 0 eq }", 300)] {
      let transfer = SamplePDF.stream("/FunctionType 4 /Domain [0 1] /Range [0 1]", program.utf8)
      let picture = try ImageFile(pdf: "/G gs 0 0 20 20 re f", resources: resources, objects: [form, transfer])
      XCTAssertEqual(picture.area, area, accuracy: 1, program)
    }
  }

  func testOriginIsAtTheBottomAndRotationIsClockwise() throws {
    XCTAssertEqual(try ImageFile(pdf: "1 0 0 rg 0 0 1 1 re f").bitmap[0, 19], red)
    let turned = try ImageFile(SamplePDF.file("0 0 1 1 re f", page: "/Rotate 90"), name: "a.pdf")
    XCTAssertEqual(turned.bitmap[0, 0], black)
  }

  func testObjectsInAnObjectStreamReplaceEarlierOnes() throws {
    let packed = SamplePDF.stream(
      "/Type /ObjStm /N 1 /First 4", "2 0 << /Kids [3 0 R] /MediaBox [0 0 7 9] >>".utf8, compressed: true)
    let picture = try ImageFile(pdf: "", objects: [packed])
    XCTAssertEqual([picture.width, picture.height], [7, 9])
  }

  func testEachKindOfFunctionShades() throws {
    let flat = { (color: String) in "<< /FunctionType 2 /Domain [0 1] /C0 [\(color)] /C1 [\(color)] /N 1 >>" }
    let common = "/Domain [0 1] /Range [0 1 0 1 0 1]"
    let functions = [
      Array(
        "<< /FunctionType 3 \(common) /Bounds [.5] /Encode [0 1 0 1] /Functions [\(flat("1 0 0")) \(flat("0 0 1"))] >>"
          .utf8),
      SamplePDF.stream("/FunctionType 4 \(common)", "{ .5 gt { 1 0 0 3 -1 roll } { 1 0 dup } ifelse }".utf8),
      SamplePDF.stream("/FunctionType 0 \(common) /Size [4] /BitsPerSample 1", [0b1001_0000, 0b1001_0000]),
    ]
    let resources = "/Shading << /S << /ShadingType 2 /ColorSpace /DeviceRGB /Coords [0 0 16 0] /Function 5 0 R >> >>"
    for function in functions {
      let bitmap = try ImageFile(pdf: "/S sh", resources: resources, objects: [function]).bitmap
      XCTAssertEqual([bitmap[2, 5], bitmap[13, 5], bitmap[18, 5]], [red, blue, 0])
    }
  }

  func testDisplayP3ProfileIsConverted() throws {
    var profile = [UInt8](repeating: 0, count: 131) + [1] + Array("rXYZ".utf8) + [0, 0, 0, 144, 0, 0, 0, 20]
    profile += [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x83, 0xDF]
    let picture = try ImageFile(
      pdf: "/C cs .8 .4 .25 sc 0 0 20 20 re f", resources: "/ColorSpace << /C [/ICCBased 5 0 R] >>",
      objects: [SamplePDF.stream("/N 3", profile)])
    XCTAssertEqual(Int(picture.bitmap[5, 5] & 255), 219, accuracy: 1)
  }

  func testImageWithRowFiltersAndASoftMask() throws {
    let common = "/Subtype /Image /Width 1 /Height 2 /BitsPerComponent 8"
    let objects = [
      SamplePDF.stream(
        "\(common) /ColorSpace /DeviceRGB /SMask 6 0 R /DecodeParms << /Predictor 15 /Colors 3 >>",
        [0, 0, 0, 255, 2, 255, 0, 1], compressed: true),
      SamplePDF.stream("\(common) /ColorSpace /DeviceGray /Filter /ASCIIHexDecode", "00FF>".utf8),
    ]
    let bitmap = try ImageFile(pdf: "20 0 0 20 0 0 cm /I Do", resources: "/XObject << /I 5 0 R >>", objects: objects)
      .bitmap
    XCTAssertEqual([bitmap[10, 1], bitmap[10, 18]], [0, red])
  }

  func testImageOfDifferencesAlongEachRow() throws {
    let image = SamplePDF.stream(
      "/Subtype /Image /Width 2 /Height 2 /BitsPerComponent 8 /ColorSpace /DeviceGray "
        + "/DecodeParms << /Predictor 2 /Columns 2 >>", [10, 20, 200, 255], compressed: true)
    let bitmap = try ImageFile(pdf: "20 0 0 20 0 0 cm /I Do", resources: "/XObject << /I 5 0 R >>", objects: [image])
      .bitmap
    XCTAssertEqual([bitmap[1, 1], bitmap[18, 1], bitmap[1, 18], bitmap[18, 18]].map { $0 & 255 }, [10, 30, 200, 199])
  }

  func testTextIsListed() throws { XCTAssertEqual(try ImageFile(pdf: "BT (a \\) b) Tj ET").omissions, ["text"]) }

  func testCyclesAndEncryptionAreRefused() {
    func drawing(_ form: [UInt8]) throws -> ImageFile {
      try ImageFile(pdf: "/F Do", resources: "/XObject << /F 5 0 R >>", objects: [form])
    }
    assertFails(try drawing(SamplePDF.stream("", "/F Do".utf8)), saying: "refers to itself")
    assertFails(
      try ImageFile(SamplePDF.file("") + "\ntrailer << /Encrypt 9 0 R >>".utf8, name: "a.pdf"), saying: "encrypted")
  }
}
