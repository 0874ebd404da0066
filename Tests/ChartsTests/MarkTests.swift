import Charts
import TestViews
import Testing

func bar(_ name: String, _ value: Double) -> BarMark { BarMark(x: .value("Name", name), y: .value("Sales", value)) }

/// A chart without axes or a legend, whose plot is 200 by 100.
@MainActor func bare(@ViewBuilder _ chart: () -> some View) throws -> Drawn {
  try Drawn(width: 200, height: 100) { chart().chartXAxis(.hidden).chartYAxis(.hidden).chartLegend(.hidden) }
}

@Observable private final class Model { var sales = 1.0 }

@MainActor struct MarkTests {
  @Test func barsFillSevenTenthsOfTheirBandsAndGrowFromZero() throws {
    let drawn = try bare {
      Chart {
        bar("A", 30)
        bar("B", -10)
      }
    }
    #expect(drawn.frames("BarMark") == [[15, 0, 70, 75], [115, 75, 70, 25]])
    #expect(drawn.diagnostics.isEmpty)
  }

  @Test func barsAtOnePositionStack() throws {
    func frames(_ stacking: MarkStackingMethod) throws -> [[Double]] {
      try bare {
        Chart([("A", 1), ("A", 3), ("B", 2)], id: \.1) {
          BarMark(x: .value("Name", $0), y: .value("Sales", $1), width: 10, stacking: stacking)
        }
      }.frames("BarMark")
    }
    #expect(try frames(.standard) == [[45, 75, 10, 25], [45, 0, 10, 75], [145, 50, 10, 50]])
    #expect(try frames(.normalized) == [[45, 75, 10, 25], [45, 0, 10, 75], [145, 0, 10, 100]])
    #expect(try frames(.center) == [[45, 75, 10, 25], [45, 0, 10, 75], [145, 25, 10, 50]])
    #expect(try frames(.unstacked).map { $0[1] + $0[3] } == [100, 100, 100])
  }

  @Test func positionByPutsBarsSideBySide() throws {
    let drawn = try bare {
      Chart(["x", "y"], id: \.self) {
        BarMark(x: .value("Name", "A"), y: .value("Sales", 5), width: .ratio(1))
          .position(by: .value("Shop", $0), span: .ratio(0.5))
      }
    }
    #expect(drawn.frames("BarMark") == [[50, 0, 50, 100], [100, 0, 50, 100]])
  }

  @Test func aCategoryOnTheYAxisTurnsBarsOnTheirSides() throws {
    let drawn = try bare {
      Chart([("A", 4), ("B", 1)], id: \.0) { BarMark(x: .value("Sales", $1), y: .value("Name", $0), height: .inset(5)) }
    }
    #expect(drawn.frames("BarMark") == [[0, 5, 200, 40], [0, 55, 50, 40]])
  }

  @Test func aDateWithAUnitCoversTheWholeUnit() throws {
    let drawn = try bare {
      Chart([0.25, 3.9], id: \.self) { day in
        let date = Date(timeIntervalSince1970: day * 86_400)
        BarMark(x: .value("Day", date, unit: .day), y: .value("Steps", 1), width: .ratio(1))
      }
    }
    #expect(drawn.frames("BarMark") == [[0, 0, 50, 100], [150, 0, 50, 100]])
    #expect(drawn.all("BarMark").map(\.title) == ["1970-01-01", "1970-01-04"])
  }

  @Test func rulesRectanglesAndPointsLieAtTheirValues() throws {
    let drawn = try bare {
      Chart {
        RuleMark(y: .value("Goal", 6))
        RuleMark(x: .value("x", 5), yStart: .value("From", 1), yEnd: .value("To", 3))
        RectangleMark(xStart: .value("From", 1), xEnd: .value("To", 2))
        PointMark(x: .value("x", 5), y: .value("y", 5)).symbolSize(CGSize(width: 10, height: 6)).offset(x: 3)
      }
      .chartXScale(domain: 0...10).chartYScale(domain: 0...10)
    }
    #expect(drawn.frames("RuleMark") == [[-1, 39, 202, 2], [99, 69, 2, 22]])
    #expect(drawn.frames("RectangleMark") == [[20, 0, 20, 100]])
    #expect(drawn.frames("PointMark") == [[98, 47, 10, 6]])
  }

