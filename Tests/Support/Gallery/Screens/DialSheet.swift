import Foundation
import TintypeUI

/// Wheels, a gauge in each style, and a calendar.
package struct DialSheet: View {
  private let day: Binding<Date> = .constant(Date(timeIntervalSince1970: 1_737_970_860))

  package init() {}

  package var body: some View {
    VStack(spacing: 12) {
      Picker("Size", selection: .constant(2)) { ForEach(0..<8) { Text("Size \($0 + 36)") } }.pickerStyle(.wheel)
      DatePicker("Starts", selection: day).datePickerStyle(.wheel).labelsHidden()
      gauge
      gauge.gaugeStyle(.accessoryLinearCapacity)
      gauge.gaugeStyle(.accessoryLinear).tint(Gradient(colors: [.green, .yellow, .red]))
      HStack(spacing: 20) {
        gauge.gaugeStyle(.accessoryCircular).tint(Gradient(colors: [.blue, .orange]))
        Gauge(value: 0.2, label: { Text("UV") }, currentValueLabel: { Text("2") }).gaugeStyle(.accessoryCircular)
        gauge.gaugeStyle(.accessoryCircularCapacity)
      }
      DatePicker("Day", selection: day, displayedComponents: .date).datePickerStyle(.graphical)
    }
    .padding()
  }

  private var gauge: some View {
    Gauge(value: 21, in: 0...30) {
      Text("Warmth")
    } currentValueLabel: {
      Text("21")
    } minimumValueLabel: {
      Text("0")
    } maximumValueLabel: {
      Text("30")
    }
  }
}
