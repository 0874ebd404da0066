extension PageScript {
  /// The previews by module and file, and the view tree under the pointer.
  static let catalogue: String = #"""
    const isCatalogue = !data.isFailure && items.some((item) => item.preview);
    const fileName = (preview) => preview.file?.split("/").pop() ?? preview.name.split(".")[0];
    const fileOf = ({ preview }) => `${preview.module} / ${fileName(preview)}`;

    // While the switches leave a few variants of each preview, a file's previews stand side by side.
    function catalogueCards(shown) {
      const previews = shown.filter((item) => item.preview);
      if (!isCatalogue || previews.length > 3 * new Set(previews.map((item) => item.folder)).size) return componentCards(shown);
      const files = [...groupBy(previews, fileOf)].sort((a, b) => a[0].localeCompare(b[0], "en", { numeric: true }));
      const list = files.flatMap(([, all]) => all);
      firstShown = list;
      const tile = (item) => el("div", { class: "specimen" }, thumb(item, list, "actual"),
        el("p", {}, el("b", {}, item.preview.name), el("br", {}), el("span", { class: "quiet" }, item.leaf.replaceAll(".", " "))));
      const heading = ({ preview }) => [el("span", { class: "quiet" }, preview.module), fileName(preview)];
      const cards = files.map(([, all], index) =>
        card(index, el("h3", { tabindex: index < 3 ? undefined : 0 }, heading(all[0])), () => el("div", { class: "tiles" }, all.map(tile))));
      for (const node of cards) node.classList.add("file");
      return [el("div", { class: "files" }, cards), ...componentCards(shown.filter((item) => !item.preview))];
    }

    // A page that is opened from a folder can read no file, but it can run a script. Each snapshot has one with its trees.
    const packedTrees = {};
    const addTrees = (trees) => Object.assign(packedTrees, trees);

    async function viewsOf(item) {
      if (item.kind !== "picture" || !item.scale || !item.pictures.actual) return [];
      if (!(item.path in packedTrees)) await new Promise((done) => document.head.append(
        el("script", { src: address(`gallery/${item.folder}/trees.js`), onload: done, onerror: done })));
      if (!(packedTrees[item.path] ??= "")) return [];
      const bytes = Uint8Array.from(atob(packedTrees[item.path]), (letter) => letter.charCodeAt(0));
      const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
      return new Response(stream).json().then((body) => body.views, () => []);
    }

    const inspection = { item: null, views: [], index: -1 };

    async function loadViews(item) {
      Object.assign(inspection, { item, views: [], index: -1 });
      inspect(-1);
      const views = await viewsOf(item);
      if (inspection.item !== item) return;
      inspection.views = views;
      inspect(-1);
    }

    function inspect(index) {
      inspection.index = index;
      stage.querySelector(".inspected")?.remove();
      const chosen = inspection.views[index];
      const hint = inspection.views.length && el("p", { class: "quiet" }, "Point at the picture, or press v, to see its views.");
      if (!chosen) return fill($("#inspector"), [hint]);
      const [x, y, w, h] = chosen.frame.map((value) => value * inspection.item.scale);
      [...stage.querySelectorAll(".canvas")].pop()?.append(el("div", { class: "box inspected", vars: { x, y, w, h } }));
      const around = [];
      for (const view of inspection.views.slice(0, index + 1)) around[view.depth] = view.kind;
      fill($("#inspector"), [
        el("h3", {}, "View"), el("p", { class: "code" }, el("b", {}, chosen.kind), chosen.title && ` "${chosen.title}"`),
        el("p", { class: "quiet" }, around.slice(0, chosen.depth).join(" \u203A ")),
        el("p", {}, `${chosen.frame[2]} x ${chosen.frame[3]} pt at ${chosen.frame[0]}, ${chosen.frame[1]}`),
        [...(chosen.settings ?? []), ...(chosen.outcomes ?? [])].map((pair) => el("p", { class: "code" }, withSwatches(pair.join(": ")))),
      ]);
    }

    function inspectNext(step) {
      const { views, index } = inspection;
      if (views.length) inspect((Math.max(index, step < 0 ? 0 : -1) + step + views.length) % views.length);
    }

    // Of the views under the pointer, the smallest is the one that is meant.
    $("#stage").addEventListener("pointermove", ({ target, clientX, clientY }) => {
      const canvas = target.closest(".canvas")?.getBoundingClientRect();
      if (!canvas) return;
      const [x, y] = [clientX - canvas.left, clientY - canvas.top].map((value) => value / view.zoom / inspection.item.scale);
      const area = (index) => inspection.views[index].frame[2] * inspection.views[index].frame[3];
      let best = -1;
      inspection.views.forEach(({ frame: [left, top, width, height] }, index) => {
        const isUnder = x >= left && x <= left + width && y >= top && y <= top + height;
        if (isUnder && (best < 0 || area(index) <= area(best))) best = index;
      });
      if (best !== inspection.index) inspect(best);
    });
    """#
}
