import TintypeBase
import TintypeStore

/// The page of `tintype watch`. It needs no server: it loads a script with its state again and again.
struct WatchPage {
  private struct State: Encodable {
    struct Picture: Encodable {
      let name: String
      let variant: String
      let file: String
      let scale: Double
      let diagnostics: [String]
    }

    var isBuilding: Bool = true
    var errors: [String] = []
    var pictures: [Picture] = []
  }

  private let folder: String
  private var state: State = State()

  var path: String { folder + "/index.html" }

  init(in folder: String) throws {
    self.folder = folder
    try Files.write(Array(Self.markup.utf8), to: path)
    try save()
  }

  mutating func showBuilding() throws {
    state.isBuilding = true
    try save()
  }

  /// The last pictures stay, beneath the error.
  mutating func show(error: String) throws {
    state.isBuilding = false
    state.errors = [error]
    try save()
  }

  mutating func show(_ answer: PreviewAnswer, pictures: [[UInt8]]) throws {
    state = State(isBuilding: false, errors: answer.failures)
    for (index, drawn) in answer.drawn.enumerated() {
      let name = PreviewAnswer.pictureName(index)
      try Files.write(pictures[index], to: "\(folder)/\(name)")
      state.pictures.append(
        State.Picture(
          name: drawn.preview.name, variant: drawn.variant, file: "\(name)?\(Digest(of: pictures[index]))",
          scale: drawn.scale, diagnostics: drawn.diagnostics))
    }
    try save()
  }

  private func save() throws {
    try Files.write(Array("show(".utf8) + JSON.encode(state) + Array(");\n".utf8), to: folder + "/state.js")
  }

  private static let markup: String = """
    <!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Tintype watch</title>
    <style>
    :root { color-scheme: light dark; font: 15px system-ui, sans-serif }
    body { margin: 16px; background: light-dark(#ececf0, #1c1c1e) }
    pre { padding: 12px; white-space: pre-wrap; overflow-wrap: anywhere; border-left: 4px solid #d70015; background: Canvas }
    main { display: flex; flex-wrap: wrap; gap: 24px; align-items: start }
    pre + main img { opacity: .4 }
    figure { margin: 0; max-width: 100%; display: table }
    img { display: block; max-width: 100%; outline: 1px solid #8886 }
    figcaption { display: table-caption; margin-bottom: 8px; min-width: 16em; overflow-wrap: anywhere }
    small { display: block; opacity: .75 }
    ul { display: table-caption; caption-side: bottom; padding-left: 18px; font-size: 13px; overflow-wrap: anywhere }
    </style>
    <p role="status" id="status"></p>
    <div id="content"></div>
    <script>
    let shown;
    function add(parent, tag, text) {
      const element = parent.appendChild(document.createElement(tag));
      element.textContent = text ?? "";
      return element;
    }
    function show(state) {
      const idle = state.pictures.length || state.errors.length ? "Watching for a save." : "Save a file that has a #Preview.";
      document.getElementById("status").textContent = state.isBuilding ? "Building..." : idle;
      const key = JSON.stringify([state.errors, state.pictures]);
      if (key === shown) return;
      shown = key;
      const content = document.getElementById("content");
      content.replaceChildren();
      for (const error of state.errors) add(content, "pre", error);
      const main = add(content, "main");
      for (const picture of state.pictures) {
        const figure = add(main, "figure");
        add(add(figure, "figcaption", picture.name), "small", picture.variant);
        Object.assign(add(figure, "img"), {srcset: `${picture.file} ${picture.scale}x`, alt: picture.name});
        const notes = add(figure, "ul");
        for (const diagnostic of picture.diagnostics) add(notes, "li", diagnostic);
      }
    }
    function poll() {
      const script = document.createElement("script");
      script.src = "state.js?" + Date.now();
      script.onload = script.onerror = () => { script.remove(); setTimeout(poll, 200); };
      document.head.append(script);
    }
    poll();
    </script>
    </html>

    """
}
