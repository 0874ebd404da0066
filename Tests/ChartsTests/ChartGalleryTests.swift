import Charts
import TintypeTesting
import XCTest

final class ChartGalleryTests: XCTestCase {
  func testMarks() {
    let matrices = [
      SnapshotMatrix(appearances: [.light, .dark], devices: [.iPhone8]),
      SnapshotMatrix(textSizes: [.accessibility5], devices: [.iPhone8]),
    ]
    for matrix in matrices { assertSnapshots(matrix: matrix, strict: true) { ChartGallery() } }
  }
}

/// A chart of each mark.
private struct ChartGallery: View {
  private struct Sale: Identifiable {
    let id: Int
    let amount: Double

    var shop: String { ["North", "South"][id % 2] }
    var day: Date { Date(timeIntervalSince1970: Double(20_100 + id / 2) * 86_400) }
    var quarter: String { "Q\(id / 2 + 1)" }
  }

  private let sales = [12.0, 7, 18, 11, 9, 16, 22, 14].enumerated().map { Sale(id: $0, amount: $1) }

  @ScaledMetric(relativeTo: .caption2) private var height = 60

  var body: some View {
    VStack(spacing: 24) {
      Group {
        bars
        rows
        lines
        areas
        points
        cells
        ring
      }
      .frame(height: 90 + height)
    }
    .padding(20)
  }

  private var bars: some View {
    Chart {
      ForEach(sales) { sale in
        BarMark(x: .value("Quarter", sale.quarter), y: .value("Sales", sale.amount))
          .foregroundStyle(by: .value("Shop", sale.shop))
          .position(by: .value("Shop", sale.shop))
      }
      RuleMark(y: .value("Goal", 20))
        .lineStyle(StrokeStyle(lineWidth: 1, dash: [5]))
        .foregroundStyle(.red)
        .annotation(alignment: .leading) { Text("Goal").font(.caption2) }
    }
  }

  private var rows: some View {
    Chart(sales.prefix(4)) { sale in
      BarMark(x: .value("Sales", sale.amount), y: .value("Quarter", sale.quarter))
        .foregroundStyle(by: .value("Shop", sale.shop))
        .cornerRadius(6)
    }
    .chartLegend(.hidden)
  }

  private var lines: some View {
    Chart(sales) { sale in
      LineMark(x: .value("Day", sale.day, unit: .day), y: .value("Sales", sale.amount))
        .foregroundStyle(by: .value("Shop", sale.shop))
        .symbol(by: .value("Shop", sale.shop))
        .interpolationMethod(.catmullRom)
    }
    .chartXAxis {
      AxisMarks(values: .stride(by: .day)) {
        AxisGridLine()
        AxisValueLabel(format: .dateTime.weekday(.narrow), centered: true)
      }
    }
  }

  private var areas: some View {
    Chart(sales) { sale in
      AreaMark(x: .value("Day", sale.day), y: .value("Sales", sale.amount))
        .foregroundStyle(by: .value("Shop", sale.shop))
        .interpolationMethod(.monotone)
    }
    .chartForegroundStyleScale(["North": Color.indigo, "South": .mint])
    .chartYAxis { AxisMarks(position: .leading) }
    .chartLegend(.hidden)
  }

  private var points: some View {
    Chart(sales) { sale in
      PointMark(x: .value("Order", sale.id), y: .value("Sales", sale.amount))
        .symbol(by: .value("Quarter", sale.quarter))
        .symbolSize(by: .value("Sales", sale.amount))
    }
    .chartLegend(position: .trailing)
  }

  private var cells: some View {
    Chart(sales) { sale in
      RectangleMark(
        x: .value("Quarter", sale.quarter), y: .value("Shop", sale.shop), width: .inset(1), height: .inset(1)
      )
      .foregroundStyle(by: .value("Sales", sale.amount))
    }
    .chartYAxis { AxisMarks(preset: .aligned) { AxisValueLabel() } }
  }

  private var ring: some View {
    Chart(sales.prefix(4)) { sale in
      SectorMark(angle: .value("Sales", sale.amount), innerRadius: .ratio(0.55), angularInset: 1.5)
        .foregroundStyle(by: .value("Order", "No. \(sale.id + 1)"))
        .cornerRadius(4)
    }
    .chartLegend(position: .trailing, alignment: .center)
  }
}
