import TintypeAssets
import XCTest

final class SVGTests: XCTestCase {
  private let square = "<rect width='20' height='20' "

  func testGeometryCoversItsArea() throws {
    let cases: [(String, Double)] = [
      ("<circle cx='10' cy='10' r='8'/>", 64 * .pi), ("<ellipse cx='50%' cy='10' rx='8' ry='4'/>", 32 * .pi),
      (square + "rx='5' ry='2'/>", 400 - 10 * (4 - .pi)), ("<polygon points='0,0 20,0 0,20'/>", 200),
      ("<path d='m2 2 10 0 0 10H2z'/>", 100), ("<path d='M2 10a8 8 0 1116 0z'/>", 32 * .pi),
      ("<path d='M2 10A1 1 0 0 0 18 10'/>", 32 * .pi), ("<path d='M10 10h8A8 8 0 1 0 10 18z'/>", 48 * .pi),
      ("<path d='M0 10Q5 0 10 10T20 10'/>", 200 / 3), ("<path d='M0 10C0 0 10 0 10 10S20 20 20 10'/>", 120),
      ("<path fill-rule='evenodd' d='M0 0h20v20H0zM5 5h10v10H5z'/>", 300),
      ("<path d='M2 10h16' stroke='red' stroke-width='2' stroke-linecap='square'/>", 36),
      ("<line x2='20' y1='5' y2='5' stroke='red' stroke-width='2' stroke-dasharray='2,3'/>", 16),
      (square + "transform='rotate(90 10 10) scale(.5 1e-1)'/>", 20),
      (
        "<symbol id='s' viewBox='0 0 1 1'><rect width='5' height='5'/></symbol><use href='#s' width='4' height='4'/>",
        16
      ),
      ("<clipPath id='c'><rect width='5' height='4'/></clipPath>" + square + "clip-path='url(#c)'/>", 20),
      (
        "<clipPath id='c'><path d='M0 0h5v4H0'/><path d='M3 0v4h5V0'/></clipPath>" + square + "clip-path='url(#c)'/>",
        32
      ),
      ("<mask id='m'><rect width='10' height='20' fill='#333'/></mask>" + square + "mask='url(#m)'/>", 40),
      ("<mask id='m' style='mask-type:alpha'><rect width='10' height='20'/></mask>" + square + "mask='url(#m)'/>", 200),
      ("<g fill='#333'><mask id='m'>\(square)/></mask></g>" + square + "mask='url(#m)'/>", 80),
      ("<g opacity='.2'>\(square)/>\(square)/></g>", 80), ("<g display='none'>\(square)/></g>", 0),
    ]
    for (body, area) in cases {
      let picture = try ImageFile(svg: body)
      XCTAssertEqual(picture.area, area, accuracy: area / 100, body)
      XCTAssertEqual(picture.omissions, [], body)
    }
  }

  func testColorsAndTheCascade() throws {
    let bodies =
      ["red", "#F00", "#ff0000ff", "rgb(100%, 0, 0)", "hsl(360deg 100% 50%)", "var(--a, red)"].map {
        square + "fill='\($0)'/>"
      }
      + [
        "<g color='red'>\(square)fill='currentColor'/></g>",
        "<style>#a{fill:red} /* x */ .b,rect{fill:blue}</style>\(square)id='a' class='b' fill='green'/>",
        "<style><![CDATA[g .b{fill:red!important}]]></style><g>\(square)class='a b' style='fill:blue'/></g>",
        "<defs>\(square)id='r'/></defs><use xlink:href='#r' fill='&#114;ed'/>",
      ]
    for body in bodies { XCTAssertEqual(try ImageFile(svg: body).bitmap[10, 10], red, body) }
  }

  func testGradientTakesStopsFromItsTemplateAndSpansTheShape() throws {
    let bitmap = try ImageFile(
      svg: """
        <linearGradient id='a'><stop offset='50%' stop-color='red'/><stop offset='.5' stop-color='blue'/></linearGradient>
        <linearGradient id='b' href='#a' x2='0' y2='1'/><rect y='10' width='20' height='10' fill='url(#b)'/>
        """
    ).bitmap
    XCTAssertEqual([bitmap[3, 13], bitmap[3, 16]], [red, blue])
  }

  func testSizeAndViewBox() throws {
    let wide = try ImageFile(Array("<svg height='10' viewBox='0 0 4 2'/>".utf8), name: "a.svg")
    XCTAssertEqual([wide.width, wide.height], [20, 10])
    let text = "<svg width='20' height='20' viewBox='0 0 2 1'><rect width='2' height='1'/></svg>"
    let bitmap = try ImageFile(Array(text.utf8), name: "a.svg").bitmap
    XCTAssertEqual([bitmap[0, 4], bitmap[0, 5], bitmap[19, 14], bitmap[19, 15]], [0, black, black, 0])
  }

  func testWhatIsNotDrawnIsListed() throws {
    let body =
      "<text>a</text><pattern id='p'/><filter id='f'><feOffset/></filter>\(square)stroke='url(#p)' filter='url(#f)'/>"
    XCTAssertEqual(try ImageFile(svg: body).omissions, ["filters other than a blur", "pattern fills", "text"])
  }

  func testCyclesAndUnclosedElementsAreRefused() {
    assertFails(try ImageFile(svg: "<g id='a'><use href='#a'/></g>"), saying: "refers to itself")
    assertFails(
      try ImageFile(svg: "<clipPath id='c' clip-path='url(#c)'/>\(square)clip-path='url(#c)'/>"), saying: "itself")
    assertFails(try ImageFile(svg: "<g>"), saying: "a.svg: </svg> closes nothing on line 1")
  }
}
