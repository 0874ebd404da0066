import Charts
import TestViews
import Testing
import TintypeDiff

@MainActor struct AxisTests {
  private func labels(@ViewBuilder _ chart: () -> some View) throws -> [String] {
    try Drawn(width: 400, height: 200, view: chart).texts
  }

  private func days(_ count: Int) -> some View {
    Chart(0..<count, id: \.self) { day in
      BarMark(x: .value("Day", Date(timeIntervalSince1970: Double(day) * 86_400), unit: .day), y: .value("Steps", 1))
    }
    .chartYAxis(.hidden)
  }

  @Test func anAxisEndsOnARoundValueAndFollowsTheLocale() throws {
    #expect(try labels { Chart { bar("A", 90) } } == ["A", "0", "25", "50", "75", "100"])
    #expect(try labels { Chart { bar("A", 0.28) } } == ["A", "0.0", "0.1", "0.2", "0.3"])
    let german = try labels { Chart { bar("A", 22_222) }.environment(\.locale, Locale(identifier: "de_DE")) }
    #expect(german == ["A", "0", "10.000", "20.000", "30.000"])
  }

  @Test func aDomainCanLeaveOutZeroOrBeLogarithmic() throws {
    let chart = Chart([162, 177], id: \.self) { PointMark(y: .value("Weight", $0)) }
    #expect(
      try labels { chart.chartYScale(domain: .automatic(includesZero: false)) } == ["160", "165", "170", "175", "180"])
    #expect(try labels { chart.chartYScale(domain: 1...1_000, type: .log) } == ["1", "10", "100", "1,000"])
  }

  @Test func datesAreMarkedByTheCalendar() throws {
    #expect(try labels { days(7) } == ["Jan 1", "Jan 3", "Jan 5", "Jan 7"])
    #expect(try labels { days(28) } == ["Jan 4", "Jan 11", "Jan 18", "Jan 25"])
    let weekdays = try labels {
      days(3).chartXAxis {
        AxisMarks(values: .stride(by: .day)) { AxisValueLabel(format: .dateTime.weekday(), centered: true) }
      }
    }
    #expect(weekdays == ["Thu", "Fri", "Sat"])
  }

  @Test func marksOfYourOwnGetEachValue() throws {
    let drawn = try Drawn(width: 400, height: 200) {
      Chart { bar("A", 8) }
        .chartXAxis { AxisMarks { _ in AxisValueLabel { EmptyView() } } }
        .chartYAxis {
          AxisMarks(position: .leading, values: [0, 5, 10]) { value in
            AxisGridLine().foregroundStyle(.secondary.opacity(0.3))
            if value.index > 0 { AxisValueLabel("\(value.as(Int.self) ?? 0) kg").font(.caption) }
          }
          AxisMarks(format: FloatingPointFormatStyle<Double>.Percent(), values: [1.0])
        }
    }
    #expect(drawn.texts == ["5 kg", "10 kg", "100%"])
    #expect(drawn.text("10 kg")?.frame.x == 0)
    #expect(drawn.frames("BarMark")[0][3] == 160)
  }

  @Test func labelsThatWouldOverlapAreLeftOut() throws {
    let drawn = try Drawn(width: 300, height: 200) { days(60).chartXAxis { AxisMarks(values: .stride(by: .day)) } }
    let frames = drawn.all("Text").map(\.frame)
    #expect(frames.count > 4)
    #expect(zip(frames, frames.dropFirst()).allSatisfy { $0.maxX <= $1.x })
  }

  @Test func aStrideThatIsTooShortIsReported() throws {
    let drawn = try Drawn(width: 99, height: 99) {
      Chart { bar("A", 1e9) }.chartYAxis { AxisMarks(values: .stride(by: 1)) }
    }
    #expect(drawn.diagnostics.first?.hasPrefix("AxisMarks: are left out") == true)
  }

  @Test func aScrollingChartShowsItsVisibleDomain() throws {
    let drawn = try bare {
      Chart(["A", "B", "C", "D", "E"], id: \.self) { bar($0, 1) }
        .chartScrollableAxes(.horizontal).chartXVisibleDomain(length: 2).chartScrollPosition(initialX: "C")
    }
    #expect(drawn.all("BarMark").map(\.title) == ["C", "D"])
    #expect(drawn.frames("BarMark").map { $0[0] } == [15, 115])
  }

  @Test func theLegendAndLargerTextTakeRoomFromThePlot() throws {
    let chart = Chart(["x", "y"], id: \.self) { bar("A", 1).foregroundStyle(by: .value("Shop", $0)) }
    func height(_ view: some View) throws -> Double { try Drawn(width: 300, height: 250) { view }.frames("Plot")[0][3] }
    #expect(try height(chart.chartLegend(.hidden)) == 228)
    #expect(try height(chart) == 207)
    #expect(try height(chart.dynamicTypeSize(.accessibility5)) < 160)
    #expect(try labels { chart.chartXAxis(.hidden).chartYAxis(.hidden).chartXAxisLabel("Name") } == ["x", "y", "Name"])
  }

  @Test func aProxyKnowsTheStyledPlot() throws {
    let drawn = try bare {
      Chart(["A", "B"], id: \.self) { bar($0, 10) }
        .chartPlotStyle { $0.padding(.leading, 40) }
        .chartOverlay { proxy in
          GeometryReader { geometry in
            let plot = geometry[proxy.plotAreaFrame]
            block(2, 2).position(x: plot.minX + (proxy.position(forX: "B") ?? 0), y: proxy.position(forY: 2) ?? 0)
            Text(verbatim: "\(proxy.value(atX: 10, as: String.self) ?? "") \(proxy.value(atY: 50, as: Int.self) ?? 0)")
          }
        }
    }
    #expect(drawn.frames() == [[159, 79, 2, 2]])
    #expect(drawn.texts == ["A 5"])
  }

  @Test func aPlotWithAFrameSizesItsChart() throws {
    let drawn = try Drawn(width: 300, height: 300) { Chart { bar("A", 1) }.chartPlotStyle { $0.frame(height: 60) } }
    #expect(drawn.size == [300, 82])
  }

  @Test func aFailureNamesTheDatumThatChanged() throws {
    func cause(_ mark: @escaping (String, Int) -> some ChartContent) throws -> String? {
      let trees = try [70, 250].map { steps in
        try Drawn(width: 300, height: 200) { Chart([("Mon", 90), ("Tue", steps)], id: \.0) { mark($0, $1) } }.tree
      }
      return Explanation(old: trees[0], new: trees[1], changedAreas: [trees[0].frame]).causes.first?.text
    }
    #expect(try cause { BarMark(x: .value("Day", $0), y: .value("Steps", $1)) } == #"BarMark "Tue": Steps 70 → 250"#)
    #expect(
      try cause { LineMark(x: .value("Day", $0), y: .value("Steps", $1), series: .value("Who", "Robin")) }
        == #"LineMark "Robin": Steps at Tue 70 → 250"#)
    #expect(
      try cause { SectorMark(angle: .value("Steps", $1)).foregroundStyle(by: .value("Day", $0)) }
        == #"SectorMark "Tue": Steps 70 → 250"#)
  }
}
