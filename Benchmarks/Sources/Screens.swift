import TintypeUI

/// An ordinary form, under a bar and over tabs.
struct TabbedForm: View {
  var body: some View {
    TabView {
      NavigationStack {
        Form {
          Section("Recipient") {
            TextField("Name", text: .constant("Robin"))
            TextField("Street", text: .constant(""))
            Toggle("Leave at the door", isOn: .constant(true))
          }
          Section("Parcel") {
            Stepper("2 boxes", value: .constant(2))
            LabeledContent("Weight", value: "4.5 kg")
            Slider(value: .constant(0.4))
          }
          Button("Send") {}
        }
        .navigationTitle("New order")
        .toolbar { Button("Clear") {} }
      }
      .tabItem { Label("Order", systemImage: "shippingbox") }
      Text("None yet").tabItem { Label("History", systemImage: "clock") }
      Text("Robin").tabItem { Label("Account", systemImage: "person") }
    }
  }
}

/// A settings screen as apps write them: a profile, and sections of rows with tinted icons, longer than the screen.
struct SettingsScreen: View {
  private struct Row: View {
    let title: String
    let symbol: String
    let color: Color

    var body: some View {
      Label {
        Text(title)
      } icon: {
        Image(systemName: symbol).font(.footnote).foregroundStyle(.white).frame(width: 28, height: 28)
          .background(color.gradient, in: RoundedRectangle(cornerRadius: 6))
      }
    }
  }

  private let groups: [(title: String, symbols: [String], color: Color)] = [
    ("General", ["gear", "bell", "moon", "globe"], .gray), ("Privacy", ["lock", "hand.raised", "location"], .blue),
    ("Content", ["photo", "music.note", "book", "trash"], .orange), ("About", ["star", "envelope", "heart"], .pink),
  ]

  var body: some View {
    NavigationStack {
      List {
        HStack {
          Image(systemName: "person.crop.circle.fill").font(.largeTitle).foregroundStyle(.secondary)
          VStack(alignment: .leading) {
            Text("Robin Example").font(.headline)
            Text("Account, devices and purchases").font(.caption).foregroundStyle(.secondary)
          }
        }
        ForEach(groups, id: \.title) { group in
          Section {
            Toggle(isOn: .constant(true)) { Row(title: "Sync", symbol: group.symbols[0], color: group.color) }
            ForEach(group.symbols.dropFirst(), id: \.self) { symbol in
              NavigationLink(value: symbol) { Row(title: symbol.capitalized, symbol: symbol, color: group.color) }
            }
          } header: {
            Text(group.title)
          } footer: {
            Text("Changes here reach your other devices the next time that they are online.")
          }
        }
      }
      .navigationTitle("Settings")
    }
  }
}
