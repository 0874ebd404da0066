extension PageScript {
  /// The filters, the causes, the findings and each component's grid. Cards are filled in as they near the screen.
  static let overview: String = #"""
    const textSizes = ["xSmall", "small", "medium", "large", "xLarge", "xxLarge", "xxxLarge"];
    const filter = { status: null, trust: "", words: [], axes: {} };
    let firstShown = [];

    function inOrder(axis, values) {
      const rank = (value) => {
        if (axis === "textSize") return textSizes.includes(value) ? textSizes.indexOf(value) : 99;
        return value === "light" || value.startsWith("iPhone") ? 0 : 1;
      };
      return [...new Set(values)].sort((a, b) => rank(a) - rank(b) || a.localeCompare(b, "en", { numeric: true }));
    }

    const isShown = (item) =>
      (!filter.status || item.status === filter.status) &&
      (!filter.trust || item.trust === filter.trust) &&
      filter.words.every((word) => item.words.includes(word)) &&
      Object.entries(filter.axes).every(([axis, value]) => !value || item.axes[axis] === value ||
        item.findings?.some((finding) => finding.variants.some((name) => name.split(".").includes(value))));

    const nearScreen = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) target.complete();
    }, { rootMargin: "900px" });

    // A card's heading is always there, for search and for screen readers. The first few are filled in at once.
    function card(index, heading, content) {
      const node = el("article", { class: "waiting" }, heading);
      node.complete = () => {
        if (!node.classList.contains("waiting")) return;
        node.classList.remove("waiting");
        nearScreen.unobserve(node);
        node.append(content());
      };
      node.addEventListener("focusin", node.complete);
      index < 3 ? node.complete() : nearScreen.observe(node);
      return node;
    }

    // A picture that is cropped keeps its first change in sight.
    function cropping({ difference, size }) {
      const region = difference?.regions[0];
      return { focus: region ? `${Math.min(((region.y + region.height / 2) / size.height) * 100, 100)}%` : "0%" };
    }

    function thumb(item, list, preferred, isLabelled = true) {
      const path = item.pictures[preferred] ?? item.pictures.actual ?? item.pictures.reference;
      const changed = item.kind === "text" && item.status === "changed" && item.lines.filter((line) => line[0] !== " ");
      const content = changed ? textLines(changed.slice(0, 12))
        : path ? el("img", { loading: "lazy", decoding: "async", alt: "", vars: cropping(item), ...item.size, src: address(path) })
        : item.lines ? textLines(item.lines.slice(0, 12)) : el("span", { class: "absent" }, "No picture");
      const label = preferred === "actual" && item.status !== "passed" ? badge(item.status, tone(item))
        : item.masks ? badge("masked", "note") : item.diagnostics && badge(item.trust, "note");
      const button = el("button", {
        class: item.isFailure ? "thumb failed" : "thumb", "aria-label": `${item.name}: ${item.status}`, title: item.leaf,
        onclick: () => openViewer(list, list.indexOf(item)),
      }, content, isLabelled && label);
      return item.isApprovable ? tracking(button, [item]) : button;
    }

    function tiles(shown, list, preferred, limit) {
      const tile = (item) => {
        const caption = [el("b", {}, item.folder.split("/").pop()), item.folder && el("br", {}), item.leaf.replaceAll(".", " ")];
        return el("div", { class: "tile" }, thumb(item, list, preferred),
          tickBox([item], caption, "Accept " + item.name) ?? el("p", {}, caption),
          item.status === "error" && el("p", { class: "quiet" }, item.summary));
      };
      const row = el("div", { class: "tiles" }, shown.slice(0, limit).map(tile));
      if (shown.length > limit) {
        const more = el("button", { onclick: () => {
          more.remove();
          for (const item of shown.slice(limit)) row.append(tile(item));
          row.children[limit].firstChild.focus();
        } }, `Show ${shown.length - limit} more`);
        row.append(more);
      }
      return row;
    }

    // The first variant at a size that can be judged without opening it.
    function triptych(item, list) {
      return el("div", { class: "triptych" }, ["reference", "actual", "diff"].map((role) =>
        el("figure", {}, el("figcaption", { class: "quiet" }, role), thumb(item, list, role, false))));
    }

    function causeCards() {
      const groups = data.groups.map((group) => ({ ...group, shown: group.items.map((index) => items[index]).filter(isShown) }))
        .filter((group) => group.shown.length);
      const list = groups.flatMap((group) => group.shown);
      firstShown = list;
      return groups.map(({ title, details, extent, shown }, index) => card(index, [
        el("div", { class: "top" }, el("h3", { class: "code" }, withSwatches(title)), badge(extent, "bad"),
          tickBox(shown, `Accept ${shown.length > 1 ? "all " + shown.length : "it"}`)),
        details.length && el("ul", { class: "code quiet" }, details.map((line) => el("li", {}, withSwatches(line)))),
      ], () => (isPair(shown[0])
        ? el("div", { class: "example" }, triptych(shown[0], list), tiles(shown, list, "diff", 8)) : tiles(shown, list, "diff", 12))));
    }

    function findingCards(audits) {
      const rank = ({ finding }) => (finding.waiver !== undefined ? 2 : finding.severity === "error" ? 0 : 1);
      const list = audits.flatMap((audit) => (audit.findings ?? []).map((finding, index) => ({
        finding, folder: audit.folder, leaf: finding.rule, name: `${audit.folder}/${finding.rule}`,
        summary: `${finding.view}: ${finding.measured}`, pictures: { actual: audit.annotated[index] || undefined },
      }))).sort((a, b) => rank(a) - rank(b));
      for (const entry of list) Object.assign(entry, { isFailure: !rank(entry), status: ["error", "warning", "waived"][rank(entry)] });
      const failed = audits.filter((audit) => audit.status === "error");
      const clean = audits.filter((audit) => audit.status === "passed" && !audit.findings.length).length;
      return [
        failed.map((audit) => el("p", { class: "problem" }, `${audit.folder}: ${audit.summary}`)),
        list.map((entry) => el("article", { class: "finding" }, entry.pictures.actual && thumb(entry, list, "annotated"), el("div", {},
          el("div", { class: "top" }, el("h3", { class: "code" }, entry.leaf), badge(entry.status, tone(entry)),
            el("span", { class: "quiet" }, entry.folder)),
          el("p", { class: "code" }, withSwatches(entry.summary)), findingFacts(entry.finding)))),
        clean ? el("p", { class: "quiet" }, `${count(clean, "audit")} found nothing.`) : [],
      ].flat();
    }

    // Text size and appearance go across; the device and any other axes go down.
    function grid(all) {
      const rowOf = (item) => item.variant.axes.filter(({ name }) => name !== "textSize" && name !== "appearance")
        .map(({ value }) => value).concat(item.kind === "text" ? ["VoiceOver"] : []).join(", ");
      const [sizes, looks] = ["textSize", "appearance"].map((axis) => inOrder(axis, all.map((item) => item.axes[axis])));
      const cells = groupBy(all, (item) => [rowOf(item), item.axes.textSize, item.axes.appearance].join("|"));
      const rows = inOrder("device", all.map(rowOf)).map((name) =>
        ({ name, cells: sizes.flatMap((size) => looks.map((look) => cells.get([name, size, look].join("|")) ?? [])) }));
      const list = rows.flatMap((row) => row.cells.flat());
      return el("div", { class: "scroller" }, el("table", {},
        el("thead", {},
          el("tr", {}, el("td", { rowspan: 2 }), sizes.map((size) => el("th", { scope: "col", colspan: looks.length }, size))),
          el("tr", {}, sizes.map(() => looks.map((look) => el("th", { scope: "col" }, look))))),
        el("tbody", {}, rows.map((row) => el("tr", {}, el("th", { scope: "row" }, row.name),
          row.cells.map((cell) => el("td", {}, cell.map((item) => thumb(item, list, "actual")))))))));
    }

    // A flow's steps go across, in order, and its variants go down.
    function filmstrip(all) {
      const steps = [...groupBy(all, (item) => item.folder)].sort((a, b) => (a[0] < b[0] ? -1 : 1)).map(([, step]) => step);
      const rows = inOrder("device", all.map((item) => item.leaf)).map((leaf) =>
        ({ leaf, cells: steps.map((step) => step.filter((item) => item.leaf === leaf)) }));
      const list = rows.flatMap((row) => row.cells.flat());
      return el("div", { class: "scroller" }, el("table", {},
        el("thead", {}, el("tr", {}, el("td", {}), steps.map((step) => el("th", { scope: "col" }, step[0].step)))),
        el("tbody", {}, rows.map((row) => el("tr", {}, el("th", { scope: "row" }, row.leaf.replaceAll(".", " ")),
          row.cells.map((cell) => el("td", {}, cell.map((item) => thumb(item, list, "actual")))))))));
    }

    function pictures(all) {
      if (all[0].flow) return filmstrip(all);
      return all.every((item) => item.axes.textSize && item.axes.appearance) ? grid(all) : tiles(all, all, "actual", 120);
    }

    function componentCards(shown) {
      const failures = (all) => all.filter((item) => item.isFailure).length;
      const components = [...groupBy(shown, (item) => (item.flow ? item.flow + " (flow)" : item.folder))].sort((a, b) => !failures(a[1]) - !failures(b[1]));
      if (!firstShown.length) firstShown = shown;
      return components.map(([folder, all], index) => card(index,
        el("div", { class: "top" }, el("h3", { tabindex: index < 3 ? undefined : 0 }, folder.replaceAll("/", " / ") || "Files"),
          failures(all) ? badge(`${failures(all)} of ${all.length} failed`, "bad") : badge(`${all.length} passed`, "good")),
        () => pictures(all)));
    }

    function render() {
      nearScreen.disconnect();
      const shown = items.filter(isShown);
      const sections = {
        causes: causeCards(), audit: findingCards(shown.filter((item) => item.kind === "audit")),
        gallery: catalogueCards(shown.filter((item) => item.kind !== "audit")),
      };
      for (const [id, cards] of Object.entries(sections)) fill($(`#${id} > div`), cards).parentNode.hidden = !cards.length;
      $("#nothing").textContent = shown.length === items.length ? "" : `Showing ${shown.length} of ${items.length}.`;
      for (const chip of $("#statuses").children) chip.setAttribute("aria-pressed", chip.value === filter.status);
    }

    function addSwitch(name, values, chosen, choose) {
      const select = el("select", { "aria-label": name, onchange: () => {
        choose(select.value);
        render();
      } }, el("option", { value: "" }, "Any " + name), values.map((value) => el("option", {}, value)));
      $("#filters").append(Object.assign(select, { value: chosen }));
    }

    $("#verdict").textContent = data.verdict;
    $("#verdict").style.color = data.isFailure ? "var(--bad)" : "var(--good)";
    $("#when").textContent = new Date(data.started * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }) +
      (data.shard ? `, shard ${data.shard}` : "");
    Object.assign($("#problem"), { textContent: data.problem ?? "", hidden: !data.problem });
    fill($("#statuses"), [...groupBy(items, (item) => item.status)].sort((a, b) => b[1][0].isFailure - a[1][0].isFailure)
      .map(([status, all]) => el("button", { class: tone(all[0]), value: status, onclick: () => {
        filter.status = filter.status === status ? null : status;
        render();
      } }, `${all.length.toLocaleString("en")} ${status}`)));
    for (const [axis, all] of groupBy(items.flatMap((item) => item.variant.axes), ({ name }) => name)) {
      const name = axis.replace(/[A-Z]/g, (letter) => " " + letter.toLowerCase());
      const values = inOrder(axis, all.map(({ value }) => value));
      // A catalogue opens on one variant, unless some snapshot lacks it.
      const usual = ["iPhone16", "large", "light"].find((value) => values.includes(value));
      const isShared = new Set(items.filter((item) => item.axes[axis] === usual).map((item) => item.folder)).size ===
        new Set(items.filter((item) => item.axes[axis]).map((item) => item.folder)).size;
      filter.axes[axis] = isCatalogue && isShared && usual ? usual : "";
      addSwitch(name, values, filter.axes[axis], (value) => (filter.axes[axis] = value));
    }
    if (items.some((item) => item.diagnostics)) {
      addSwitch("trust", ["whole", "approximated", "through a cut"], "", (value) => (filter.trust = value));
    }
    $("#search").oninput = ({ target }) => {
      filter.words = target.value.toLowerCase().split(/\s+/);
      render();
    };
    addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if ($("#viewer").open) return viewerKey(event);
      if (event.target.matches("input[type=search], select")) return;
      if (event.key === "/") $("#search").focus();
      else if (event.key === "j" && firstShown.length) openViewer(firstShown, 0);
      else return;
      event.preventDefault();
    });
    render();
    """#
}
