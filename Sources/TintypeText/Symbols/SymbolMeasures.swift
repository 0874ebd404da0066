import TintypeScene

/// How large Apple's symbols are, so that our drawings take the same room. Lengths are in the drawings' units.
enum SymbolMeasures {
  /// The room between a symbol's ink and its frame, measured from simulator snapshots.
  private static let margin: Point = Point(x: 9.8, y: 6.4)
  /// What rounding up has added to the heights of the frames below, judged by the same symbols at other sizes.
  private static let rounding: Double = 3

  /// A drawing is stretched no further than this to fill a frame, since narrow symbols have wider margins.
  private static let stretches: ClosedRange<Double> = 0.92...1.06
  /// Rounding makes the height of a flatter symbol a poor guide to its size.
  private static let leastHeight: Double = 30
  private static let framePointSize: Double = 26

  /// The factors that bring a drawing in the regular weight to its measured size, and the margin that completes it.
  static func fit(_ name: String, drawn: Point) -> (zoom: Point, margin: Point) {
    let key = name.split(separator: ".").filter { $0 != "fill" }.map { spellings[$0] ?? $0 }.joined(separator: ".")
    let frame = frames[key].map { Point(x: $0.x * 100 / framePointSize, y: $0.y * 100 / framePointSize - rounding) }
    var zoom = Point(x: 1, y: 1)
    if let ink = inks[key] {
      zoom = Point(x: ink.x / drawn.x, y: ink.y / drawn.y)
    } else if let frame {
      let across = (frame.x - 2 * margin.x) / drawn.x
      let down = drawn.y < leastHeight ? across : (frame.y - 2 * margin.y) / drawn.y
      zoom = Point(x: down * (across / down).clamped(to: stretches), y: down)
    }
    guard let frame else { return (zoom, margin) }
    return (zoom, Point(x: (frame.x - drawn.x * zoom.x) / 2, y: (frame.y - drawn.y * zoom.y) / 2))
  }

  private static let spellings: [Substring: Substring] = ["forward": "right", "backward": "left", "document": "doc"]