  @Test func eachSeriesIsOneLineInItsOwnColour() throws {
    let drawn = try bare {
      Chart(0..<6, id: \.self) {
        LineMark(x: .value("Week", $0 / 2), y: .value("Sales", $0)).foregroundStyle(
          by: .value("Shop", ["x", "y"][$0 % 2]))
      }
      .chartForegroundStyleScale(["x": Color.black, "y": .white])
    }
    let lines = drawn.all("LineMark")
    #expect(lines.map(\.title) == ["x", "y"])
    #expect(lines.map { $0["Sales at 2"] } == ["4", "5"])
    #expect(lines.map { $0["border colour"] } == ["#000000", "#FFFFFF"])
  }

  @Test func aMonotoneAreaNeverOvershootsAndACatmullRomOneDoes() throws {
    func top(_ method: InterpolationMethod) throws -> Double {
      try bare {
        Chart(Array([0, 0, 5, 5, 0].enumerated()), id: \.offset) {
          AreaMark(x: .value("x", $0.offset), y: .value("y", $0.element)).interpolationMethod(method)
        }
      }.frames("AreaMark")[0][1]
    }
    #expect(try top(.monotone) == 0)
    #expect(try top(.stepCenter) == 0)
    #expect(try top(.catmullRom) < -3)
  }

  @Test func sectorsRunClockwiseFromTheTop() throws {
    let drawn = try bare {
      Chart([1, 3], id: \.self) { SectorMark(angle: .value("Share", $0), innerRadius: .ratio(0.5)) }
    }
    #expect(drawn.frames("SectorMark") == [[100, 0, 50, 50], [50, 0, 100, 100]])
    #expect(drawn.bitmap.levels(100, 50)[3] == 0)
    #expect(drawn.bitmap.levels(125, 25)[3] == 255)
  }

  @Test func anAnnotationSitsBesideItsMarkAndCanBeKeptInside() throws {
    func frame(_ overflow: AnnotationOverflowResolution) throws -> [Double] {
      try bare { Chart { bar("A", 1).annotation(overflowResolution: overflow) { block(20, 10) } } }.frames()[0]
    }
    #expect(try frame(.automatic) == [90, -14, 20, 10])
    #expect(try frame(.init(y: .fit(to: .chart))) == [90, 0, 20, 10])
  }

  @Test func aChartIsMirroredFromRightToLeft() throws {
    let drawn = try bare { Chart(["A", "B"], id: \.self) { bar($0, 1) }.environment(\.layoutDirection, .rightToLeft) }
    #expect(drawn.frames("BarMark").map { $0[0] } == [115, 15])
  }

  @Test func contentOfYourOwnHasItsEnvironmentAndItsBranches() throws {
    struct Bars: ChartContent {
      @Environment(\.colorScheme) var scheme

      var body: some ChartContent {
        switch scheme {
        case .light: bar("Light", 1)
        case .dark: Plot { ForEach(0..<2) { bar("Dark \($0)", 1) } }.opacity(0.5)
        }
        if scheme == .light { bar("Also", 1) }
      }
    }
    #expect(try bare { Chart { Bars() } }.all("BarMark").map(\.title) == ["Light", "Also"])
    #expect(try bare { Chart { Bars() }.colorScheme(.dark) }.all("BarMark").map { $0["opacity"] } == ["0.5", "0.5"])
  }

  @Test func aChartFollowsAnObjectThatOnlyItsLoopReads() throws {
    let model = Model()
    let drawn = try bare { Chart(["A"], id: \.self) { bar($0, model.sales) }.onAppear { model.sales = 7 } }
    #expect(drawn.all("BarMark").map { $0["Sales"] } == ["7"])
  }

  @Test(arguments: [Double.nan, .infinity, 1e308, -1e308, .leastNonzeroMagnitude, 0])
  func noValueTraps(_ value: Double) throws {
    let drawn = try Drawn(width: 200, height: 100) {
      Chart([value, 0, value], id: \.self) {
        bar("A", $0).foregroundStyle(by: .value("Heat", $0))
        LineMark(x: .value("Name", "B"), y: .value("Sales", $0)).interpolationMethod(.monotone)
        SectorMark(angle: .value("Share", $0), angularInset: 2).cornerRadius(4)
      }
      Chart { PointMark(x: .value("Day", Date(timeIntervalSince1970: value), unit: .day), y: .value("y", value)) }
        .chartYScale(type: .log)
    }
    #expect(drawn.bitmap.width == 200)
    #expect(value.isFinite || drawn.diagnostics.contains { $0.hasPrefix("BarMark: is left out") })
  }

  @Test func contentThatContainsItselfIsReported() throws {
    struct Endless: ChartContent {
      var body: some ChartContent { AnyChartContent(Endless()) }
    }
    #expect(try bare { Chart { Endless() } }.diagnostics.first?.contains("nested more than") == true)
  }
}
