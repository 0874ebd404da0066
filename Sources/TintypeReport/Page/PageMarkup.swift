/// The parts of the page that are the same for every run.
enum PageMarkup {
  static let body: String = #"""
    <header>
      <div class="masthead">
        <h1><span class="brand">Tintype</span> <span id="verdict"></span></h1>
        <span id="when" class="quiet"></span>
        <div id="statuses" role="group" aria-label="Show only"></div>
      </div>
      <div id="filters" role="search">
        <input id="search" type="search" placeholder="Filter by name or cause  ( / )" aria-label="Filter by name or cause">
      </div>
    </header>
    <main>
      <noscript>This page needs JavaScript. summary.md, beside it, has the results as text.</noscript>
      <p id="problem" class="problem" hidden></p>
      <p id="nothing" class="quiet" role="status"></p>
      <section id="causes" aria-labelledby="causes-title"><h2 id="causes-title">Failures, by cause</h2><div></div></section>
      <section id="audit" aria-labelledby="audit-title"><h2 id="audit-title">Accessibility</h2><div></div></section>
      <section id="gallery" aria-labelledby="gallery-title"><h2 id="gallery-title">Components</h2><div></div></section>
    </main>
    <footer id="approval" hidden>
      <strong id="ticked" role="status"></strong>
      <code id="command" tabindex="0"></code>
      <button id="copy" class="primary">Copy</button>
      <button id="untick">Clear</button>
    </footer>
    <dialog id="viewer" aria-labelledby="viewer-title">
      <div class="bar">
        <div class="heading" aria-live="polite"><h2 id="viewer-title"></h2><span id="viewer-place" class="quiet"></span></div>
        <label id="viewer-accept" class="accept"><input type="checkbox" aria-keyshortcuts="x"> Accept</label>
        <button id="previous" aria-keyshortcuts="k">Previous</button>
        <button id="next" aria-keyshortcuts="j">Next</button>
        <button id="close">Close</button>
      </div>
      <div class="bar" id="tools">
        <div id="modes" class="segments" role="group" aria-label="View"></div>
        <label id="mixer"><span>Reference</span><input type="range" value="50" aria-label="Reference to actual"><span>Actual</span></label>
        <span class="spring"></span>
        <button id="outlines" aria-pressed="true" aria-keyshortcuts="o">Outlines</button>
        <button id="to-change" aria-keyshortcuts="z">Zoom to change</button>
        <div class="segments" role="group" aria-label="Zoom">
          <button id="zoom-out" aria-label="Zoom out">−</button>
          <button id="fit" title="Fit"></button>
          <button id="zoom-in" aria-label="Zoom in">+</button>
        </div>
      </div>
      <div class="workspace">
        <div id="stage"></div>
        <aside tabindex="0" aria-label="Details">
          <div id="facts"></div>
          <div id="inspector" aria-live="polite"></div>
          <p class="keys quiet">
            <kbd>j</kbd> <kbd>k</kbd> next, previous<br><kbd>1</kbd>–<kbd>5</kbd> view<br><kbd>x</kbd> accept<br>
            <kbd>z</kbd> zoom to each change<br><kbd>+</kbd> <kbd>−</kbd> <kbd>0</kbd> zoom, fit<br>
            <kbd>v</kbd> <kbd>V</kbd> each view in turn<br><kbd>o</kbd> outlines<br><kbd>Esc</kbd> close
          </p>
        </aside>
      </div>
    </dialog>
    """#
}
