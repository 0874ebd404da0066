/// The page's style sheet. Every text colour has a contrast of 4.5:1 or more on its ground, light and dark.
enum PageStyle {
  static let css: String = [base, overview, viewer].joined(separator: "\n")

  private static let base: String = #"""
    :root {
      --ground: #f4f4f6; --card: #fff; --well: #ebebef; --check: #e0e0e6; --line: #d5d5dc; --text: #1b1b1f;
      --quiet: #5c5c66; --accent: #0b5fc4; --on-accent: #fff; --bad: #a63a00; --bad-ground: #fdeee4;
      --good: #0a6b4d; --good-ground: #e2f5ed; --note: #6b5600; --note-ground: #fbf4d2;
      --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace;
    }
    @media (prefers-color-scheme: dark) {
      :root {
        --ground: #131316; --card: #1e1e23; --well: #2a2a31; --check: #33333b; --line: #3b3b44; --text: #ededf1;
        --quiet: #a9a9b4; --accent: #78b4ff; --on-accent: #0a1a30; --bad: #ffab78; --bad-ground: #3b2214;
        --good: #6fdcb2; --good-ground: #14302a; --note: #eedc7a; --note-ground: #35300f;
      }
    }
    * { box-sizing: border-box; }
    [hidden] { display: none !important; }
    html { scroll-padding: 8rem 0 5rem; }
    body { margin: 0; background: var(--ground); color: var(--text); font: 0.9rem/1.45 system-ui, sans-serif; }
    h1, h2, h3, p, ul, ol, figure { margin: 0; }
    h2, h3, p, li { overflow-wrap: anywhere; }
    button, select, input { font: inherit; color: inherit; accent-color: var(--accent); }
    button, select, input[type=search] {
      background: var(--card); border: 1px solid var(--line); border-radius: 7px; padding: 0.3rem 0.7rem;
    }
    button, select, label { cursor: pointer; }
    button:hover:enabled { border-color: var(--quiet); }
    button:disabled { opacity: 0.45; cursor: default; }
    button.primary, .segments [aria-pressed=true] { background: var(--accent); color: var(--on-accent); }
    input[type=checkbox] { width: 1.1rem; height: 1.1rem; margin: 0; flex: none; }
    :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
    kbd { font: 0.8rem var(--mono); border: 1px solid var(--line); border-radius: 4px; padding: 0 0.3rem; }
    .quiet { color: var(--quiet); }
    .code { font-family: var(--mono); }
    .swatch {
      display: inline-block; width: 0.85em; height: 0.85em; margin-right: 0.25em; border-radius: 3px;
      outline: 1px solid var(--quiet); vertical-align: -0.08em;
    }
    .badge { border-radius: 1rem; padding: 0.05rem 0.55rem; font-size: 0.8rem; font-weight: 600; white-space: nowrap; }
    .bad, .problem { color: var(--bad); background: var(--bad-ground); }
    .good { color: var(--good); background: var(--good-ground); }
    .note { color: var(--note); background: var(--note-ground); }
    .problem { padding: 0.7rem 1rem; border-radius: 10px; font-weight: 600; }
    .accept { display: inline-flex; gap: 0.45rem; align-items: center; min-height: 1.6rem; white-space: nowrap; }
    .lines { font: 0.85rem/1.5 var(--mono); white-space: pre-wrap; overflow-wrap: anywhere; }
    .lines > div { padding: 0 0.5rem 0 2.5rem; text-indent: -2rem; }
    """#

  private static let overview: String = #"""
    header { background: var(--card); border-bottom: 1px solid var(--line); padding: 0.8rem 1.5rem; z-index: 2; }
    @media (min-width: 50rem) and (min-height: 30rem) { header { position: sticky; top: 0; } }
    .masthead, #filters, #statuses { display: flex; flex-wrap: wrap; gap: 0.5rem; align-items: center; }
    .masthead { column-gap: 1rem; margin-bottom: 0.6rem; }
    h1 { font-size: 1.25rem; }
    .brand { font-weight: 400; color: var(--quiet); margin-right: 0.4rem; }
    #statuses { margin-left: auto; }
    #statuses button { border-radius: 1rem; border-color: transparent; font-weight: 600; }
    #statuses [aria-pressed=true], #outlines[aria-pressed=true] { border-color: currentColor; box-shadow: 0 0 0 1px; }
    #search { flex: 1 1 14rem; max-width: 30rem; }
    main { padding: 1rem 1.5rem 6rem; }
    main h2 { font-size: 1.05rem; margin: 1rem 0 0.6rem; }
    article { background: var(--card); border: 1px solid var(--line); border-radius: 12px; padding: 1rem; margin-bottom: 0.9rem; }
    article.waiting { min-height: 18rem; }
    article h3 { font-size: 0.95rem; }
    .top { display: flex; flex-wrap: wrap; gap: 0.4rem 0.8rem; align-items: baseline; }
    .top .accept { margin-left: auto; }
    article ul { padding-left: 1.2rem; margin-top: 0.3rem; }
    .tiles { display: flex; flex-wrap: wrap; gap: 0.8rem; margin-top: 0.8rem; align-items: flex-start; }
    .tile { width: 9.5rem; font-size: 0.75rem; line-height: 1.3; overflow-wrap: anywhere; }
    .tile .thumb, .triptych .thumb { width: 100%; }
    .tile .thumb img { height: 6rem; }
    .example { display: flex; flex-wrap: wrap; gap: 0 1.5rem; align-items: flex-start; }
    .example .tiles { flex: 1 1 20rem; margin-top: 2.2rem; }
    .triptych { flex: 0 1 46rem; display: flex; gap: 0.5rem; margin-top: 0.5rem; }
    .triptych figure { flex: 1; min-width: 0; }
    .triptych figcaption { padding: 0.3rem 0; text-transform: capitalize; }
    .triptych .thumb img { max-height: 22rem; }
    .tile .accept { white-space: normal; align-items: flex-start; margin-top: 0.35rem; }
    .thumb {
      display: block; position: relative; width: 11.5rem; padding: 0; overflow: hidden; background: var(--well);
      text-align: left; border-radius: 8px;
    }
    .thumb img { display: block; width: 100%; height: auto; max-height: 16rem; min-height: 1.5rem; object-fit: cover; object-position: 0 var(--focus); }
    .thumb .lines { font-size: 0.65rem; max-height: 12rem; padding: 0.4rem 0; overflow: hidden; }
    .thumb .absent { display: block; padding: 2rem 0.6rem; text-align: center; color: var(--quiet); }
    .thumb .badge { position: absolute; right: 0.3rem; bottom: 0.3rem; font-size: 0.72rem; }
    td .thumb.failed { border-color: var(--bad); }
    .thumb.ticked { border-color: var(--good); box-shadow: 0 0 0 2px var(--good); }
    .scroller { overflow-x: auto; margin: 0.4rem -0.3rem 0; }
    table { border-spacing: 0.3rem; }
    th { font-size: 0.8rem; font-weight: 600; text-align: left; vertical-align: top; }
    thead tr + tr th { color: var(--quiet); font-weight: 400; }
    tbody th { padding-right: 0.5rem; min-width: 6.5rem; }
    td { vertical-align: top; padding: 0; }
    .files { display: flex; flex-wrap: wrap; gap: 0 0.9rem; align-items: flex-start; }
    article.file { max-width: 100%; }
    article.file h3 { contain: inline-size; font-size: 0.85rem; }
    article.file h3 span { display: block; font-size: 0.75rem; font-weight: normal; }
    article.file.waiting { width: 13.5rem; }
    .specimen { width: 11.5rem; font-size: 0.75rem; line-height: 1.3; }
    .specimen .thumb img { max-height: 25rem; }
    .specimen p { margin-top: 0.35rem; }
    .finding { display: flex; gap: 1rem; align-items: flex-start; }
    .finding .thumb { flex: none; }
    .finding p { margin-top: 0.3rem; }
    footer {
      position: fixed; inset: auto 0 0; display: flex; gap: 0.8rem; align-items: center; padding: 0.7rem 1.5rem;
      background: var(--card); border-top: 1px solid var(--line); box-shadow: 0 -4px 16px #0002; white-space: nowrap;
    }
    #command { flex: 1; overflow-x: auto; padding: 0.4rem 0.7rem; border-radius: 7px; background: var(--well); font-family: var(--mono); }
    """#

  private static let viewer: String = #"""
    dialog { width: 100%; height: 100%; max-width: none; max-height: none; border: 0; padding: 0; background: var(--card); color: inherit; }
    dialog[open] { display: flex; flex-direction: column; }
    body:has(dialog[open]) { overflow: hidden; }
    .bar { display: flex; flex-wrap: wrap; gap: 0.5rem; align-items: center; padding: 0.55rem 1rem; border-bottom: 1px solid var(--line); }
    .bar .accept { margin-right: 0.6rem; }
    .heading, .spring { flex: 1; }
    .heading { min-width: 14rem; }
    .heading h2 { font-size: 1rem; }
    .segments { display: flex; flex-wrap: wrap; }
    .segments button { border-radius: 0; margin-left: -1px; }
    .segments :first-child { border-radius: 7px 0 0 7px; }
    .segments :last-child { border-radius: 0 7px 7px 0; }
    #fit { min-width: 4.5rem; }
    #mixer { display: flex; gap: 0.5rem; align-items: center; margin-left: 0.6rem; }
    .workspace { flex: 1; display: flex; min-height: 0; }
    aside { width: 21rem; flex: none; padding: 1rem; overflow: auto; border-left: 1px solid var(--line); display: flex; flex-direction: column; }
    aside h3 { font-size: 0.78rem; text-transform: uppercase; letter-spacing: 0.04em; color: var(--quiet); margin: 1rem 0 0.25rem; }
    aside p + p, aside li + li { margin-top: 0.35rem; }
    aside ol { padding-left: 1.8rem; }
    .keys { margin-top: auto; padding-top: 1.5rem; line-height: 1.7; font-size: 0.8rem; }
    @media (max-width: 50rem) {
      .workspace { flex-direction: column; }
      aside { width: auto; max-height: 30%; }
      .keys { display: none; }
    }
    #stage { flex: 1; display: flex; gap: 1px; min-width: 0; min-height: 0; background: var(--line); }
    #stage.stacked { flex-direction: column; }
    #stage figure { flex: 1; min-width: 0; min-height: 0; display: flex; flex-direction: column; background: var(--well); }
    figcaption { padding: 0.3rem 1rem; font-size: 0.8rem; font-weight: 600; background: var(--card); }
    .pane { flex: 1; overflow: auto; padding: 16px; outline-offset: -2px; }
    .canvas {
      position: relative; margin: auto; cursor: grab; touch-action: pan-y pinch-zoom; user-select: none;
      width: calc(var(--zoom) * var(--w) * 1px); height: calc(var(--zoom) * var(--h) * 1px);
    }
    .layer { position: absolute; inset: 0; background: repeating-conic-gradient(var(--check) 0 25%, var(--well) 0 50%) 0 0 / 16px 16px; }
    .layer img { display: block; width: calc(var(--zoom) * var(--w) * 1px); pointer-events: none; }
    .magnified img { image-rendering: pixelated; }
    .gridded .canvas::after {
      content: ""; position: absolute; inset: 0; background-size: calc(var(--zoom) * 1px) calc(var(--zoom) * 1px);
      background-image: linear-gradient(#8884 1px, transparent 0), linear-gradient(90deg, #8884 1px, transparent 0);
    }
    .slider .canvas { cursor: ew-resize; }
    .slider .layer + .layer { clip-path: inset(0 0 0 calc(100% - var(--mix) * 1%)); }
    .handle { position: absolute; inset: 0 auto 0 calc(100% - var(--mix) * 1% - 1px); width: 2px; background: var(--accent); }
    .onion .layer + .layer { opacity: calc(var(--mix) / 100); }
    .blinked .layer + .layer { visibility: hidden; }
    .box {
      position: absolute; left: calc(var(--zoom) * var(--x) * 1px); top: calc(var(--zoom) * var(--y) * 1px);
      width: calc(var(--zoom) * var(--w) * 1px); height: calc(var(--zoom) * var(--h) * 1px);
    }
    .region { outline: 2px solid #d55e00; outline-offset: 4px; }
    .mask { outline: 1px dashed #0072b2; background: repeating-linear-gradient(135deg, #56b4e977 0 3px, transparent 0 9px); }
    .marker { outline: 2px solid #0072b2; background: #56b4e922; }
    .inspected { outline: 2px solid #cc79a7; background: #cc79a733; pointer-events: none; }
    #inspector { margin-top: 0.8rem; }
    .marker.lit { background: #f0e44288; }
    .marker span {
      position: absolute; left: -0.7rem; top: -0.7rem; min-width: 1.3rem; border-radius: 1rem; background: #0072b2;
      color: #fff; font: 600 0.75rem/1.3rem system-ui, sans-serif; text-align: center;
    }
    .plain .box { display: none; }
    """#
}
