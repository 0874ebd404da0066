extension PageScript {
  /// The full-screen view of one result: five ways to compare, zoom, and the facts.
  static let viewer: String = #"""
    const modes = { side: "Side by side", slider: "Slider", onion: "Onion skin", blink: "Blink", diff: "Diff" };
    const view = { list: [], index: 0, mode: "side", zoom: 1, isFitted: true, region: -1, focus: null, timer: 0 };
    const stage = $("#stage");
    const mixer = $("#mixer input");
    const current = () => view.list[view.index];
    const panes = () => [...stage.querySelectorAll(".pane")];
    const isPair = (item) => Boolean(item.pictures.reference && item.pictures.actual && item.difference);

    function openViewer(list, index) {
      view.list = list;
      if (!$("#viewer").open) $("#viewer").showModal();
      show(index);
      $("#close").focus();
    }

    function show(index) {
      if (!view.list[index]) return;
      Object.assign(view, { index, isFitted: true, region: -1, focus: null });
      const item = current();
      $("#viewer-title").textContent = item.leaf;
      $("#viewer-place").textContent = [item.folder, `${index + 1} of ${view.list.length}`].filter(Boolean).join("  ·  ");
      $("#viewer-accept").hidden = !item.isApprovable;
      tracking($("#viewer-accept input"), [item]);
      $("#previous").disabled = index === 0;
      $("#next").disabled = index === view.list.length - 1;
      $("#modes").hidden = $("#to-change").hidden = !isPair(item);
      fill($("#facts"), facts(item));
      draw();
      loadViews(item);
    }

    const findingFacts = (finding) => [
      finding.waiver !== undefined && el("p", {}, el("b", {}, "Waived: "), finding.waiver),
      el("p", {}, finding.remedy),
      el("p", { class: "quiet" }, finding.criterion && `WCAG ${finding.criterion.replace(/^WCAG /, "")}. `, "In " + finding.variants.join(", ")),
    ];

    function facts(item) {
      const part = (title, lines, kind) => lines?.length && [el("h3", {}, title), lines.map((line) => el("p", { class: kind }, withSwatches(line)))];
      const light = (index, isOn) => () => stage.querySelectorAll(".marker")[index]?.classList.toggle("lit", isOn);
      const { difference } = item;
      return [
        badge(item.status, tone(item)),
        part("Source", [item.view, item.preview].filter((place) => place?.file).map(({ name, file, line }) => `${name}, ${file}:${line}`), "code"),
        part("Cause", item.causes, "code"), part("Effects", item.explanation?.effects, "code"),
        part("Result", [...new Set([item.summary, item.message])].filter((line) => line && line !== item.status)),
        item.finding && findingFacts(item.finding),
        part("Picture", [
          item.size && `${item.size.width} x ${item.size.height} px${item.scale ? ` at ${item.scale}x` : ""}`,
          difference && `Largest change in a channel: ${difference.largestChannelDelta}`,
          difference?.toleratedPixels && `${count(difference.toleratedPixels, "pixel")} within tolerance`,
          item.masks && `${count(item.masks.length, "masked area")}, hatched`,
        ].filter(Boolean)),
        part(item.trust, item.diagnostics),
        item.markers?.length && [el("h3", {}, "Reading order"), el("ol", {}, item.markers.map((marker, index) =>
          el("li", { onmouseenter: light(index, true), onmouseleave: light(index, false) }, marker.label)))],
      ];
    }

    function figure(caption, item, roles) {
      const sizeOf = (role) => (role === "reference" && item.difference?.oldSize) || (role !== "diff" && item.size) || extent(item);
      const box = (kind, [x, y, w, h], ...content) => el("div", { class: "box " + kind, vars: { x, y, w, h } }, content);
      const boxes = (kind, list) => (list ?? []).map(({ x, y, width, height }) => box(kind, [x, y, width, height]));
      const layers = roles.map((role) => el("div", { class: "layer" }, el("img", {
        src: address(item.pictures[role]), alt: `${role} picture of ${item.name}`, vars: { w: sizeOf(role).width },
        onload: ({ target }) => {
          if (item.size) return;
          item.size = { width: target.naturalWidth, height: target.naturalHeight };
          if (item === current()) draw();
        },
      })));
      const canvas = el("div", { class: "canvas", vars: { w: extent(item).width, h: extent(item).height }, onpointerdown: drag },
        layers, roles.length > 1 && view.mode === "slider" && el("div", { class: "handle" }),
        roles[0] !== "diff" && [boxes("mask", item.masks), boxes("region", item.difference?.regions)],
        (item.markers ?? []).map(({ frame }, index) => box("marker", frame.map((value) => value * item.scale), el("span", {}, `${index + 1}`))));
      const pane = el("div", { class: "pane", tabindex: 0, role: "group", "aria-label": caption, onscroll: () => {
        for (const other of panes()) if (other !== pane) other.scrollTo(pane.scrollLeft, pane.scrollTop);
      } }, canvas);
      return el("figure", {}, el("figcaption", {}, caption), pane);
    }

    function extent({ difference, size }) {
      const sizes = difference ? [difference.oldSize, difference.newSize] : [size ?? { width: 1, height: 1 }];
      return { width: Math.max(...sizes.map(({ width }) => width)), height: Math.max(...sizes.map(({ height }) => height)) };
    }

    function draw() {
      const item = current();
      const mode = isPair(item) ? view.mode : "single";
      const centre = panes().length && !view.isFitted ? pointAt() : null;
      const only = item.pictures.actual ? "actual" : item.pictures.reference && "reference";
      const both = (caption) => [figure(caption, item, ["reference", "actual"])];
      const figures = {
        single: () => [
          only && figure(only === "actual" ? "Picture" : "Reference", item, [only]),
          item.lines && el("figure", {}, el("figcaption", {}, "What VoiceOver reads"), el("div", { class: "pane", tabindex: 0 }, textLines(item.lines))),
        ],
        side: () => [figure("Reference", item, ["reference"]), figure("Actual", item, ["actual"])],
        slider: () => both("Reference on the left, actual on the right"),
        onion: () => both("Actual over reference"),
        blink: () => both("Actual"),
        diff: () => [figure("Changes in vermilion, inserted room in pale orange, tolerated pixels in yellow", item, ["diff"])],
      }[mode]();
      const hadFocus = stage.contains(document.activeElement);
      fill(stage, figures);
      if (hadFocus) panes()[0]?.focus();
      stage.classList.remove(...Object.keys(modes), "single", "blinked");
      stage.classList.add(mode);
      stage.classList.toggle("stacked", mode === "side" && extent(item).width > 1.6 * extent(item).height);
      for (const button of $("#modes").children) button.setAttribute("aria-pressed", button.value === mode);
      $("#mixer").hidden = mode !== "slider" && mode !== "onion";
      clearInterval(view.timer);
      // Someone who asks for less motion blinks by pressing 4, or the button, again.
      if (mode === "blink" && !matchMedia("(prefers-reduced-motion)").matches) view.timer = setInterval(blink, 600);
      view.isFitted ? fit() : zoomTo(view.zoom, centre);
    }

    function blink() {
      $("#stage figcaption").textContent = stage.classList.toggle("blinked") ? "Reference" : "Actual";
    }

    function setMode(mode) {
      if (!isPair(current())) return;
      if (mode === "blink" && view.mode === mode) return clearInterval(view.timer), blink();
      view.mode = mode;
      draw();
    }

    // The picture's pixel under a point of the first pane, its middle by default.
    function pointAt(anchor) {
      const [pane, canvas] = [panes()[0], $("#stage .canvas")].map((node) => node?.getBoundingClientRect());
      if (!canvas) return null;
      const { x, y } = anchor ?? { x: pane.width / 2, y: pane.height / 2 };
      return { x: (pane.left + x - canvas.left) / view.zoom, y: (pane.top + y - canvas.top) / view.zoom };
    }

    function zoomTo(zoom, point, anchor) {
      Object.assign(view, { zoom: Math.min(Math.max(zoom, 0.01), 64), isFitted: false });
      stage.style.setProperty("--zoom", view.zoom);
      stage.classList.toggle("magnified", view.zoom >= 1);
      stage.classList.toggle("gridded", view.zoom >= 8);
      $("#fit").textContent = Math.round(view.zoom * 100) + "%";
      $("#fit").setAttribute("aria-label", $("#fit").textContent + ", fit to window");
      const now = point && pointAt(anchor);
      if (now) for (const pane of panes()) pane.scrollBy((point.x - now.x) * view.zoom, (point.y - now.y) * view.zoom);
    }

    function fit() {
      const [pane, { width, height }] = [panes()[0], extent(current())];
      const across = pane ? (pane.offsetWidth - 34) / width : 1;
      // A very tall picture scrolls, rather than shrinking to a thread.
      zoomTo(pane ? Math.min(across, Math.max((pane.offsetHeight - 34) / height, across / 5), 1) : 1);
      view.isFitted = true;
    }

    const zoomBy = (steps) => zoomTo(2 ** (steps > 0 ? Math.floor(Math.log2(view.zoom)) + 1 : Math.ceil(Math.log2(view.zoom)) - 1), view.focus ?? pointAt());

    function zoomToChange() {
      const regions = current().difference?.regions ?? [];
      if (!regions.length || !panes().length) return;
      view.region = (view.region + 1) % regions.length;
      const { x, y, width, height } = regions[view.region];
      const zoom = Math.min(panes()[0].clientWidth / width, panes()[0].clientHeight / height) * 0.8;
      // Zooming further stays on the change, until the reader goes elsewhere.
      view.focus = { x: x + width / 2, y: y + height / 2 };
      zoomTo(zoom > 1 ? Math.min(Math.floor(zoom), 24) : zoom, view.focus);
    }

    function setMix(value) {
      mixer.value = value;
      stage.style.setProperty("--mix", mixer.value);
    }

    function drag(start) {
      const canvas = start.currentTarget;
      canvas.setPointerCapture(start.pointerId);
      canvas.onpointermove = (event) => {
        const { right, width } = canvas.getBoundingClientRect();
        if (stage.classList.contains("slider")) setMix(((right - event.clientX) / width) * 100);
        else canvas.parentNode.scrollBy(-event.movementX, -event.movementY);
      };
      canvas.onlostpointercapture = () => (canvas.onpointermove = null);
      canvas.onpointermove(start);
    }

    function toggleOutlines() {
      $("#outlines").setAttribute("aria-pressed", !stage.classList.toggle("plain"));
    }

    function viewerKey(event) {
      const mode = Object.keys(modes)[event.key - 1];
      const action = mode ? () => setMode(mode) : {
        j: () => show(view.index + 1), k: () => show(view.index - 1), x: () => tick([current()], !ticked.has(current())),
        v: () => inspectNext(1), V: () => inspectNext(-1), z: zoomToChange, o: toggleOutlines, 0: fit, "+": () => zoomBy(1), "=": () => zoomBy(1), "-": () => zoomBy(-1),
      }[event.key];
      if (!action) return;
      event.preventDefault();
      action();
    }

    fill($("#modes"), Object.entries(modes).map(([mode, label], index) =>
      el("button", { value: mode, "aria-keyshortcuts": index + 1, onclick: () => setMode(mode) }, label)));
    const buttons = {
      previous: () => show(view.index - 1), next: () => show(view.index + 1), close: () => $("#viewer").close(), fit,
      "zoom-in": () => zoomBy(1), "zoom-out": () => zoomBy(-1), "to-change": zoomToChange, outlines: toggleOutlines,
    };
    for (const [id, action] of Object.entries(buttons)) $("#" + id).onclick = action;
    $("#viewer-accept input").onchange = ({ target }) => tick([current()], target.checked);
    $("#viewer").onclose = () => clearInterval(view.timer);
    mixer.oninput = () => setMix(mixer.value);
    setMix(50);
    for (const type of ["pointerdown", "wheel"]) stage.addEventListener(type, () => (view.focus = null), { passive: true });
    stage.addEventListener("wheel", (event) => {
      const pane = event.target.closest(".pane")?.getBoundingClientRect();
      if (!pane || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      const anchor = { x: event.clientX - pane.left, y: event.clientY - pane.top };
      zoomTo(view.zoom * 2 ** (-event.deltaY / 200), pointAt(anchor), anchor);
    }, { passive: false });
    addEventListener("resize", () => $("#viewer").open && view.isFitted && fit());
    """#
}
