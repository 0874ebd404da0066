import TintypeUI

/// A list with one of each presentation a tap away.
public struct NotesScreen: View {
  @State private var notes: [String] = ["Groceries", "Reading list", "Packing"]
  @State private var query: String = ""
  @State private var name: String = "Groceries"
  @State private var sortsByDate: Bool = true
  @State private var shown: String?

  public init() {}

  public var body: some View {
    NavigationStack {
      List {
        ForEach(notes, id: \.self) { note in
          Label(note, systemImage: "doc").contextMenu { actions }.swipeActions {
            Button("Delete", systemImage: "trash", role: .destructive) {}
            Button("Flag", systemImage: "flag") {}.tint(.orange)
          }
        }
        .onDelete { notes.remove(atOffsets: $0) }.onMove { notes.move(fromOffsets: $0, toOffset: $1) }
        Section { openers }
      }
      .navigationTitle("Notes").searchable(text: $query)
      .searchSuggestions { Label("Groceries", systemImage: "clock").searchCompletion("Groceries") }
      .toolbar {
        ToolbarItem(placement: .topBarLeading) { EditButton() }
        ToolbarItem {
          Menu("Options", systemImage: "ellipsis") {
            Toggle("Sort by Date", isOn: $sortsByDate)
            Section { actions }
          }
        }
      }
    }
  }

  @ViewBuilder private var actions: some View {
    Button("Share", systemImage: "square.and.arrow.up") {}
    Button("Delete", systemImage: "trash", role: .destructive) {}
  }

  @ViewBuilder private var openers: some View {
    opener("Sheet").sheet(isPresented: binding("Sheet")) { editor }
    opener("Detent").sheet(isPresented: binding("Detent")) { editor.presentationDetents([.medium, .large]) }
    opener("Cover").fullScreenCover(isPresented: binding("Cover")) { editor }
    opener("Alert").alert("Rename Note", isPresented: binding("Alert")) {
      TextField("Name", text: $name)
      Button("Cancel", role: .cancel) {}
      Button("Save") {}
    } message: {
      Text("The new name shows on all your devices.")
    }
    opener("Dialog").confirmationDialog("Delete 3 notes?", isPresented: binding("Dialog"), titleVisibility: .visible) {
      Button("Delete", role: .destructive) {}
      Button("Archive") {}
    }
    opener("Popover").popover(isPresented: binding("Popover")) {
      Text("Edited today").padding(24).presentationCompactAdaptation(.popover)
    }
  }

  private var editor: some View {
    NavigationStack {
      Form { Section("Note") { TextField("Name", text: $name) } }
        .navigationTitle("Edit Note").navigationBarTitleDisplayMode(.inline)
        .toolbar {
          ToolbarItem(placement: .cancellationAction) { Button("Cancel") { shown = nil } }
          ToolbarItem(placement: .confirmationAction) { Button("Save") { shown = nil } }
        }
    }
  }

  private func opener(_ title: String) -> some View { Button(title) { shown = title } }

  private func binding(_ title: String) -> Binding<Bool> {
    Binding(get: { shown == title }, set: { shown = $0 ? title : nil })
  }
}

/// A sidebar, a detail and an inspector.
public struct LibraryScreen: View {
  @State private var shelf: String? = "Fiction"
  @State private var isExpanded: Bool = true
  @State private var isInspecting: Bool = false

  public init() {}

  public var body: some View {
    NavigationSplitView {
      List(selection: $shelf) {
        NavigationLink(value: "Recent") { Label("Recent", systemImage: "clock") }
        Section("Shelves", isExpanded: $isExpanded) {
          ForEach(["Fiction", "History"], id: \.self) { Label($0, systemImage: "book").badge($0.count * 3) }
        }
      }
      .navigationTitle("Library").navigationSplitViewColumnWidth(260)
    } detail: {
      List(1..<4) { Text("Volume \($0)") }.listStyle(.plain).navigationTitle(shelf ?? "")
        .toolbar { Button("Details", systemImage: "info.circle") { isInspecting.toggle() } }
    }
    .inspector(isPresented: $isInspecting) {
      Form { LabeledContent("Volumes", value: "3") }.inspectorColumnWidth(220)
    }
  }
}