  /// Widths and heights of frames in a font of 26 pt, as iamcgn/swiftui-web measured them on macOS 26.
  /// The last line is worked out from simulator snapshots.
  private static let frames: [String: Point] = table(
    """
    airplane 32 30 ant 28 34.5 antenna.radiowaves.left.and.right 32 28 archivebox 31.5 27.5 arrow.clockwise 27.5 31.5
    arrow.counterclockwise 27.5 31.5 arrow.down 25.5 28 arrow.down.left 25 23 arrow.down.to.line 25.5 30.5
    arrow.left 30 23.5 arrow.right 30 23.5 arrow.turn.up.left 30 24 arrow.up 25.5 28 arrow.up.arrow.down 36 29
    arrow.up.left.and.arrow.down.right 30.5 28.5 arrow.up.right 25 23 arrow.up.to.line 25.5 30.5 arrow.uturn.left 30 28
    at 31.5 31.5 battery.100 44 21.5 bell 29 30.5 bell.badge 29.5 32.5 bell.slash 29.5 32.5 bicycle 47.5 30
    bold 21.5 22.5 bolt 25 33.5 book 34.5 28 book.closed 27.5 31.5 bookmark 26.5 31.5 briefcase 35.5 29
    bubble.left 34 30.5 building.2 31 34 bus 34.5 34 calendar 31.5 27.5 camera 37.5 28.5 car 36.5 28 cart 35 29
    chart.bar 38.5 28 chart.line.uptrend.xyaxis 33.5 27.5 chart.pie 31 30 checklist 34.5 30 checkmark 28 26
    checkmark.square 29.5 27.5 chevron.down 28.5 16.5 chevron.left 19 26.5 chevron.right 19 26.5 chevron.up 28.5 16.5
    chevron.left.forwardslash.chevron.right 42 28.5 circle 31 30 clock 31 30 cloud 34.5 24.5 creditcard 36 26
    crop 34 32 crown 39 29 desktopcomputer 36.5 30 doc 27.5 31.5 doc.on.clipboard 32 36 doc.on.doc 32 36
    doc.text 27.5 31.5 drop 23 30 ellipsis 29 9 envelope 37 26 eraser 31.5 30.5 exclamationmark 10 28.5
    exclamationmark.triangle 32 28.5 eye 40 26 eye.slash 40 31.5 eyedropper 32.5 31.5 face.smiling 31 30 flag 29.5 29
    flame 26.5 31.5 folder 35 27.5 gamecontroller 43 27.5 gear 33.5 32 gearshape 32.5 31.5 gift 30.5 31 globe 31 30
    graduationcap 41 35 hammer 38 36 hand.raised 31 32 hand.thumbsdown 31 32 hand.thumbsup 31 32 headphones 32 31.5
    heart 31.5 27.5 hexagon 31.5 33 highlighter 32.5 31.5 house 36.5 31 iphone 26.5 31 italic 19.5 22.5 key 23 36
    leaf 32 28 lightbulb 23 34 line.3.horizontal 32 17 link 32.5 33 list.bullet 32 23 list.number 32 25.5
    location 30.5 29.5 lock 24.5 29 lock.open 32.5 29 magnifyingglass 31 29.5 map 32.5 29.5 message 35 29 mic 26.5 31.5
    mic.slash 26 31.5 minus 27 6.5 minus.square 29.5 27.5 moon 30.5 30 mountain.2 50 27 music.note 21.5 30
    newspaper 35 31.5 number 29 29 paintbrush 33 35.5 paintpalette 36 29.5 paperclip 30.5 33 paperplane 32.5 31
    pause 21.5 25 pencil 27 24.5 percent 29.5 28.5 person 28.5 28 person.2 42 29.5 phone 31 29 photo 36 27.5
    pills 36.5 31 pin 30 34 play 22.5 25.5 plus 27 25 plus.square 29.5 27.5 power 31 31 printer 35 31.5
    puzzlepiece 43.5 29 qrcode 29.5 27.5 questionmark 20 28.5 quote.opening 34 22 radio 36 33.5 rectangle 36 27.5
    rectangle.portrait 27.5 31.5 repeat 33.5 27 ruler 37.5 18 safari 31 30 scissors 39 30 seal 34 34 shield 27.5 30
    shippingbox 32 32.5 shuffle 35.5 27.5 sidebar.left 36 27.5 sidebar.right 36 27.5 slider.horizontal.3 32 26
    snowflake 27 30 sparkles 28.5 33 speaker.slash 26 31.5 speaker.wave.1 31 26.5 speaker.wave.2 36.5 26.5
    square 29.5 27.5 square.and.arrow.down 29 34 square.and.arrow.up 29 34.5 square.and.pencil 32 31.5
    square.grid.2x2 29.5 27.5 star 33.5 31.5 star.leadinghalf.filled 33.5 31.5 storefront 35.5 32 sun.max 32.5 32
    tablecells 36 27.5 tag 34.5 33 terminal 36 27.5 text.aligncenter 32 26 text.alignleft 32 26 text.alignright 32 26
    textformat 35.5 23 thermometer 20 32.5 touchid 32.5 32 tram 29.5 36 trash 29 32.5 tray 36 26 tree 39 37.5
    triangle 32 28.5 trophy 31 32 truck.box 43 31.5 tv 38 29.5 underline 21 27 video 37.5 25 wallet.pass 27.5 31.5
    waveform.path.ecg 30.5 31 wifi 34.5 25.5 wind 32 27 wrench 35.5 35.5 xmark 26.5 24.5 xmark.square 29.5 27.5
    chevron.up.chevron.down 24 29 icloud 37 26.5 text.book.closed 27.5 31.5 textformat.size 37.5 23
    """)

  /// Widths and heights of ink, measured from simulator snapshots.
  private static let inks: [String: Point] = table(
    """
    arrow.left.arrow.right 94 116 atom 107 118 bell.badge 92 101 bolt 69 110 checkmark.shield 80 98 chevron.down 86 48
    chevron.left 50 87 chevron.right 50 87 chevron.up 86 48 cpu 97 97 film 116 90 gearshape.2 133 107 hand.raised 80 106
    hand.tap 92 109 heart 97 89 heart.text.square 90 90 icloud 123 84 list.clipboard 84 120 magnifyingglass 95 96
    paintbrush 104 116 square.and.arrow.down 88 104
    rectangle.portrait.and.arrow.right 113 105 server.rack 116 90 slider.horizontal.below.rectangle 93 101
    sportscourt 132 90 text.book.closed 82 105 textformat.size 120 72 trash 96 109 tray 115 84
    """)

  private static func table(_ source: String) -> [String: Point] {
    let words = source.split(whereSeparator: \.isWhitespace)
    let rows = stride(from: 0, to: words.count, by: 3).map {
      (String(words[$0]), Point(x: Double(words[$0 + 1])!, y: Double(words[$0 + 2])!))
    }
    return Dictionary(uniqueKeysWithValues: rows)
  }
}
